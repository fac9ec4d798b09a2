"""Local proofs against two unrolled copies of the rules, and the largest scope decided in a minute.

Everything here is timed in CPU seconds, limits included, so other work on the machine does not tilt a ratio.
"""

import argparse
import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from pyengine.analysis.induction import BROKEN, SHAPE, any_state, from_any_state, given_shape, inductive
from pyengine.analysis.ladder import levels
from pyengine.analysis.plays import Goal, Plays
from pyengine.analysis.proofs import same_step
from pyengine.analysis.reordering import same_procedure
from pyengine.analysis.scope import Scope
from pyengine.analysis.world import rules_in_force, unequal
from pyengine.lookup.editions import find_edition
from pyengine.lookup.examples import example_named
from pyengine.solver.program import Program, program_of
from pyengine.solver.session import Deadline, OutOfTime
from pyengine.solver.unroll import Side

TARGET = 50
PROOFS = {"restated-leftovers": same_step, "exile-first": same_procedure}
SCOPES = [Scope(4, 4, 3, 1), Scope(5, 6, 4, 1), Scope(6, 10, 6, 2), Scope(8, 14, 8, 2), Scope(10, 20, 10, 3)]


class CpuDeadline(Deadline):
    clock = staticmethod(time.process_time)


def timed(decide: Callable[[Deadline], bool], limit: float) -> float | None:
    """The seconds that it took to say "the same", or None if it ran out of them."""
    start = time.process_time()
    try:
        same = decide(CpuDeadline(limit))
    except OutOfTime:
        return None
    if not same:
        raise AssertionError("what should hold was not shown to")
    return time.process_time() - start


def programs(draft: str) -> tuple[Program, Program]:
    return program_of(find_edition("current")), program_of(find_edition(example_named(draft).path))


def locally(draft: str, scope: Scope, limit: float) -> float | None:
    one, other = programs(draft)
    return timed(lambda deadline: PROOFS[draft](one, other, scope, deadline, given_shape(one, scope)), limit)


def unrolled(draft: str, limit: float) -> float | None:
    def differs(sides: Sequence[Side], last: int) -> str:
        return unequal("wanted(apart)", sides[0].at("outcome", last), sides[1].at("outcome", last), 2)

    def decide(deadline: Deadline) -> bool:
        rules = [rules_in_force(program) for program in programs(draft)]
        plays = Plays(levels(Scope())[-1], rules, Goal(differs, reads=(("outcome", 2),)), deadline)
        return plays._session.solve({"wanted(apart)": True, "unfinished": False}, deadline) is None

    return timed(decide, limit)


def ratios() -> None:
    print("| draft | local proof | two unrolled copies | ratio |\n|---|---|---|---|")
    for draft in PROOFS:
        local = locally(draft, Scope(), 600) or 600
        limit = round(1.1 * TARGET * local)
        slow = unrolled(draft, limit)
        baseline = f"{slow:.0f} s" if slow else f"undecided at {limit} s"
        print(
            f"| {draft} | {local:.1f} s | {baseline} | {'' if slow else 'over '}{(slow or limit) / local:.0f}× |",
            flush=True,
        )


def largest() -> None:
    for draft in PROOFS:
        for scope in SCOPES:
            seconds = locally(draft, scope, 60)
            sizes = (
                f"{scope.players} players, {scope.objects} objects, {scope.effects} effects, {scope.triggers} triggers"
            )
            print(f"{draft}, {sizes}: {f'{seconds:.1f} s' if seconds else 'undecided in a minute'}", flush=True)
            if not seconds:
                break


def knots_keep_their_contract(program: Program, scope: Scope, deadline: Deadline) -> bool:
    """Whether the real rounds give only results that the stand-in allows: above all, one controller at most."""
    side = any_state("a", rules_in_force(program), "knot_contract")
    session = from_any_state(side, [SHAPE], scope, deadline, [side.moment(0, (BROKEN, ("breach", 1)))])
    return not session.can_hold(side.at("breach", 0), deadline)


def lemmas() -> None:
    """The two facts that every local proof takes for granted, at the default scope."""
    program, scope = program_of(find_edition("current")), replace(Scope(), events=1)
    checks: dict[str, Callable[[Deadline], bool]] = {
        "a step keeps the shape of a state": lambda d: (
            SHAPE in inductive(rules_in_force(program), scope, d, [SHAPE], frozenset())
        ),
        "knots keep their contract": lambda d: knots_keep_their_contract(program, scope, d),
    }
    for name, check in checks.items():
        seconds = timed(check, 600)
        print(f"{name}: {f'{seconds:.1f} s' if seconds else 'undecided'}", flush=True)


def main(arguments: Sequence[str] = ()) -> None:
    parts = {"ratios": ratios, "largest": largest, "lemmas": lemmas}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    only = parser.parse_args(arguments).only
    for name, part in parts.items():
        if only in (None, name):
            part()


if __name__ == "__main__":
    import sys

    main(sys.argv[1:])
