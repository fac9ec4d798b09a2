"""The rules, which are written for one board under one edition, rewritten so that one grounding steps many."""

import re
from copy import copy
from functools import cache, cached_property, lru_cache
from itertools import count

from pyengine.solver.circles import Circle
from pyengine.solver.pruning import Pruner, required
from pyengine.solver.rules import downstream, inputs, played_inputs, played_outputs
from pyengine.solver.syntax import Literal, Rule, Signature

EDITION_OF_BOARD: Signature = "_edition", 1
READS: Signature = "_reads", 2  # an output of the rules that sharing.py adds

# A call for a few boards grounds what these need, a group at a time, and leaves out the rules that this rules out.
GOALS: tuple[tuple[Signature, ...], ...] = (
    (("unsolved", 1),),
    (("stage", 1), ("now", 1), ("simultaneous", 0)),
    (("act", 1), ("resolves", 1), ("goes", 1)),
    (("becomes", 2), ("moves", 2)),
)
_ANONYMOUS = re.compile(r"\b_\b(?!')")
_VARIABLE = re.compile(r"\b[A-Z]")


class Rewritten:
    """An atom that depends on a board names it first. One that depends only on the edition names that."""

    def __init__(self, rules: tuple[Rule, ...]) -> None:
        self.rules = rules
        self.per_board = downstream(rules, (*played_inputs("board"), *played_inputs("state"), *played_outputs(), READS))
        self.per_edition = downstream((r for r in rules if r.heads.isdisjoint(self.per_board)), inputs("edition"))
        self.shows = "".join(f"#show {name}/{arity + 1}." for name, arity in (*played_outputs(), READS))
        self.statement, self.negated = cache(self._statement), cache(self._negated)

    @cached_property
    def pruner(self) -> Pruner:
        return Pruner(self.rules, GOALS)

    @cached_property
    def unfolded(self) -> "Rewritten":
        from pyengine.solver.unfolding import unfolded

        return Rewritten(unfolded(self.rules))

    @cached_property
    def under_one_edition(self) -> "Rewritten":
        """For a call whose boards all have the same edition, which then needs no name."""
        plain = copy(self)
        plain.per_edition, plain.pruner, plain.circles = set(), self.pruner, self.circles
        plain.statement = cache(plain._statement)
        return plain

    @cached_property
    def circles(self) -> list[Circle]:
        """Those through a negation, each after its needs."""
        circles = (Circle(self.rules, indexes) for indexes in self.pruner.circles())
        return [circle for circle in circles if circle.negating]

    def arity(self, predicate: Signature) -> int:
        return predicate[1] + (predicate in self.per_board or predicate in self.per_edition)

    def _negated(self, index: int) -> frozenset[Signature]:
        return frozenset(one.signature for one in self.rules[index].literals if one.role == "negative")

    def _statement(
        self, index: int, absent: frozenset[Signature] = frozenset(), circle: Circle | None = None, number: int = 0
    ) -> str:
        """The `absent` predicates hold nowhere. With a circle, it is for the round of this number."""
        rule = self.rules[index]
        conditions, fresh = required(rule), count()

        def write(literal: Literal) -> str:
            signature = literal.signature
            if literal.role == "negative" and signature in absent and len(literal.pool) == 1:
                return "#false"
            first = "_Board" if signature in self.per_board else "_Edition" if signature in self.per_edition else None
            written = literal.written(circle.name(literal, number) if circle else None, first)
            # For each `_`, clingo derives a further atom from every one that fits. That pays only against a product.
            if literal in conditions and '"' not in written and (len(conditions) == 1 or _VARIABLE.search(written)):
                return _ANONYMOUS.sub(lambda _: f"_Any{next(fresh)}", written)
            return written

        return rule.written(write, self._guard(rule, {literal.signature for literal in conditions}))

    def _guard(self, rule: Rule, conditions: set[Signature]) -> str | None:
        if not self.per_edition.isdisjoint(rule.heads):
            return None if self.per_edition & conditions else "_edition(_,_Edition)"
        if not self.per_edition.isdisjoint(rule.needs):
            return "_edition(_Board,_Edition)"
        return None if self.per_board & conditions or self.per_board.isdisjoint(rule.heads) else "_board(_Board)"


rewritten = lru_cache(maxsize=32)(Rewritten)
