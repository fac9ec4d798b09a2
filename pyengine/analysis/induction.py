"""Invariants, shown by induction over one step."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain
from weakref import WeakKeyDictionary

from pyengine.analysis.coverage import Uncovered, require_covered
from pyengine.analysis.reports import Reason
from pyengine.analysis.scope import Scope
from pyengine.analysis.world import (
    OVERFLOWS,
    POSSIBLE,
    analysis_rules,
    own_rules,
    own_rules_at_work,
    rules_in_force,
    side_of,
    with_loose_knots,
    world,
)
from pyengine.errors import EngineError
from pyengine.solver.program import Program
from pyengine.solver.rules import upstream
from pyengine.solver.session import Deadline, Session
from pyengine.solver.syntax import Rule, Signature
from pyengine.solver.unroll import NEXT, Side

SHAPE = "shape"
BROKEN: Signature = ("broken", 1)
FAULT: Signature = ("fault", 2)
_ANY_EVENT = ("scripts", "any_event")
_PROVED: WeakKeyDictionary[Program, dict[Scope, frozenset[str]]] = WeakKeyDictionary()


@cache
def _named_by(predicate: str) -> tuple[str, ...]:
    heads = (i for rule in analysis_rules("invariants") for i in rule.literals if i.role == "head")
    return tuple(dict.fromkeys(arguments[0] for head in heads if head.name == predicate for arguments in head.pool))


def all_invariants() -> tuple[str, ...]:
    return _named_by("breaks")


def reported_invariants() -> tuple[str, ...]:
    """The others are lemmas."""
    return _named_by("invariant")


def any_state(name: str, rules: Sequence[Rule], *files: str, more: Iterable[Rule] = ()) -> Side:
    """With further files under rules/analysis. A proof about no event has no need of the usual ones."""
    require_covered(rules, own_rules(rules))
    return side_of(name, rules, "any_state", "record", "invariants", *(files or _ANY_EVENT), more=more)


def any_start(
    rules: Sequence[Rule], scope: Scope, deadline: Deadline, wanted: Iterable[Signature], more: Iterable[Rule] = ()
) -> Session:
    """The first moment of every well-formed board, on side `a`."""
    side = side_of("a", rules, "starting_keys", "starts", "invariants", *_ANY_EVENT, more=more)
    first = side.begin() + side.moment(0, (*wanted, FAULT))
    session = Session((world(one_step(scope), [side]), f"{first}\n:- {side.at('fault', 0)}(_, _)."), deadline)
    refuse_vacuous(session, deadline)
    return session


def one_step(scope: Scope) -> Scope:
    at_once = 2 if "moments" in scope.topics else 1
    return replace(scope, events=at_once, then_events=at_once)


def reads_the_event(rules: Iterable[Rule], wanted: Signature) -> bool:
    """If so, it is no property of a state, and induction over states shows nothing about it."""
    return ("playing", 1) in upstream(rules, [wanted])


def from_any_state(
    side: Side,
    invariants: Iterable[str],
    scope: Scope,
    deadline: Deadline,
    parts: Iterable[str],
    others: Iterable[Rule] = (),
    facts: str = "",
) -> Session:
    """These parts, on top of any state that keeps the invariants. The side's first moment must include BROKEN."""
    hypothesis = " ".join(f":- {side.at('broken', 0)}({name})." for name in sorted(invariants))
    session = Session(
        chain([facts, world(one_step(scope), [side], others), side.begin()], parts, [hypothesis]), deadline
    )
    refuse_vacuous(session, deadline)
    return session


def sound_step(side: Side, *wanted: Signature) -> str:
    """The first moment, where it has no fault. A scenario that comes to one is refused."""
    return f"{side.moment(0, (BROKEN, FAULT, *wanted))}\n:- {side.at('fault', 0)}(_, _)."


def one_step_on(side: Side, *wanted: Signature) -> str:
    """That, and the state after it. Of two values that a step gives a thing, the engine keeps one: here, either."""
    step = side.at("next", 0)
    return f"""{sound_step(side, NEXT, OVERFLOWS, *wanted)}
        doubled(Thing) :- {step}(Thing, _), #count {{ Value : {step}(Thing, Value) }} > 1.
        {{ kept(Thing, Value) : {step}(Thing, Value) }} = 1 :- doubled(Thing).
        lost(Thing, Value) :- doubled(Thing), {step}(Thing, Value), not kept(Thing, Value).
        {side.carry(0, f"{POSSIBLE}, not lost(Thing, Value)")}"""


def refuse_vacuous(session: Session, deadline: Deadline) -> None:
    if session.solve({}, deadline) is None:
        raise EngineError("no state is in this scope, so a proof would show nothing")


def given_shape(program: Program, scope: Scope) -> frozenset[str]:
    """What may be assumed of its states without a proof here. The tests show it for plain free-for-all games only."""
    plain = scope.variant == "free_for_all" and not scope.topics and not own_rules_at_work(program)
    return frozenset([SHAPE] if plain else [])


def invariants_of(program: Program, scope: Scope, deadline: Deadline) -> frozenset[str]:
    """Those that hold in every state that play reaches in this scope."""
    known = _PROVED.setdefault(program, {})
    if scope not in known:
        known[scope] = inductive(
            rules_in_force(program), scope, deadline, all_invariants(), given_shape(program, scope)
        )
    return known[scope]


def require_shape(program: Program, scope: Scope, deadline: Deadline) -> None:
    """Rules that can break the shape of a state can lead play out of the states that a proof looks at."""
    if not given_shape(program, scope) and SHAPE not in invariants_of(program, scope, deadline):
        own = own_rules_at_work(program)
        raise Uncovered(Reason("shape", "", own[0].path) if own else Reason())


def inductive(
    rules: Sequence[Rule], scope: Scope, deadline: Deadline, candidates: Iterable[str], given: frozenset[str]
) -> frozenset[str]:
    """The largest set of the candidates that holds at the start and that a step keeps, and those given."""
    rules = with_loose_knots(rules)
    side = any_state("a", rules)
    if reads_the_event(side.rules, BROKEN):
        return given
    start = any_start(rules, scope, deadline, [BROKEN])
    held = {name for name in set(candidates) - given if start.solve({f"broken__a0({name})": True}, deadline) is None}
    while held and (failed := _not_kept(side, held, given, scope, deadline)):
        held = set() if SHAPE in failed else held - failed
    return frozenset(held | given)


def _not_kept(side: Side, held: set[str], given: frozenset[str], scope: Scope, deadline: Deadline) -> set[str]:
    """The shape comes first, as it makes the rest far easier."""
    step, after = side.at("next", 0), side.at("state", 1)
    session = from_any_state(side, held | given, scope, deadline, [one_step_on(side), side.moment(1, [BROKEN])])
    session.add(
        f"strays(Thing) :- {step}(Thing, Value), Value != none, not {POSSIBLE}.\n"
        + "".join(f"fails_{name}(Culprit) :- {side.at('breaks', 1)}({name}, Culprit)." for name in (*held, *given))
    )
    if SHAPE in held and any(session.can_hold(sign, deadline) for sign in ("strays", f"fails_{SHAPE}")):
        return {SHAPE}
    session.add(
        f":- strays(_). :- fails_{SHAPE}(_). :- {after}(Thing, _), #count {{ Value : {after}(Thing, Value) }} > 1."
    )
    lemmas_first = sorted(held - {SHAPE}, key=lambda name: (name in reported_invariants(), name))
    return {name for name in lemmas_first if session.can_hold(f"fails_{name}", deadline)}
