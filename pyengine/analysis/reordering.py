"""Showing that two orders of the leaving procedure play alike. One step alone would show a false difference."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from pyengine.analysis.coverage import Uncovered
from pyengine.analysis.induction import BROKEN, any_state, from_any_state
from pyengine.analysis.reports import Reason
from pyengine.analysis.scope import Scope
from pyengine.analysis.stepping_stones import CONTROL, pairs, stepping_stones
from pyengine.analysis.world import CARRIED, OVERFLOWS, congruent, own_rules, rules_in_force, unequal, with_loose_knots
from pyengine.solver.program import Program
from pyengine.solver.rules import bundled_file, bundled_rules
from pyengine.solver.session import Deadline
from pyengine.solver.unroll import NEXT, Side

Slots = tuple[frozenset[str], ...]  # the steps of the leaving procedure; those in one set happen together
_ORDER_READINGS = {("provision", "steps_in_written_order"), ("provision", "steps_at_once")}
_HOOKS = {("leaving_step", 4), ("spared", 3), ("at_once", 3), ("state_based", 3), ("refused", 2), ("effect_refused", 1)}
_DUE = ("slot_due", 1)  # so that no other stage runs
_READ = (NEXT, _DUE, OVERFLOWS, ("gap", 1), ("torn", 1), ("layer_input", 1), ("layer_result", 2))


def slots_of(program: Program) -> Slots:
    at_once = ("provision", "steps_at_once") in program.facts
    found: dict[tuple[int, int], set[str]] = {}
    for _, step, sentence, place in (fact for fact in program.facts if fact[0] == "written"):
        found.setdefault((sentence, 0 if at_once else place), set()).add(step)
    return tuple(frozenset(found[slot]) for slot in sorted(found))


def only_reordered(one: Program, other: Program) -> bool:
    differing = set(one.facts) ^ set(other.facts)
    return bool(differing) and one.rules == other.rules and all(f[0] == "written" for f in differing - _ORDER_READINGS)


def same_procedure(one: Program, other: Program, scope: Scope, deadline: Deadline, invariants: Iterable[str]) -> bool:
    """For two orders of the same steps: the slots in which they differ, taken together, end in the same state.

    Each slot is given a step of its own, as a slot with nothing to do changes nothing. One more step lets each side
    catch up with who controls what.
    """
    orders = slots_of(one), slots_of(other)
    _require_indifference(one)
    if orders[0] == orders[1]:
        return True
    before = next(index for index, (a, b) in enumerate(zip(*orders, strict=False)) if a != b)
    after = next(index for index, (a, b) in enumerate(zip(*map(reversed, orders), strict=False)) if a != b)
    sides, lengths = [], []
    for name, program, order in zip("ab", (one, other), orders, strict=True):
        end = len(order) - after
        paused = _with_slots(program, (*order[:end], frozenset(["pause"]), *order[end:]))
        sides.append(any_state(name, with_loose_knots(rules_in_force(paused)), "every_slot"))
        sides[-1].take_for_granted(_DUE)
        lengths.append(end - before + 1)
    first_slot = f"settled_on(leaving_from, {10 * (before + 1)})."
    moments = _moments(sides, lengths)
    a, b = (dict(zip(order[before:], some[:-1], strict=False)) for order, some in zip(orders, moments, strict=True))
    stones = stepping_stones(moments[0], moments[1], [(a[slot], b[slot]) for slot in a if slot in b])
    parts = *_windows(sides, lengths), *stones.values()
    session = from_any_state(sides[0], invariants, scope, deadline, parts, facts=first_slot)
    return not session.can_hold("differs", deadline, after=stones)


def _require_indifference(program: Program) -> None:
    """A user's rules must not tell an idle slot from a skipped one, nor add to what every_slot.lp says of control."""
    bundled = {head for rule in bundled_rules() for head in rule.heads}
    procedure = {head for rule in bundled_file("step/procedure.lp").rules for head in rule.heads}
    for rule in own_rules(program.rules):
        readings = any(name in rule.written() for _, name in _ORDER_READINGS)
        if readings or rule.heads & bundled - _HOOKS or rule.needs & (procedure | {("stage", 1)}):
            raise Uncovered(Reason("order", "", rule.path, rule.line))


def _with_slots(program: Program, slots: Slots) -> Program:
    written = [
        ("written", step, sentence, place)
        for sentence, steps in enumerate(slots, 1)
        for place, step in enumerate(sorted(steps), 1)
    ]
    return replace(program, facts=(*(fact for fact in program.facts if fact[0] != "written"), *written))


def _moments(sides: Sequence[Side], lengths: Sequence[int]) -> list[list[str]]:
    return [[f"{side.name}{moment}" for moment in range(last)] for side, last in zip(sides, lengths, strict=True)]


def _windows(sides: Sequence[Side], lengths: Sequence[int]) -> Iterator[str]:
    yield f"{sides[1].timeless()}\n{sides[1].begin()}"
    for side, last in zip(sides, lengths, strict=True):
        for moment in range(last):
            opening = [BROKEN] if side is sides[0] and not moment else []
            yield side.moment(moment, (*_READ, *opening)) + side.carry(moment, CARRIED)
    a, b = _moments(sides, lengths)
    rules = [congruent(*pair, "layer_input", "layer_result") for pair in pairs(a, b)]
    rules += (unequal("", f"{name}__a0", f"{name}__b0", arity) for name, arity in CONTROL)  # the same state
    rules += (f"gap_of_{m[0]}(Clause) :- gap__{m}(Clause). differs(torn) :- torn__{m}(_)." for m in (*a, *b))
    rules += (f"differs(stage) :- not slot_due__{m}(_)." for m in (*a, *b))
    rules += (
        unequal("differs(gap)", "gap_of_a", "gap_of_b", 1),
        unequal("changed(V0)", sides[0].at("state", lengths[0]), sides[1].at("state", lengths[1]), 2),
        "differs(Thing) :- changed(Thing), Thing != leaving_from.",
    )
    yield "\n".join((*rules, *_same_choices(a, b)))


def _same_choices(a: Sequence[str], b: Sequence[str]) -> Iterator[str]:
    """A choice that comes once in each order, with the same options, is made alike. Each play still has a partner."""
    for m in (*a, *b):
        yield f"offered_{m[0]}(Choice, Option) :- option__{m}(Choice, Option)."
        yield f"taken_{m[0]}(Choice, Option) :- chosen__{m}(Choice, Option)."
    for one, other in (*combinations(a, 2), *combinations(b, 2)):
        yield f"unlike(Choice) :- option__{one}(Choice, _), option__{other}(Choice, _)."
    yield unequal("unlike(V0)", "offered_a", "offered_b", 2)
    yield ":- taken_a(Choice, Option), not taken_b(Choice, Option), not unlike(Choice)."
