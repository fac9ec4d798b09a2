"""Showing that no scenario answers a query, however many events it has."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from pyengine.analysis.coverage import Uncovered, require_covered
from pyengine.analysis.induction import (
    BROKEN,
    SHAPE,
    all_invariants,
    any_start,
    any_state,
    from_any_state,
    invariants_of,
    reads_the_event,
)
from pyengine.analysis.query import BOARD, END, Query
from pyengine.analysis.scope import Scope
from pyengine.analysis.world import (
    OVERFLOWS,
    POSSIBLE,
    analysis_rules,
    generated,
    own_rules,
    rules_in_force,
    with_loose_knots,
)
from pyengine.solver.program import Program
from pyengine.solver.session import Deadline, Session
from pyengine.solver.syntax import Rule
from pyengine.solver.unroll import NEXT

_UNMET = (f"unmet_{END}", 0)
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
    if query.questions > 2:
        return False  # a proof has room for two
    rules = rules_in_force(program)
    with suppress(Uncovered):
        require_covered((*rules, *expert), own_rules(expert))
        rules = (*rules, *expert)
    text = f"{facts}{query.rules[BOARD]}\n{query.rules[END]}\n{_UNMET[0]} :- starting, not starting."
    text += f"{_UNMET[0]} :- not wanted." if expert and expert[0] in rules else ""
    proof = _Proof(with_loose_knots(rules), (*analysis_rules("says"), *generated(text)), program, scope, deadline)
    proof.on_trust = on_trust
    return proof.never_in_a_step(query.because) or proof.never_comes_about()


class _Proof:
    on_trust = False

    def __init__(
        self, rules: Sequence[Rule], asked: Sequence[Rule], program: Program, scope: Scope, deadline: Deadline
    ) -> None:
        self.rules, self.asked, self.program, self.scope, self.deadline = rules, asked, program, scope, deadline

    def never_in_a_step(self, causes: Iterable[str]) -> bool:
        """No last step has the wanted outcome, or there is a provision that plays a part in no step."""
        side = any_state("a", self.rules, more=self.asked)
        step = side.moment(0, (BROKEN, _UNMET, ("done", 0), ("took_part", 1)))
        session = from_any_state(side, (), self.scope, self.deadline, [step])
        aims = [{"done__a0": True, f"{_UNMET[0]}__a0": False}, *({f"took_part__a0({name})": True} for name in causes)]
        return any(self._ruled_out(session, aim) for aim in aims)

    def never_comes_about(self) -> bool:
        """No board starts with the wanted outcome, and no step leads to it from a state without it."""
        rules = (*(rule for rule in self.rules if ("on_show", 0) not in rule.heads), *generated("on_show."))
        side = any_state("a", rules, more=self.asked)
        if reads_the_event(side.rules, _UNMET):
            return False
        start = any_start(rules, self.scope, self.deadline, _UNMET, self.asked)
        if start.solve({**_ON_THIS_BOARD, f"{_UNMET[0]}__a0": False}, self.deadline) is not None:
            return False
        parts = side.moment(0, (BROKEN, NEXT, OVERFLOWS, _UNMET)), side.carry(0, POSSIBLE) + side.moment(1, [_UNMET])
        session = from_any_state(side, (), self.scope, self.deadline, parts)
        return self._ruled_out(session, {f"{_UNMET[0]}__a0": True, f"{_UNMET[0]}__a1": False})

    def _ruled_out(self, session: Session, aim: dict[str, bool]) -> bool:
        def by(invariants: Iterable[str]) -> bool:
            kept = {f"broken__a0({name})": False for name in invariants}
            return session.solve({**kept, **_ON_THIS_BOARD, **aim}, self.deadline) is None

        # Showing the invariants takes a while, so first see whether they would be of any use.
        if not by(all_invariants()):
            return False
        if self.on_trust:
            return True
        held = invariants_of(self.program, self.scope, self.deadline)
        return SHAPE in held and by(held)
