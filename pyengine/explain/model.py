"""Checking a rule's conditions against one answer set. A pattern is a term that may hold variables."""

import operator
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeAlias

from pyengine.solver.justify_rules import (
    ANY,
    RANGE,
    Aggregate,
    Condition,
    Formula,
    Holds,
    Relation,
    Variable,
    calculated,
    ordered,
)
from pyengine.solver.syntax import Signature
from pyengine.solver.terms import Atom, Term

Bindings: TypeAlias = Mapping[str, Any]

_ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def signature(atom: Atom) -> Signature:
    return atom[0], len(atom) - 1


def filled(pattern: Any, bindings: Bindings) -> Any:
    """With each variable's value, or ANY if it has none."""
    if isinstance(pattern, Variable):
        return bindings.get(pattern.name, ANY)
    return tuple([filled(part, bindings) for part in pattern]) if isinstance(pattern, tuple) else pattern


def parts(term: Any) -> Iterator[Any]:
    """Its numbers, constants and variables."""
    if isinstance(term, tuple | Formula):
        for part in term[1:] if isinstance(term, tuple) else term.operands:
            yield from parts(part)
    else:
        yield term


def is_ground(term: Any) -> bool:
    return all(map(is_ground, term)) if isinstance(term, tuple) else term is not ANY


def is_bound(pattern: Any, bindings: Bindings) -> bool:
    named = (part for part in parts(pattern) if isinstance(part, Variable) and part is not ANY)
    return all(is_ground(bindings.get(variable.name, ANY)) for variable in named)


def match(pattern: Any, term: Any, bindings: Bindings) -> Bindings | None:
    """The bindings that make the two alike. ANY in either fits everything."""
    if pattern is ANY or term is ANY:
        return bindings
    if isinstance(pattern, Variable):
        known = bindings.get(pattern.name, ANY)
        if known == term:
            return bindings
        if match(known, term, {}) is None:
            return None
        return {**bindings, pattern.name: term if is_ground(term) or known is ANY else known}
    if not isinstance(pattern, tuple):
        return bindings if pattern == term else None
    if not isinstance(term, tuple) or len(term) != len(pattern):
        return None
    for one, other in zip(pattern, term, strict=True):
        if (found := match(one, other, bindings)) is None:
            return None
        bindings = found
    return bindings


class Model:
    def __init__(self, atoms: Iterable[Atom]) -> None:
        self.atoms = frozenset(atoms)
        self._by_signature: dict[Signature, list[Atom]] = defaultdict(list)
        for atom in self.atoms:
            self._by_signature[signature(atom)].append(atom)
        self._indexes: dict[tuple[Signature, int], dict[Term, list[Atom]]] = {}

    def find(self, pattern: Atom) -> list[Atom]:
        """The atoms that fit a pattern whose only variable is ANY, always in the same order."""
        if is_ground(pattern):
            return [pattern] if pattern in self.atoms else []
        place = next((place for place in range(1, len(pattern)) if is_ground(pattern[place])), 0)
        near = self._index(signature(pattern), place).get(pattern[place], ())
        return [atom for atom in near if match(pattern, atom, {}) is not None]

    def _index(self, kind: Signature, place: int) -> dict[Term, list[Atom]]:
        if (kind, place) not in self._indexes:
            index = self._indexes[kind, place] = {}
            for atom in sorted(self._by_signature[kind], key=str):
                index.setdefault(atom[place], []).append(atom)
        return self._indexes[kind, place]

    def solutions(self, body: Sequence[Condition], bindings: Bindings) -> Iterator[Bindings]:
        """Each way for all the conditions to hold."""
        if not body:
            yield bindings
        elif (place := next_condition(body, bindings)) is not None:
            rest = (*body[:place], *body[place + 1 :])
            for found in self.satisfy(body[place], bindings):
                yield from self.solutions(rest, found)

    def satisfy(self, condition: Condition, bindings: Bindings) -> list[Bindings]:
        found: Iterable[Bindings | None]
        if isinstance(condition, Holds):
            found = (match(condition.atom, atom, bindings) for atom in self.find(filled(condition.atom, bindings)))
        elif isinstance(condition, Relation):
            found = _compared(condition, bindings)
        else:
            found = [self._aggregated(condition, bindings)]
        ways = [one for one in found if one is not None]
        return ([] if ways else [bindings]) if condition.negated else ways

    def _aggregated(self, aggregate: Aggregate, bindings: Bindings) -> Bindings | None:
        counted = {filled(terms, way) for terms, body in aggregate.elements for way in self.solutions(body, bindings)}
        weights = [terms[0] for terms in counted if terms]
        result: Term
        if aggregate.function == "count":
            result = len(counted)
        elif aggregate.function == "min":
            result = min(weights, key=ordered, default="#sup")
        elif aggregate.function == "max":
            result = max(weights, key=ordered, default="#inf")
        else:
            result = sum(w for w in weights if isinstance(w, int) and (w > 0 or aggregate.function == "sum"))
        for sign, bound in aggregate.bounds:
            if not (ways := self.satisfy(Relation(result, sign, bound), bindings)):
                return None
            bindings = ways[0]
        return bindings


def next_condition(body: Sequence[Condition], bindings: Bindings) -> int | None:
    """The place of the cheapest condition that can be checked now."""
    costs = [(cost, place) for place, one in enumerate(body) if (cost := _cost(one, bindings)) is not None]
    return min(costs)[1] if costs else None


def _cost(condition: Condition, bindings: Bindings) -> int | None:
    if isinstance(condition, Relation):
        known = [is_bound(side, bindings) for side in (condition.left, condition.right)]
        assigns = condition.operator == "=" and not condition.negated and not isinstance(condition.right, Formula)
        return 0 if all(known) or (assigns and any(known)) or (condition.operator == "=" and known[1]) else None
    if isinstance(condition, Aggregate):
        return 3 if all(sign == "=" or is_bound(bound, bindings) for sign, bound in condition.bounds) else None
    if is_bound(condition.atom, bindings):
        return 0
    if condition.negated:
        return None
    return 1 if any(isinstance(part, Variable) and part.name in bindings for part in parts(condition.atom)) else 2


def _compared(comparison: Relation, bindings: Bindings) -> list[Bindings | None]:
    left, sign, right, _ = comparison
    if sign == "=":
        pattern, known = (left, right) if is_bound(right, bindings) else (right, left)
        return [match(pattern, value, bindings) for value in _values(known, bindings)]
    one, other = filled(left, bindings), filled(right, bindings)
    return [bindings] if (one != other if sign == "!=" else _ORDER[sign](ordered(one), ordered(other))) else []


def _values(term: Any, bindings: Bindings) -> Iterable[Term]:
    if not isinstance(term, Formula):
        return [filled(term, bindings)]
    operands = filled(term.operands, bindings)
    if term.form == RANGE:
        return range(operands[0], operands[1] + 1) if all(isinstance(end, int) for end in operands) else ()
    return () if (value := calculated(term.form, operands)) is None else [value]
