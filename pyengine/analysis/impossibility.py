"""Showing that no scenario answers a query, however many events it has."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from pyengine.analysis.coverage import Uncovered, require_covered
from pyengine.analysis.induction import (
    SHAPE,
    all_invariants,
    any_start,
    any_state,
    from_any_state,
    invariants_of,
    one_step_on,
    reads_the_event,
    sound_step,
)
from pyengine.analysis.query import BOARD, END, Query
from pyengine.analysis.scope import Scope
from pyengine.analysis.traits import TRAIT, narrowing_guesses, showing, trait_rules
from pyengine.analysis.world import (
    FIRST,
    analysis_rules,
    generated,
    own_rules,
    rules_in_force,
    with_loose_knots,
)
from pyengine.solver.program import Program
from pyengine.solver.session import Deadline, Session
from pyengine.solver.syntax import Rule

_UNMET = (f"unmet_{END}", 0)
_ENDING = (_UNMET, ("done", 0), ("took_part", 1))
_AT_ONCE = 2  # questions that a step's events may put, besides the query's
_ON_THIS_BOARD = {f"unmet_{BOARD}": False}


def is_impossible(
    query: Query,
    expert: Sequence[Rule],
    facts: str,
    program: Program,
    scope: Scope,
    deadline: Deadline,
    on_trust: bool = False,
) -> bool:
    """The query's list of events is left aside, and so is `asp` if no proof covers it. That only makes it easier.

    `on_trust` takes every invariant for granted, so its yes is no proof: it only says that a search would be in vain.
    """
    rules = rules_in_force(program)
    with suppress(Uncovered):
        require_covered((*rules, *expert), own_rules(expert))
        rules = (*rules, *expert)
    spare = f"slot_of(question, {FIRST['question']} + (0..{query.questions + _AT_ONCE - 1}))."
    text = f"{facts}{spare}{query.rules[BOARD]}\n{query.rules[END]}\n{_UNMET[0]} :- starting, not starting."
    text += f"{_UNMET[0]} :- not wanted." if expert and expert[0] in rules else ""
    asked = (*analysis_rules("says"), *generated(text), *trait_rules())
    proof = _Proof(with_loose_knots(rules), asked, program, scope, deadline, on_trust)
    return proof.never_in_a_step(query.because) or proof.never_comes_about(query.because)


@dataclass
class _Proof:
    rules: Sequence[Rule]
    asked: Sequence[Rule]
    program: Program
    scope: Scope
    deadline: Deadline
    on_trust: bool

    def never_in_a_step(self, causes: Iterable[str]) -> bool:
        """No last step has the wanted outcome, or there is a provision that plays a part in no step."""
        side = any_state("a", self.rules, more=self.asked)
        session = from_any_state(side, (), self.scope, self.deadline, [sound_step(side, *_ENDING)])
        return self._shown(lambda kept: any(self._never(session, kept | aim) for aim in _aims(causes)))

    def never_comes_about(self, causes: Iterable[str]) -> bool:
        """As above, from the states that have the lasting traits of the query's things.

        Or else no board starts with the wanted outcome, and no step leads to it from such a state without it.
        """
        rules = (*(rule for rule in self.rules if ("on_show", 0) not in rule.heads), *generated("on_show."))
        side = any_state("a", rules, more=self.asked)
        of_a_state = [] if reads_the_event(side.rules, _UNMET) else [_UNMET]
        start = any_start(rules, self.scope, self.deadline, [TRAIT, *of_a_state], self.asked)
        parts = one_step_on(side, TRAIT, *_ENDING), side.moment(1, [TRAIT, *of_a_state]), showing(1)
        start.add(showing(0))
        step = from_any_state(side, (), self.scope, self.deadline, parts)
        aims = _aims(causes)
        if of_a_state and self._never(start, {f"{_UNMET[0]}__a0": False}):
            aims.append({f"{_UNMET[0]}__a0": True, f"{_UNMET[0]}__a1": False})

        def by(kept: dict[str, bool]) -> bool:
            guesses = narrowing_guesses(start, step, kept, _ON_THIS_BOARD, self.deadline)
            return all(any(self._never(step, kept | traits | aim) for aim in aims) for traits in guesses)

        return self._shown(by)

    def _never(self, session: Session, aim: dict[str, bool]) -> bool:
        return session.solve(_ON_THIS_BOARD | aim, self.deadline) is None

    def _shown(self, proof: Callable[[dict[str, bool]], bool]) -> bool:
        """Showing the invariants takes a while, so first see whether they would be of any use."""

        def by(invariants: Iterable[str]) -> bool:
            return proof({f"broken__a0({name})": False for name in invariants})

        if not by(all_invariants()):
            return False
        if self.on_trust:
            return True
        held = invariants_of(self.program, self.scope, self.deadline)
        return SHAPE in held and (held == set(all_invariants()) or by(held))


def _aims(causes: Iterable[str]) -> list[dict[str, bool]]:
    return [{"done__a0": True, f"{_UNMET[0]}__a0": False}, *({f"took_part__a0({name})": True} for name in causes)]
