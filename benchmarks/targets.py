"""The speed targets, each in CPU time, and against the released version where that can do the same."""

import io
import json
import subprocess
import tarfile
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from statistics import mean, median
from typing import Any

import pyengine
from benchmarks import growth, tables
from benchmarks.figures import Figure, Sizes
from benchmarks.processes import ROOT, Timing, afresh, meanwhile, python
from pyengine.editions.bundled import bundled, official

RELEASED = "41445cb"
_NO_LIMIT = 3_600  # seconds, so that a busy machine cuts nothing short
_WRITE = "from benchmarks.boards import *; import sys; write(standard(int(sys.argv[1])), Path(sys.argv[2]))"


@cache
def _released(folder: Path) -> Path:
    archive = subprocess.run(["git", "archive", RELEASED], cwd=ROOT, capture_output=True, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder / RELEASED, filter="data")
    return folder / RELEASED


@cache
def _boards(count: int, folder: Path) -> Path:
    """The released version writes them, so that both can read them."""
    python("-c", _WRITE, count, path := folder / f"{count}-boards.jsonl", root=_released(folder))
    return path


@cache
def _bytecode(root: Path, folder: Path) -> tuple[str, str]:
    """A first run writes it, as installing does."""
    flag = "-X", f"pycache_prefix={folder / 'bytecode'}"
    python(*flag, "-m", "pyengine", "run", "orphan", root=root)
    return flag


def _command(folder: Path, *words: object, root: Path = ROOT) -> Timing:
    return python(*_bytecode(root, folder), "-m", "pyengine", *words, root=root, statuses=(0, 1), one_core=True)


def _together(folder: Path, *commands: tuple[Path, Sequence[object]]) -> list[Timing]:
    """They share one core, and so whatever slows a shared machine down from one minute to the next."""
    for root, _ in commands:
        _bytecode(root, folder)
    with ThreadPoolExecutor(len(commands)) as threads:
        return list(threads.map(lambda command: _command(folder, *command[1], root=command[0]), commands))


def _seconds(folder: Path, repeats: int, *commands: tuple[Path, Sequence[object]]) -> list[float]:
    """The median CPU time of each."""
    rounds = [[timing.cpu for timing in _together(folder, *commands)] for _ in range(repeats)]
    return [median(column) for column in zip(*rounds, strict=True)]


def _checked(folder: Path, count: int, *ways: tuple[Path, Sequence[str]]) -> Iterator[float]:
    """Milliseconds for each board."""
    words = "check", _boards(count, folder), "--json", "--timeout", _NO_LIMIT
    for timing in _together(folder, *((root, (*words, *flags)) for root, flags in ways)):
        report = json.loads(timing.output)
        if report["errors"] or len(report["results"]) < count:
            raise SystemExit("`check` did not play every board")
        yield timing.cpu * 1000 / count


def _saved(board: dict[str, Any], path: Path) -> Path:
    path.write_text(json.dumps(board))
    return path


def one_edition(sizes: Sizes, folder: Path) -> Iterator[Figure]:
    for count in (sizes.compared, 4 * sizes.compared):  # a batch's last few games cost as much, however long it is
        before, now = _checked(folder, count, (_released(folder), ()), (ROOT, ()))
        measure = f"`check` on {count:,} boards under one edition: times as fast as {RELEASED}"
        yield Figure(measure, before / now, f"{now:.0f} ms a board against {before:.0f}", at_least=2)
    (now,), models = meanwhile(
        lambda: list(_checked(folder, sizes.compared, (ROOT, ()))),
        lambda: afresh(__name__, "modelled", str(_boards(sizes.compared, folder)), one_core=True),
    )
    detail = f"{now:.0f} ms a board against {mean(models):.1f}"
    measure = f"`check` on {sizes.compared:,} boards, against the reference model's play"
    yield Figure(measure, now / mean(models), detail, at_most=5)


def modelled(path: str) -> float:
    from tests.reference.model import play_with_checkpoints

    scenarios, start = pyengine.load(path), time.process_time()
    for scenario in scenarios:
        play_with_checkpoints(scenario)
    return (time.process_time() - start) * 1000 / len(scenarios)


def all_editions(sizes: Sizes, folder: Path) -> Iterator[Figure]:
    one, every = _checked(folder, sizes.compared, (ROOT, ()), (ROOT, ("--edition", "all")))
    measure = f"`check` on {sizes.compared:,} boards under all {len(bundled())} editions, against one"
    yield Figure(measure, every / one, f"{every:.0f} ms a board against {one:.0f}", at_most=6)
    path = _boards(min(sizes.compared, 10), folder)
    once, since = _seconds(folder, 1, (ROOT, ("run", path, "--json")), (ROOT, ("history", path, "--json")))
    measure = f"`history FILE` on the first ten, with its {len(official())} wordings, against `run`"
    yield Figure(measure, since / once, f"{since:.1f} s against {once:.1f}", at_most=6)


