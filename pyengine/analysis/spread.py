"""How far a difference between two sets of rules could spread, going by the names at the front of arguments.

If they differ only in `happens(stays(...), ...)`, a rule that reads `happens(zone(...), ...)` sees nothing of it.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from pyengine.solver.pruning import ANY, front_names, required
from pyengine.solver.syntax import Literal, Rule, Signature


class Spread:
    """`rules` are all of one side's, and `differing` are those that only one side or the other has."""

    def __init__(self, rules: Sequence[Rule], differing: Iterable[Rule]) -> None:
        self.names: dict[Signature, list[set[str]]] = {}  # for each argument, of the atoms that may differ
        readers = defaultdict(list)
        for rule in rules:
            for need in rule.needs:
                readers[need].append(rule)
        grown = {head for rule in differing for head in self._conclude(rule, {})}
        while grown:
            for rule in readers[grown.pop()]:
                for literal in self._affected(rule):
                    grown |= self._conclude(rule, self._carried(rule, literal))

    def seen_by(self, rule: Rule) -> set[Signature]:
        """The predicates of which it reads an atom that may differ."""
        return {literal.signature for literal in self._affected(rule)}

    def _affected(self, rule: Rule) -> list[Literal]:
        read = (one for one in rule.literals if one.role != "head" and one.signature in self.names)
        return [one for one in read if any(all(map(_fits, some, self.names[one.signature])) for some in one.pool)]

    def _carried(self, rule: Rule, literal: Literal) -> dict[str, set[str]]:
        """The names that its variables have where it differs."""
        shared = _shared_variables(rule) if len(literal.pool) == 1 else ()
        pairs = zip(literal.pool[0], self.names[literal.signature], strict=True)
        return {one: names for one, names in pairs if one in shared}

    def _conclude(self, rule: Rule, carried: dict[str, set[str]]) -> set[Signature]:
        """Gives the heads that may now differ in more."""
        grown = set()
        for name, arguments in ((one.name, some) for one in rule.literals if one.role == "head" for some in one.pool):
            before = self.names.get(signature := (name, len(arguments)))
            names = [carried.get(argument, set(front_names(argument))) for argument in arguments]
            self.names[signature] = [old | new for old, new in zip(before or names, names, strict=True)]
            if self.names[signature] != before:
                grown.add(signature)
        return grown


def _shared_variables(rule: Rule) -> set[str]:
    """Those that stand for one thing all through it. Any other may have a namesake, as between two pairs of braces."""
    arguments = (one for literal in required(rule) if len(literal.pool) == 1 for one in literal.pool[0])
    return {one for one in arguments if one.isidentifier() and one[0].isupper()}


def _fits(argument: str, names: set[str]) -> bool:
    return ANY in (*names, *front_names(argument)) or not names.isdisjoint(front_names(argument))
