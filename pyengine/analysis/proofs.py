"""Showing that two editions play alike, without playing.

If from every state both take the same step, they agree on plays of any length. A failure here is only a candidate:
the state may be out of reach, or the difference may never show.
"""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from pyengine.analysis.coverage import Uncovered, require_covered
from pyengine.analysis.induction import BROKEN, any_state, from_any_state
from pyengine.analysis.reports import Reason
from pyengine.analysis.scope import Scope
from pyengine.analysis.shadow import RESULTS, Shadow
from pyengine.analysis.world import (
    analysis_rules,
    congruent,
    generated,
    own_rules,
    rules_in_force,
    unequal,
    with_loose_knots,
)
from pyengine.solver.program import Program
from pyengine.solver.session import Deadline, Model, OutOfTime, Session
from pyengine.solver.syntax import Rule, Signature
from pyengine.solver.unroll import Side

_SOON = 300  # conflicts
_KNOT_RESULT: Signature = ("knot_gives", 2)
_KNOT_INPUT: Signature = ("knot_input", 1)


def provisions_of(*programs: Program) -> set[str]:
    return {fact[1] for program in programs for fact in program.facts if fact[0] == "provision"}


def same_step(
    one: Program,
    other: Program,
    scope: Scope,
    deadline: Deadline,
    invariants: Iterable[str],
    results: Sequence[Signature] = RESULTS,
    loose: bool = True,
    spread: bool = True,
    passed: set[Signature] | None = None,
    in_reserve: Sequence[str] = (),
) -> bool:
    """From every state that keeps these invariants. Only what differs is copied, as far as the difference spreads.

    Without `spread` it gives up if the first copies differ. With `loose`, knots are left to their stand-in.
    `passed` gathers the copies that turn out to differ, so that a further try can start beyond them.
    It gives up too if the invariants `in_reserve` plainly make those copies agree, as showing them is the shorter way.
    """
    first, second = rules_in_force(one, other), rules_in_force(other, one)
    if loose and len(with_loose_knots((*first, *second))) != len((*first, *second)):
        first, second = with_loose_knots(first), with_loose_knots(second)
    told = analysis_rules("record")
    shadow = Shadow((*first, *told), (*second, *(rule for rule in told if rule.heads)), results)
    shadow.follow_causes(provisions_of(one, other))
    passed = set() if passed is None else passed
    shadow.widen(passed)
    if not shadow.exposed:
        return True
    require_covered(second, own_rules(second))
    side, is_first = any_state("a", first), True
    while exposed := shadow.exposed:
        session = from_any_state(side, invariants, scope, deadline, _beside(side, shadow), shadow.rules)
        if not any(session.can_hold(_flag(s), deadline) for s in shadow.roots):
            return True
        session.add(_some_root_differs(shadow))
        inner, outer = [s for s in exposed if s not in results], [s for s in exposed if s in results]
        if _plainly_differs(session, outer, inner, deadline):
            return False
        differing = _plainly_differing(session, inner, deadline)
        if not (differing := differing or [s for s in inner if session.can_hold(_flag(s), deadline)]):
            return not any(session.can_hold(_flag(s), deadline) for s in outer)
        if not spread or (in_reserve and _plainly_agree(session, differing, side, in_reserve, deadline)):
            return False
        passed.update(differing)
        if is_first and (alike := _ends_alike(side, shadow.whole(), invariants, scope, deadline)) is not None:
            return alike
        is_first = False
        shadow.widen(differing)  # until then, the copied results are not to be trusted
    return True


def _some_root_differs(shadow: Shadow) -> str:
    return f":- {', '.join(f'not {_flag(s)}(_)' for s in shadow.roots)}."


def _plainly_agree(
    session: Session, copies: Sequence[Signature], side: Side, invariants: Iterable[str], deadline: Deadline
) -> bool:
    """In the states that keep these invariants too."""
    kept = {f"{side.at('broken', 0)}({name})": False for name in invariants}
    with suppress(OutOfTime):
        return session.solve({_apart(session, copies): True, **kept}, deadline, conflicts=10 * _SOON) is None
    return False


