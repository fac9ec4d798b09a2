"""Circles of predicates through a negation, which the grounder cannot decide as they stand.

One that counts rounds, as knots.lp does, is written out a round at a time, each with predicates of its own. The
grounder then decides them in turn. Any other is left to the solver, with all that follows from it.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property

from pyengine.solver.pruning import required
from pyengine.solver.rules import upstream
from pyengine.solver.syntax import Literal, Rule, Signature

_THIS, _NEXT = "Round", "Round + 1"


class Circle:
    """The rules at these indexes, which depend on each other."""

    def __init__(self, rules: Sequence[Rule], indexes: Iterable[int]) -> None:
        self._all = rules
        self.rules = {index: rules[index] for index in indexes}
        self.predicates = {head for rule in self.rules.values() for head in rule.heads}
        self.negating = {index for index, rule in self.rules.items() if any(map(self._is_negated, rule.literals))}
        self.has_rounds = bool(self.negating) and all(map(self._counts_rounds, self.rules.values()))

    def _is_negated(self, literal: Literal) -> bool:
        return literal.role in ("negative", "condition") and literal.signature in self.predicates

    def _counts_rounds(self, rule: Rule) -> bool:
        """It either starts the first round, or concludes something from one round for that one or the next."""
        ours = (one for one in rule.literals if one.signature in self.predicates)
        rounds = [(one.role, arguments[:1]) for one in ours for arguments in one.pool]
        if rule.needs.isdisjoint(self.predicates):
            return all(first == ("1",) for _, first in rounds)
        return any(one.signature in self.predicates for one in required(rule)) and all(
            first == (_THIS,) or (role, first) == ("head", (_NEXT,)) for role, first in rounds
        )

    @cached_property
    def sources(self) -> set[Signature]:
        """What has to be worked out before it."""
        return upstream(self._all, self.predicates) - self.predicates

    @cached_property
    def results(self) -> list[Signature]:
        """What other rules read of it."""
        outside = (rule for index, rule in enumerate(self._all) if index not in self.rules)
        return sorted(self.predicates & {need for rule in outside for need in rule.needs})

    @cached_property
    def handed_on(self) -> set[Signature]:
        """From one round to the next."""
        literals = (one for rule in self.rules.values() for one in rule.literals)
        return {one.signature for one in literals if one.signature in self.predicates and one.pool[0][0] == _NEXT}

    def recurs(self, index: int) -> bool:
        """If not, this rule only starts the first round."""
        return not self.rules[index].needs.isdisjoint(self.predicates)

    def name(self, literal: Literal, number: int) -> str:
        """In a rule of this round."""
        is_ours = literal.signature in self.predicates
        return of_round(literal.name, number + (literal.pool[0][0] == _NEXT)) if is_ours else literal.name


def of_round(predicate: str, number: int) -> str:
    return f"_{predicate}_{number}"
