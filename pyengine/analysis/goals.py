"""What compare and audit send the solver to look for."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from pyengine.analysis.ladder import Ladder
from pyengine.analysis.plays import Goal, ever
from pyengine.analysis.proofs import provisions_of
from pyengine.analysis.reordering import only_reordered, slots_of
from pyengine.analysis.scope import Scope
from pyengine.analysis.shadow import Shadow
from pyengine.analysis.world import rules_in_force, unequal
from pyengine.solver.program import Program
from pyengine.solver.syntax import Signature
from pyengine.solver.unroll import Side

DIFFERENCE = "difference"
_SIGNS = ("cited", "conflicting", "broken")


def signs(program: Program, scope: Scope, kinds: Sequence[str] = _SIGNS) -> Ladder:
    """The aims are cited(Provision), conflicting(Provision) and broken(Invariant), each at any moment of a play."""

    def rules(sides: Sequence[Side], last: int) -> str:
        return "\n".join(
            f"{ever(f'ever_{kind}', sides[0], last, kind)}\nwanted({kind}(X)) :- ever_{kind}(X)." for kind in kinds
        ) + ("\nwanted(conflict) :- ever_conflicting(_)." if "conflicting" in kinds else "")

    watches = tuple((kind, 1) for kind in kinds)
    shows = tuple((f"ever_{kind}", 1) for kind in kinds if kind == "conflicting")
    return Ladder([rules_in_force(program)], Goal(rules, watches, shows=shows, on_the_way=True), scope)


def parting(one: Program, other: Program, scope: Scope, to_the_end: bool) -> Ladder:
    """Plays under the first program that come to a step which the second would take differently.

    That is cheap, and it is necessary for a difference, so the smallest that survives its replay is the smallest of
    all. With `to_the_end` the second program is played out as well, and must end differently.
    """
    first, second = rules_in_force(one, other), rules_in_force(other, one)
    shadow = None if only_reordered(one, other) else Shadow(first, second)
    causes = shadow.follow_tables(shadow.naming(provisions_of(one, other))) if shadow else set()
    if shadow:  # one layer on, far fewer differences are of the kind that never shows
        shadow.widen(set(shadow.exposed) - causes)

    def rules(sides: Sequence[Side], last: int) -> str:
        found = [_parts(shadow, causes, sides[0], last) if shadow else _crossed(one, other, sides[0], last)]
        if not to_the_end:
            return "\n".join((*found, f"wanted({DIFFERENCE}) :- parts."))
        a, b = sides
        found += (
            ever("gap_a", a, last, "gap"),
            ever("gap_b", b, last, "gap"),
            unequal("ends_apart", "gap_a", "gap_b", 1),
        )
        found += (unequal("ends_apart", a.at("outcome", last), b.at("outcome", last), 2),)
        return "\n".join((*found, f"wanted({DIFFERENCE}) :- parts, ends_apart."))

    watches = (*(shadow.reads if shadow else [("has_work", 1)]), *[("gap", 1)] * to_the_end)
    goal = Goal(rules, watches, (("outcome", 2),) if to_the_end else (), others=second, on_the_way=not to_the_end)
    ladder = Ladder([first, second] if to_the_end else [first], goal, scope)
    if to_the_end and scope.players > 3:  # two copies are dear, so the first look does without a fourth player
        small = ladder.levels[0]
        ladder.levels[0] = replace(small, scope=replace(small.scope, players=3), covers=0)
    return ladder


def _parts(shadow: Shadow, causes: set[Signature], side: Side, last: int) -> str:
    rules = []
    for moment in range(last + 1):
        rules.append(shadow.written(side, moment))
        rules += (
            unequal("parts", side.name_of(s, moment), shadow.name(s[0], moment), s[1], last=s not in causes)
            for s in shadow.exposed
        )
    return "\n".join(rules)


def _crossed(one: Program, other: Program, side: Side, last: int) -> str:
    """Two orders can only part if two steps that they order differently both have something to do."""
    first, second = ({step: i for i, slot in enumerate(slots_of(p)) for step in slot} for p in (one, other))

    def sign(places: dict[str, int], a: str, b: str) -> int:
        return (places[a] > places[b]) - (places[a] < places[b])

    pairs = [(a, b) for a, b in combinations(sorted(first), 2) if sign(first, a, b) != sign(second, a, b)]
    return "\n".join(
        (ever("worked", side, last, "has_work"), *(f"parts :- worked({a}), worked({b})." for a, b in pairs))
    )