def _apart(session: Session, some: Sequence[Signature], but_not: Sequence[Signature] = ()) -> str:
    """A new atom that holds where one of these copies differs."""
    flag = f"apart({session.parts})"
    agreeing = "".join(f", not {_flag(s)}(_)" for s in but_not)
    session.add("".join(f"{flag} :- {_flag(s)}(_){agreeing}. #show {_flag(s)}/1." for s in some))
    return flag


def _ends_alike(side: Side, whole: Shadow, held: Iterable[str], scope: Scope, deadline: Deadline) -> bool | None:
    """Most differences that spread at all reach the results, and one look there saves going a layer at a time.

    None if that look settles nothing.
    """
    apart = "".join(f"apart :- {_flag(s)}(_)." for s in whole.exposed)
    session = from_any_state(
        side, held, scope, deadline, (*_beside(side, whole), _some_root_differs(whole), apart), whole.rules
    )
    with suppress(OutOfTime):
        return session.solve({"apart": True}, deadline, conflicts=10 * _SOON) is None
    return None


def _plainly_differs(
    session: Session, some: Sequence[Signature], but_not: Sequence[Signature], deadline: Deadline
) -> Model | None:
    """A state in which one of these copies differs, if one is soon found. Ruling that out can take far longer."""
    with suppress(OutOfTime):
        return session.solve({_apart(session, some, but_not): True}, deadline, conflicts=_SOON)
    return None


def _plainly_differing(session: Session, copies: Sequence[Signature], deadline: Deadline) -> list[Signature]:
    rest = list(copies)
    while model := _plainly_differs(session, rest, (), deadline):
        rest = [s for s in rest if not model[_flag(s)]]
    return [s for s in copies if s not in rest]


def require_firing(program: Program, beside: Program, scope: Scope, deadline: Deadline) -> None:
    """A new rule that can fire nowhere is most likely a slip, and its author must not take it for a restatement."""
    rules, old = with_loose_knots(rules_in_force(program)), {rule.written() for rule in rules_in_force(beside)}
    if not (new := [rule for rule in own_rules(rules) if rule.needs and rule.written() not in old]):
        return
    places = list(dict.fromkeys((rule.path, rule.line) for rule in new))

    def probe(rule: Rule) -> str:
        flag = f"fired({places.index((rule.path, rule.line))})"
        return rule.written(lambda literal: flag if literal.role == "head" else literal.written())

    side = any_state("a", rules, more=generated("".join(map(probe, new))))
    idle, fired = list(range(len(places))), side.name_of(("fired", 1), 0)
    for wider in dict.fromkeys((scope, scope.covering(*scope.other_topics))):
        session = from_any_state(side, (), wider, deadline, [side.moment(0, [("fired", 1)])])
        if not (idle := [number for number in idle if session.solve({f"{fired}({number})": True}, deadline) is None]):
            return
    raise Uncovered(Reason("never_fires", "", *places[idle[0]]))


def _flag(signature: Signature) -> str:
    return "differs_{}_{}".format(*signature)


def _beside(side: Side, shadow: Shadow) -> tuple[str, ...]:
    knots = any(_KNOT_RESULT in rule.heads and _KNOT_INPUT in rule.needs for rule in shadow.rules)
    comparisons = [
        unequal(f"{_flag(s)}(at({'V0' if s[1] else 'all'}))", side.name_of(s, 0), shadow.name(s[0], 0), s[1])
        for s in sorted({*shadow.exposed, *shadow.roots})
    ]
    comparisons += shadow.agreements(side)
    if knots:
        comparisons.append(congruent("a0", "shadow0", "knot_input", "knot_gives"))
        comparisons += [] if _KNOT_INPUT in shadow.copied else ["knot_input__shadow0(X) :- knot_input__a0(X)."]
    first = side.moment(0, (BROKEN, *shadow.reads, *shadow.copied, *([_KNOT_RESULT] if knots else [])))
    return first, shadow.written(side, 0), "\n".join(comparisons)
