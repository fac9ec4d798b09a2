"""Mutation testing of the encoding: drop each rule, and drop or negate each of its conditions.

    python -m tests.mutation [--jobs 2] [--sample 300] [leaving.lp ...]

A mutant is caught when a test of the scenario corpus, the faults or the stories fails on it. One that is unsafe or does
not ground is invalid, and is left out of the score. Exits with 1 if a survivor has no explanation in survivors.yaml, an
explanation is stale, a test fails without any mutant, --confirm disagrees, or a whole run catches less than 95%.
"""

import argparse
import gc
import json
import os
import random
import resource
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path

from pyengine.solver.rules import bundled_rules
from tests.mutation.baseline import Baseline
from tests.mutation.explanations import read_explanations, stale, unexplained
from tests.mutation.hunt import CAUGHT, INVALID, SURVIVED, Verdict, confirms, hunt
from tests.mutation.mutants import is_safe, mutants_of
from tests.mutation.suite import whole_suite

TARGET = 0.95
MEMORY = 6 << 30  # bytes for each process, past which a mutant does not ground
HINTS = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "pyengine" / "mutation-hints.json"


@cache
def every_mutant():
    played = (rule for rule in bundled_rules() if rule.path != "rules/game/knot_input.lp")  # only a shortcut reads it
    return [mutant for rule in played for mutant in mutants_of(rule)]


@cache
def baseline():
    gc.disable()  # millions of small objects that all stay
    made = Baseline(bundled_rules(), *whole_suite())
    gc.freeze()
    gc.enable()
    return made


def verdicts_on(places, hints):
    """By place in `every_mutant`, as mutants do not travel between processes."""
    mutants = {every_mutant()[place]: place for place in places}
    safe = list(filter(is_safe, mutants))
    found = dict.fromkeys(places, Verdict(INVALID))
    for done, (mutant, verdict) in enumerate(hunt(baseline(), safe, hints), 1):
        found[mutants[mutant]] = verdict
        if sys.stderr.isatty():
            print(f"{done:,} of {len(safe):,}", end="\r", file=sys.stderr)
    return found


def all_verdicts(places, hints, jobs):
    if jobs == 1:
        shares = [verdicts_on(places, hints)]
    else:
        with ProcessPoolExecutor(jobs) as pool:
            shares = list(pool.map(partial(verdicts_on, hints=hints), (places[n::jobs] for n in range(jobs))))
    found = {place: verdict for share in shares for place, verdict in share.items()}
    return {every_mutant()[place]: found[place] for place in sorted(found)}


def read_hints(path):
    """Only where to look first: every catch is played again."""
    try:
        return {(rule, mutation): str(play) for rule, mutation, play in json.loads(path.read_text("utf-8"))}
    except (OSError, ValueError, TypeError):
        return {}


def write_hints(path, hints):
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps([(*key, play) for key, play in hints.items()]), "utf-8")
    except OSError as error:
        print(f"The hints were not kept: {error}", file=sys.stderr)


def print_score(verdicts):
    """Returns the share of valid mutants that were caught."""
    counts = Counter(key for m, v in verdicts.items() for key in ((m.rule.path, v.status), ("all", v.status)))
    statuses = CAUGHT, SURVIVED, INVALID
    print(f"{'':40}", *(f"{status:>9}" for status in statuses))
    for path in (*dict.fromkeys(mutant.rule.path for mutant in verdicts), "all"):
        print(f"{path:40}", *(f"{counts[path, status]:9,}" for status in statuses))
    for test, number in Counter(verdict.test for verdict in verdicts.values() if verdict.test).most_common():
        print(f"{number:9,} caught by {test}")
    caught, valid = counts["all", CAUGHT], counts["all", CAUGHT] + counts["all", SURVIVED]
    print(f"{caught:,} of {valid:,} valid mutants caught: {caught / (valid or 1):.1%}")
    return caught / (valid or 1)


def disagreements(verdicts, count, chance):
    valid = [mutant for mutant, verdict in verdicts.items() if verdict.status != INVALID]
    chosen = chance.sample(valid, min(count, len(valid)))
    wrong = [mutant for mutant in chosen if not confirms(baseline(), mutant, verdicts[mutant])]
    if chosen:
        survivors = sum(verdicts[mutant].status == SURVIVED for mutant in chosen)
        print(f"Plain play confirms {len(chosen) - len(wrong)} of {len(chosen)} verdicts, {survivors} on survivors.")
    return wrong


def positive(text):
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main(arguments=None):
    parser = argparse.ArgumentParser("python -m tests.mutation", description=__doc__.split("\n")[0])
    parser.add_argument("files", nargs="*", help="only the rule files whose path holds one of these")
    parser.add_argument("--jobs", type=positive, default=1)
    parser.add_argument("--sample", type=positive, metavar="N", help="only this many mutants, picked at random")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--confirm", type=positive, default=0, metavar="N", help="check N verdicts by plain play")
    parser.add_argument("--hints", type=Path, default=HINTS, metavar="FILE", help="remembers what caught each mutant")
    options = parser.parse_args(arguments)
    places = [n for n, m in enumerate(every_mutant()) if any(part in m.rule.path for part in options.files or [""])]
    if not places:
        parser.error("no rule file has that in its path")
    chance = random.Random(options.seed)
    places = sorted(chance.sample(places, min(options.sample or len(places), len(places))))
    explanations, hints = read_explanations(), read_hints(options.hints)
    broken = baseline().judge.broken
    verdicts = all_verdicts(places, hints, options.jobs)
    write_hints(options.hints, hints | {m.key: verdict.play for m, verdict in verdicts.items() if verdict.play})
    score = print_score(verdicts)
    problems = [
        *(f"Fails without a mutant: {check}" for check in broken),
        *(f"Unexplained survivor: {mutant}" for mutant in unexplained(verdicts, explanations)),
        *(f"Stale explanation: {what} in {rule}" for rule, what in stale(verdicts, explanations, every_mutant())),
        *(f"Plain play disagrees: {mutant}" for mutant in disagreements(verdicts, options.confirm, chance)),
        *([f"The target is {TARGET:.0%}."] if score < TARGET and len(places) == len(every_mutant()) else []),
    ]
    for problem in problems:
        print(problem)
    return int(bool(problems))


if __name__ == "__main__":
    if sys.platform == "linux" and resource.getrlimit(resource.RLIMIT_AS)[0] == resource.RLIM_INFINITY:
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, resource.RLIM_INFINITY))
    sys.exit(main())
