"""How many instances users' rules stand for, reckoned beforehand, since grounding cannot be interrupted.

The reckoning follows what the rules themselves spell out: facts, ranges, arithmetic, and joins of those. Whatever comes
from the board counts as one value, and each variable is taken at its largest.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from math import prod
from typing import Any

from pyengine.errors import Fault
from pyengine.limits import RULE_INSTANCES
from pyengine.solver.justify_rules import (
    RANGE,
    Aggregate,
    Condition,
    Formula,
    Holds,
    Relation,
    Variable,
    calculated,
    inferences,
)
from pyengine.solver.rules import upstream
from pyengine.solver.syntax import Rule, Signature


def oversized(rules: Sequence[Rule]) -> Iterator[Fault]:
    below = cache(lambda needs: len(upstream(rules, needs)))
    reckoning, total = _Reckoning(), 0.0
    for rule in sorted(rules, key=lambda rule: below(frozenset(rule.needs))):
        total += sum(reckoning.add(one.head, one.body) for one in inferences(rule))
        if total > RULE_INSTANCES:
            message = f"with this rule, the ranges and joins pass the limit of {RULE_INSTANCES:,} instances"
            yield Fault(message, rule.path, rule.line)
            return


def _leaves(term: Any) -> list[Any]:
    parts = term.operands if isinstance(term, Formula) else term[1:] if isinstance(term, tuple) else None
    return [term] if parts is None else [leaf for part in parts for leaf in _leaves(part)]


def _variables(term: Any) -> set[Variable]:
    return {leaf for leaf in _leaves(term) if isinstance(leaf, Variable)}


def _largest(term: Any, values: dict[Variable, int]) -> int:
    numbers = (values.get(leaf, leaf) for leaf in _leaves(term))
    return max((number for number in numbers if isinstance(number, int)), key=abs, default=1)


class _Reckoning:
    def __init__(self) -> None:
        self.atoms: Counter[Signature] = Counter()
        self.largest: dict[tuple[Signature, int], int] = {}  # in each place of each predicate

    def add(self, head: tuple[Any, ...], body: Sequence[Condition]) -> float:
        values: dict[Variable, int] = {}
        spread, inner = self.spread(body, values)
        ways, signature = prod(spread.values()), (head[0], len(head) - 1)
        self.atoms[signature] += round(min(ways, prod(spread.get(v, ways) for v in _variables(head)), 1e18))
        for place, term in enumerate(head[1:]):
            self.largest[signature, place] = max(
                self.largest.get((signature, place), 1), _largest(term, values), key=abs
            )
        return ways * inner

    def spread(self, body: Sequence[Condition], values: dict[Variable, int]) -> tuple[dict[Variable, float], float]:
        """How many values each new variable takes, unless an equation fixes it, and what the aggregates multiply by."""
        spread: dict[Variable, float] = {}
        for atom in (one.atom for one in body if isinstance(one, Holds) and not one.negated):
            signature, new = (atom[0], len(atom) - 1), _variables(atom) - (values.keys() - spread.keys())
            for place, term in enumerate(atom[1:]):
                for variable in _variables(term) & new:
                    share = max(1, self.atoms[signature]) ** (1 / len(_variables(atom)))
                    spread[variable] = min(share, spread.get(variable, share))
                    values[variable] = self.largest.get((signature, place), 1)
        inner = 1.0
        for aggregate in (one for one in body if isinstance(one, Aggregate)):
            elements = [
                (terms, self.spread(given, local := values.copy()), local) for terms, given in aggregate.elements
            ]
            count = sum(prod(found.values()) for _, (found, _), _ in elements)
            most = max((_largest(("", *terms), local) for terms, _, local in elements), default=1)
            result = most if aggregate.function in ("min", "max") else round(min(count, 1e9))
            values |= {
                v: result for sign, term in aggregate.bounds if sign == "=" for v in _variables(term) - values.keys()
            }
            inner = max(inner, count)
        comparisons = [one for one in body if isinstance(one, Relation)]
        equations = [(one.left, one.right) for one in comparisons if one.operator == "=" and not one.negated]
        equations += [(right, left) for left, right in equations]
        while ready := [
            (a, b) for a, b in equations if _variables(a) - values.keys() and _variables(b) <= values.keys()
        ]:
            left, right = ready[0]
            new, value = _variables(left) - values.keys(), _largest(right, values)
            if isinstance(right, Formula):
                operands = [_largest(operand, values) for operand in right.operands]
                if right.form == RANGE:
                    spread |= dict.fromkeys(new, abs(operands[1] - operands[0]) + 1.0)
                elif isinstance(result_of := calculated(right.form, operands), int):
                    value = result_of
            values |= dict.fromkeys(new, value)
        compared = ("", *(side for one in comparisons for side in (one.left, one.right)))
        between = (
            _variables(compared) - values.keys() - {left for left, right in equations if isinstance(right, Formula)}
        )
        return spread | dict.fromkeys(between, abs(_largest(compared, values)) + 1.0), inner  # as in 0 < X < 9
