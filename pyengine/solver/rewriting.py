"""The rules, which are written for one board under one edition, rewritten so that one grounding steps many."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from itertools import count

from pyengine.solver.pruning import Pruner, required
from pyengine.solver.rules import components, downstream, inputs, played_inputs, played_outputs
from pyengine.solver.syntax import Literal, Rule, Signature, parse_rule
from pyengine.solver.terms import variables

EDITION_OF_BOARD: Signature = "_edition", 1
READS: Signature = "_reads", 2  # an output of the rules that sharing.py adds

# A call for a few boards grounds what these need, a group at a time, and leaves out the rules that this rules out.
GOALS: tuple[tuple[Signature, ...], ...] = (
    (("knotted", 1),),
    (("stage", 1), ("now", 1), ("simultaneous", 0)),
    (("act", 1), ("resolves", 1), ("goes", 1)),
    (("becomes", 2), ("moves", 2)),
)
_ROUNDS = 10  # of a knot, that get rules of their own
_ANONYMOUS = re.compile(r"\b_\b(?!')")
_VARIABLE = re.compile(r"\b[A-Z]")


class Rewritten:
    """An atom that depends on a board names it first. One that depends only on the edition names that."""

    def __init__(self, rules: tuple[Rule, ...]) -> None:
        self.rules = rules
        self.per_board = downstream(rules, (*played_inputs("board"), *played_inputs("state"), *played_outputs(), READS))
        self.per_edition = downstream((r for r in rules if r.heads.isdisjoint(self.per_board)), inputs("edition"))
        self.shows = "".join(f"#show {name}/{arity + 1}." for name, arity in (*played_outputs(), READS))
        self.statement = cache(self._statement)

    @cached_property
    def pruner(self) -> Pruner:
        return Pruner(self.rules, GOALS)

    @cached_property
    def in_rounds(self) -> "Rewritten":
        return Rewritten(tuple(_in_rounds(self.rules)))

    def arity(self, predicate: Signature) -> int:
        return predicate[1] + (predicate in self.per_board or predicate in self.per_edition)

    def _statement(self, index: int) -> str:
        rule = self.rules[index]
        conditions, fresh = required(rule), count()

        def write(literal: Literal) -> str:
            signature = literal.signature
            first = "_Board" if signature in self.per_board else "_Edition" if signature in self.per_edition else None
            written = literal.written(first=first)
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


def _in_rounds(rules: Sequence[Rule]) -> Iterator[Rule]:
    """Each of the first rounds of a circle such as knots.lp gets its own predicates.

    The grounder can then decide them in turn. Otherwise it writes out all that they might be, for the solver.
    """
    by_head = defaultdict(list)
    for rule in rules:
        for head in rule.heads:
            by_head[head].append(rule)
    copied: set[Rule] = set()
    for circle in map(set, components(rules, by_head)):
        inside = dict.fromkeys(rule for head in sorted(circle) for rule in by_head.get(head, ()))
        if len(circle) > 1 and all(_counts_rounds(rule, circle) for rule in inside):
            copied.update(inside)
            read = circle & {need for rule in rules if rule not in inside for need in rule.needs}
            for number in range(1, _ROUNDS + 1):
                yield from (_of_round(rule, circle, number) for rule in inside if number == 1 or rule.needs & circle)
                yield from _gathered(sorted(read), number)
    yield from (rule for rule in rules if rule not in copied)


def _counts_rounds(rule: Rule, circle: set[Signature]) -> bool:
    """It either starts the first round, or concludes something from one round for that one or the next."""
    rounds = [(one.role, arguments[:1]) for one in rule.literals if one.signature in circle for arguments in one.pool]
    if rule.needs.isdisjoint(circle):
        return all(first == ("1",) for _, first in rounds)
    return any(one.signature in circle for one in required(rule)) and all(
        first == ("Round",) or (role, first) == ("head", ("Round + 1",)) for role, first in rounds
    )


def _of_round(rule: Rule, circle: set[Signature], number: int) -> Rule:
    def renamed(piece: str | Literal) -> str | Literal:
        if isinstance(piece, str) or piece.signature not in circle:
            return piece
        return piece._replace(name=f"_{piece.name}_{min(number + (piece.pool[0][0] == 'Round + 1'), _ROUNDS)}")

    return replace(rule, pieces=tuple(map(renamed, rule.pieces)))


def _gathered(predicates: Iterable[Signature], number: int) -> Iterator[Rule]:
    for name, arity in predicates:
        arguments = ",".join(variables(arity))
        yield parse_rule(f"{name}({arguments}) :- _{name}_{number}({arguments}).", "", 0)
