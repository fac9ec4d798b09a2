"""Compare the engine with the reference model on generated stories.

    python -m tests.reference.agreement --stories 20000 --jobs 2 [--variant emperor]

Exits with 1 if they disagree, if only one of them can play a story, or if a sentence of today's rule never fires.
"""

import argparse
import gc
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import partial

from pyengine.errors import InputError
from pyengine.generate import story, with_checkpoints
from pyengine.lookup.editions import find_edition
from pyengine.model.keywords import NONE, VARIANTS
from pyengine.model.outcome import TABLES
from pyengine.model.result import Result
from pyengine.scenario.dump import to_yaml
from pyengine.solver.play import play_many
from tests.reference.model import TooManyBranches, checkpoints_of, play_with_checkpoints
from tests.reference.shrinking import shrink
from tests.reference.state import Forbidden

STORIES_PER_TASK = 500  # in a process of their own, since clingo gives no memory back
ABSENT = "(no entry)"
UNPLAYED = "unplayed"
KINDS = (None, *VARIANTS)  # with None, a story has none of the keys of variants, combat or losing


@dataclass
class Tally:
    stories: int = 0
    refused: int = 0  # by both
    disagreeing: list[int] = field(default_factory=list)  # places in the seed's stories
    fired: Counter = field(default_factory=Counter)  # provision -> stories


def compared_story(seed, place, variants=KINDS):
    """The variants take turns."""
    return with_checkpoints(story(seed, place, variant=variants[place % len(variants)]))


def differences(scenario, result):
    """(table, name) -> (the model's entry, the engine's). A story that only one can play is a difference too.

    At a checkpoint, the table is such as "zone at checkpoint 2", counting as `Scenario.all_events` does.
    """
    try:
        modelled = play_with_checkpoints(scenario)
    except Forbidden as error:
        return {} if isinstance(result, InputError) else {(UNPLAYED, Forbidden.__name__): (str(error), "")}
    except TooManyBranches:
        return {(UNPLAYED, TooManyBranches.__name__): ("too many branches", "")}
    if not isinstance(result, Result):
        return {(UNPLAYED, type(result).__name__): ("", str(result))}
    snapshots = {id(snapshot.expect): snapshot.outcome for snapshot in result.checkpoints}
    model = _entries(*modelled)
    engine = _entries(result.outcome, [snapshots[id(checkpoint.expect)] for checkpoint in checkpoints_of(scenario)])
    pairs = {key: (model.get(key, ABSENT), engine.get(key, ABSENT)) for key in model | engine}
    return {key: pair for key, pair in pairs.items() if repr(pair[0]) != repr(pair[1])}  # True is not 1


def _entries(end, checkpoints):
    outcomes = {"": end} | {f" at checkpoint {number}": seen or {} for number, seen in enumerate(checkpoints, 1)}
    return {
        (table + where, name): entry
        for where, outcome in outcomes.items()
        for table, rows in outcome.items()
        for name, entry in rows.items()
        if entry != NONE or table not in TABLES or TABLES[table].lists_all
    }


def compare(seed, places, variants=KINDS):
    tally = Tally()
    scenarios = [compared_story(seed, place, variants) for place in places]
    for place, scenario, result in zip(places, scenarios, play_many(scenarios, find_edition("current")), strict=True):
        tally.stories += 1
        tally.fired.update(result.provisions if isinstance(result, Result) else ())
        if differences(scenario, result):
            tally.disagreeing.append(place)
        elif not isinstance(result, Result):
            tally.refused += 1
    return tally


def compare_many(seed, count, jobs, variants):
    size = min(STORIES_PER_TASK, -(-count // jobs))
    tasks = [range(start, min(start + size, count)) for start in range(0, count, size)]
    total = Tally()
    with ProcessPoolExecutor(jobs, initializer=gc.set_threshold, initargs=(50_000,), max_tasks_per_child=1) as pool:
        for tally in pool.map(partial(compare, seed, variants=variants), tasks):
            total.stories += tally.stories
            total.refused += tally.refused
            total.disagreeing += tally.disagreeing
            total.fired += tally.fired
            print(f"{total.stories:,} of {count:,} compared; disagreeing:", total.disagreeing, file=sys.stderr)
    return total


def sentences():
    """Those of today's rule that have rules of their own."""
    return [provision.name for provision in find_edition("current").sentences() if not provision.gloss]


def _differences_alone(scenario):
    return differences(scenario, next(iter(play_many([scenario], find_edition("current")))))


def _subjects(found):
    """Without the numbers of checkpoints, which change as a scenario is cut down."""
    return {(table.split()[0], name) for table, name in found}


def describe(scenario):
    """The scenario, shrunk, as YAML with what differs in comments."""
    found = _differences_alone(scenario)
    if not found:
        return f"# These differ only when played in a batch.\n{to_yaml(scenario)}"
    if all(table != UNPLAYED for table, _ in found):
        scenario = shrink(scenario, lambda smaller: _subjects(found) & _subjects(_differences_alone(smaller)))
    lines = [
        f"# {table} of {name}: model {model!r}, engine {engine!r}\n"
        for (table, name), (model, engine) in _differences_alone(scenario).items()
    ]
    return to_yaml(scenario) + "".join(lines)


def main(arguments=None):
    parser = argparse.ArgumentParser(description="Compare the engine with the reference model on generated stories.")
    parser.add_argument("--stories", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--variant", action="append", choices=VARIANTS, help="by default, all and the plain game")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--show", type=int, default=5, help="how many disagreements to shrink and print")
    options = parser.parse_args(arguments)
    variants = options.variant or KINDS
    tally = compare_many(options.seed, options.stories, options.jobs, variants)
    for place in tally.disagreeing[: options.show]:
        print("---", describe(compared_story(options.seed, place, variants)), sep="\n", flush=True)
    required = sentences()
    for heading, names in (("Sentences of the rule", required), ("Others", sorted(tally.fired.keys() - required))):
        print(f"{heading}, and the stories in which each fired:")
        print(*(f"  {name:32}{tally.fired[name]:>9,}" for name in names), sep="\n")
    unfired = [name for name in required if not tally.fired[name]]
    if unfired:
        print("Never fired:", ", ".join(unfired))
    if tally.disagreeing:
        print("Disagreeing stories:", *tally.disagreeing)
    print(
        f"{tally.stories - len(tally.disagreeing):,} of {tally.stories:,} stories agree; both refuse {tally.refused:,}."
    )
    return int(bool(tally.disagreeing or unfired))


if __name__ == "__main__":
    sys.exit(main())