def start(sizes: Sizes, folder: Path) -> Iterator[Figure]:
    repeats, words = 2 * sizes.repeats + 1, ("run", "orphan")
    before, now = _seconds(folder, repeats, (_released(folder), words), (ROOT, words))
    detail = f"{now * 1000:.0f} ms against {before * 1000:.0f}, median of {repeats}"
    yield Figure(f"cold `run orphan`, against {RELEASED}", now / before, detail, at_most=1)


def _search(folder: Path, *words: str) -> Iterator[Figure]:
    before, now = _seconds(
        folder, 1, *((root, (*words, "--time-limit", _NO_LIMIT)) for root in (_released(folder), ROOT))
    )
    measure = f"`{' '.join(words)}`: times as fast as {RELEASED}"
    yield Figure(measure, before / now, f"{now:.0f} s against {before:.0f}", at_least=3)


def history(sizes: Sizes, folder: Path) -> Iterator[Figure]:
    return _search(folder, "history")


def draft(sizes: Sizes, folder: Path) -> Iterator[Figure]:
    return _search(folder, "compare", "current", "examples/drafts/exile-first.yaml")


def triggers(sizes: Sizes, folder: Path) -> Iterator[Figure]:
    runs = [(ROOT, ("run", _saved(tables.departure(n), folder / f"{n}-triggers.json"))) for n in (0, 10)]
    none, ten = _seconds(folder, sizes.repeats, *runs)
    measure = "a player leaves 80 permanents, and 10 triggers each make a token, against no triggers"
    yield Figure(
        measure, ten / none, f"`run` takes {ten:.2f} s against {none:.2f}, median of {sizes.repeats}", at_most=5
    )
    none, ten = afresh(__name__, "departures", sizes.repeats)
    yield Figure("the same, without start-up", ten / none, f"{ten:.2f} s against {none:.2f}", at_most=5)


def departures(repeats: int) -> list[float]:
    def seconds(count: int) -> float:
        begun = time.process_time()
        pyengine.run(tables.departure(count))
        return time.process_time() - begun

    rounds = [(seconds(0), seconds(10)) for _ in range(repeats + 1)]
    return [median(column) for column in zip(*rounds[1:], strict=True)]


def deaths(sizes: Sizes, folder: Path) -> Iterator[Figure]:
    board = tables.massacre(70)
    path = _saved(board, folder / "deaths.json")
    outcome = json.loads(_command(folder, "run", path, "--json").output)["outcome"]
    tokens = [player for name, player in outcome["controller"].items() if "token" in name]
    zones = [outcome["zone"][f"Creature {number}"] for number in range(70)]
    if sorted(tokens) != sorted(board["players"] * 70) or zones != [["command", "graveyard"]] * 4 + ["graveyard"] * 66:
        raise SystemExit("the 70 deaths have a wrong outcome")
    cold, now = _seconds(folder, sizes.repeats, (ROOT, ("run", "orphan")), (ROOT, ("run", path)))
    measure = "70 creatures die, 4 commanders among them, and 280 tokens are made, against a cold run"
    yield Figure(measure, now / cold, f"{now:.1f} s against {cold:.2f}, median of {sizes.repeats}", at_most=20)


def commanders(sizes: Sizes, folder: Path) -> Iterator[Figure]:
    timing = _command(folder, "run", _saved(tables.commanders(20), folder / "commanders.json"))
    lines = len(timing.output.splitlines())
    yield Figure(
        "20 commanders die: lines told, against 200", lines / 200, f"{lines} lines, in {timing.cpu:.1f} s", at_most=1
    )


def scale(sizes: Sizes, folder: Path) -> Iterator[Figure]:
    counts = sizes.objects, sizes.objects * 10
    small, big = (partial(afresh, growth.__name__, "played", "objects", n, one_core=True) for n in counts)
    (_, big_cpu, big_before, big_peak), repeats = meanwhile(big, small)
    _, cpu, before, peak = map(mean, zip(*repeats, strict=True))
    measure = f"{counts[0]:,} to {counts[1]:,} objects"
    yield Figure(f"{measure}: time", big_cpu / cpu, f"{cpu:.1f} s to {big_cpu:.1f} s", at_most=12)
    added, big_added = max(peak - before, 1), max(big_peak - big_before, 1)
    yield Figure(f"{measure}: memory", big_added / added, f"{added:.0f} MB to {big_added:,.0f} MB added", at_most=12)


ROWS = one_edition, all_editions, start, history, draft, triggers, deaths, commanders, scale
