"""Compare the engine with the reference model on generated stories.

    python -m tests.reference.agreement --stories 20000 --jobs 2 [--variant emperor]

Exits with 1 if they disagree, if only one of them can play a story, or if a sentence of today's rule never fires.
"""

import argparse
import gc
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from pyengine.generate import story, with_checkpoints
from pyengine.lookup.editions import find_edition
from pyengine.model.keywords import VARIANTS
from pyengine.model.result import Result
from pyengine.solver.play import play_many
from tests.reference.comparing import AGREE, VERDICTS, Comparison, compare, cut_down, written_out

STORIES_PER_TASK = 500  # in a process of their own, since clingo gives no memory back
PLAIN = "plain"  # a story with none of the keys of variants, combat or losing
KINDS = (PLAIN, *VARIANTS)


@dataclass(frozen=True)
class Trial:
    place: int  # among the seed's stories
    kind: str
    comparison: Comparison
    fired: frozenset[str]  # provisions


def compared_story(seed, place, kind):
    return with_checkpoints(story(seed, place, variant=None if kind == PLAIN else kind))


def trials(seed, places, kinds=KINDS):
    """The kinds of story take turns."""
    plan = [(place, kinds[place % len(kinds)]) for place in places]
    scenarios = [compared_story(seed, *entry) for entry in plan]
    return [
        Trial(*entry, compare(scenario, result), result.provisions if isinstance(result, Result) else frozenset())
        for entry, scenario, result in zip(plan, scenarios, play_many(scenarios, "current"), strict=True)
    ]


def sentences():
    """Those of today's rule that have rules of their own."""
    return [provision.name for provision in find_edition("current").sentences() if not provision.gloss]


def _batches(seed, count, jobs, kinds):
    size = min(STORIES_PER_TASK, -(-count // jobs))
    tasks = [range(start, min(start + size, count)) for start in range(0, count, size)]
    with ProcessPoolExecutor(jobs, initializer=gc.set_threshold, initargs=(50_000,), max_tasks_per_child=1) as pool:
        yield from pool.map(partial(trials, seed, kinds=kinds), tasks)


def _save(folder, seed, trial):
    folder.mkdir(parents=True, exist_ok=True)
    text = written_out(compared_story(seed, trial.place, trial.kind), trial.comparison)
    (folder / f"{seed}-{trial.place}-{trial.kind}.yaml").write_text(text, encoding="utf-8")


def _print_provisions(fired, required):
    for heading, names in (("Sentences of the rule", required), ("Others", sorted(fired.keys() - required))):
        print(f"{heading}, and the stories in which each fired:")
        print(*(f"  {name:32}{fired[name]:>9,}" for name in names), sep="\n")


def _print_verdicts(verdicts, kinds):
    print(f"{'':18}", *(f"{heading:>15}" for heading in ("stories", *VERDICTS)))
    for label, covered in (*((kind, [kind]) for kind in kinds), ("all", kinds)):
        counts = [sum(verdicts[kind, verdict] for kind in covered) for verdict in VERDICTS]
        print(f"{label:18}", *(f"{count:>15,}" for count in (sum(counts), *counts)))


def _options(arguments):
    parser = argparse.ArgumentParser(description="Compare the engine with the reference model on generated stories.")
    parser.add_argument("--stories", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--variant", action="append", choices=KINDS, help="by default they all take turns")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--out", type=Path, default="disagreements", help="the folder for stories that they differ on")
    parser.add_argument("--show", type=int, default=0, help="how many of those to shrink and print, at a minute each")
    return parser.parse_args(arguments)


def main(arguments=None):
    options = _options(arguments)
    kinds = tuple(dict.fromkeys(options.variant or KINDS))
    verdicts, fired, disagreeing = Counter(), Counter(), []
    for batch in _batches(options.seed, options.stories, options.jobs, kinds):
        for trial in batch:
            verdicts[trial.kind, trial.comparison.verdict] += 1
            fired.update(trial.fired)
            if trial.comparison.is_disagreement:
                disagreeing.append(trial)
                _save(options.out, options.seed, trial)
        print(f"{verdicts.total():,} of {options.stories:,} compared; {len(disagreeing):,} disagree", file=sys.stderr)
    for trial in disagreeing[: options.show]:
        print("---", cut_down(compared_story(options.seed, trial.place, trial.kind)), sep="\n", flush=True)
    _print_provisions(fired, required := sentences())
    if unfired := [name for name in required if not fired[name]]:
        print("Never fired:", ", ".join(unfired))
    _print_verdicts(verdicts, kinds)
    if disagreeing:
        print(f"Disagreeing stories, written to {options.out}:", *(trial.place for trial in disagreeing))
    print(f"{sum(verdicts[kind, AGREE] for kind in kinds):,} of {verdicts.total():,} stories agree.")
    return int(bool(disagreeing or unfired))


if __name__ == "__main__":
    sys.exit(main())
