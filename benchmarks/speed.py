"""Many boards on one core, on two, and one board from a cold start."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

from benchmarks import boards
from benchmarks.figures import Figure, Sizes
from benchmarks.processes import Timing, python
from pyengine.lookup.editions import find_edition
from pyengine.model.result import Result
from pyengine.model.scenario import Scenario
from pyengine.solver.game import Game
from pyengine.solver.play import play, play_many
from pyengine.solver.program import program_of
from pyengine.solver.results import result_of
from pyengine.solver.stepper import step_under

_LOOP = "for _ in range(200_000_000): pass"


def batch(sizes: Sizes, folder: Path) -> Iterator[Figure]:
    """The batch is the whole `check` command. The baseline is spared start-up and reading files."""
    edition, sample = find_edition("current"), list(boards.standard(sizes.sample))
    program, games = program_of(edition), []
    batched = list(play_many(sample, edition))  # and everything is imported and parsed before a clock starts

    def plainly(scenario: Scenario) -> Result:
        games.append(game := Game(scenario))
        while game.branches:
            game.advance([step_under(program.for_many_boards, [request])[0] for request in game.requests()])
        return result_of(game, edition)

    def each(player: Callable[[Scenario], Result]) -> tuple[float, float]:
        wall, cpu = time.perf_counter(), time.process_time()
        if list(map(player, sample)) != batched:
            raise SystemExit("batched and single runs gave different results")
        return (time.perf_counter() - wall) * 1000 / len(sample), (time.process_time() - cpu) * 1000 / len(sample)

    plain, single = each(plainly), each(lambda scenario: play(scenario, edition))
    timing = _check(boards.write(boards.standard(sizes.boards), folder / "batch.jsonl"), sizes.boards, jobs=1)
    wall, cpu = timing.wall * 1000 / sizes.boards, timing.cpu * 1000 / sizes.boards
    calls = sum(game.calls for game in games) / len(games)
    yield Figure(
        f"{sizes.boards:,} boards on one core, against a fresh `Control` for each call",
        plain[0] / wall,
        f"{wall:.0f} ms a board against {plain[0]:.0f} (CPU {cpu:.0f} against {plain[1]:.0f}); "
        f"{calls:.1f} calls a board, sampled on {len(sample)}",
        at_least=10,
    )
    yield Figure(
        "the same, against `run` on each board, which leaves out rules that cannot fire",
        single[0] / wall,
        f"{wall:.0f} ms a board against {single[0]:.0f} (CPU {cpu:.0f} against {single[1]:.0f})",
    )


def workers(sizes: Sizes, folder: Path) -> Iterator[Figure]:
    """One worker is timed once, as that run is as long as two of the rounds."""
    count = sizes.boards
    path = boards.write(boards.standard(count), folder / "workers.jsonl")
    alone, rounds = _check(path, count, jobs=1).wall, []
    for _ in range(sizes.repeats):
        rounds.append((_check(path, count, jobs=2).wall, _loop_gain()))
        print("one worker {:.0f} s, two {:.0f} s; the loop gains {:.2f}×".format(alone, *rounds[-1]), file=sys.stderr)
    paired, loop = (median(column) for column in zip(*rounds, strict=True))
    gains = [alone / two for two, _ in rounds]
    yield Figure(
        f"two workers' gain on {count:,} boards, against a plain loop's",
        median(gains) / loop,
        f"{median(gains):.2f}× ({min(gains):.2f} to {max(gains):.2f}) against {loop:.2f}×, median of {sizes.repeats}; "
        f"{alone:.0f} s to {paired:.0f} s",
        at_least=0.85,
    )


def _check(path: Path, count: int, jobs: int) -> Timing:
    timing = python("-m", "pyengine", "check", path, "--json", "--jobs", jobs, one_core=jobs == 1, statuses=(0, 1))
    if len(json.loads(timing.output)["results"]) != count:
        raise SystemExit("`check` did not play every board")
    return timing


def _loop_gain() -> float:
    one = python("-c", _LOOP).wall
    with ThreadPoolExecutor(2) as threads:
        return 2 * one / max(threads.map(lambda _: python("-c", _LOOP).wall, range(2)))


def cold(sizes: Sizes, folder: Path) -> Iterator[Figure]:
    """Both commands find bytecode, as they do when installed: a first run writes it to a folder of its own."""
    bytecode = "-X", f"pycache_prefix={folder / 'bytecode'}"
    for example in ("orphan", "mind-control"):
        command = (*bytecode, "-m", "pyengine", "run", f"examples/{example}.yaml")
        python(*command)
        pairs = [(python(*command), python(*bytecode, "-c", "import clingo")) for _ in range(2 * sizes.repeats + 1)]
        run, bare = (median(timing.wall for timing in column) * 1000 for column in zip(*pairs, strict=True))
        cpu, bare_cpu = (median(timing.cpu for timing in column) * 1000 for column in zip(*pairs, strict=True))
        yield Figure(
            f"cold `run` on {example}.yaml, against `import clingo`",
            run / bare,
            f"{run:.0f} ms against {bare:.0f} (CPU {cpu:.0f} against {bare_cpu:.0f}), median of {len(pairs)}",
            at_most=12,
        )
