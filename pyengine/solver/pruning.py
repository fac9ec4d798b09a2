"""Leaving out the rules that cannot fire on the boards at hand. clingo spends as long on those as on the others.

Each argument of each predicate is a slot, and all that is tracked is which names can stand at the front of it: the
first slot of `zone(7)` holds `zone`. Negative conditions and comparisons are taken to hold. So a rule that is left out
could not have fired, and the answer is the same.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import chain
from typing import TypeAlias

from pyengine.solver.rules import components
from pyengine.solver.syntax import Literal, Rule, Signature
from pyengine.solver.terms import Atom, as_atom

Slot: TypeAlias = tuple[Signature, int]  # place 0 stands for the predicate itself
Sign: TypeAlias = tuple[Slot, str]  # a name that can stand there

ANY = "*"
_NAMED = re.compile(r"\s*([a-z]\w*)(?:\([^;]*\))?\s*")


def signs_of(fact: Atom) -> Iterator[Sign]:
    signature = fact[0], len(fact) - 1
    yield (signature, 0), ANY
    for place, argument in enumerate(fact[1:], 1):
        if not isinstance(argument, int):
            yield (signature, place), as_atom(argument)[0]


def required(rule: Rule) -> list[Literal]:
    """The atoms that must hold for it to fire. One that stands before a colon need not."""
    pairs = zip(rule.literals, rule.pieces[2::2], strict=True)
    return [one for one, after in pairs if one.role == "positive" and str(after).lstrip()[:1] != ":"]


class _Pattern:
    """What one rule asks of the slots, and adds to them."""

    def __init__(self, rule: Rule) -> None:
        self.rule, self._required = rule, required(rule)
        self.predicates = {
            (name, len(pool[0])) for name, pool, _ in self._required if len(pool) == 1 or len(set(map(len, pool))) == 1
        }

    @cached_property
    def needs(self) -> list[tuple[Slot, tuple[str, ...]]]:
        return [need for literal in self._required for need in _needs(literal)]

    @cached_property
    def conclusions(self) -> tuple[list[Sign], list[tuple[Slot, Slot]]]:
        return _conclusions(self.rule, self._required)


_pattern = lru_cache(maxsize=1 << 13)(_Pattern)
_Numbered: TypeAlias = tuple[int, _Pattern]


class Pruner:
    """It sorts the rules into a layer for each group of goals, and a last one for the rest."""

    def __init__(self, rules: Sequence[Rule], goals: Sequence[Sequence[Signature]] = ()) -> None:
        numbered = list(enumerate(map(_pattern, rules)))
        by_head = defaultdict(list)
        for one in numbered:
            for head in one[1].rule.heads:
                by_head[head].append(one)
        self.layers: list[list[tuple[list[_Numbered], bool]]] = []  # each group of rules, and whether it is a circle
        order, reached = components(rules, chain(*goals, by_head)), set[Signature]()
        for group in (*goals, by_head):
            self.layers.append([([], False)])
            missing = set(group) - reached
            while missing:
                reached.update(component := next(order))
                missing.difference_update(component)
                patterns = [pattern for head in component for pattern in by_head.get(head, ())]
                if any(not pattern.rule.needs.isdisjoint(component) for _, pattern in patterns):
                    self.layers[-1] += (patterns, True), ([], False)
                else:
                    self.layers[-1][-1][0].extend(patterns)
        self.layers[-1][-1][0].extend(one for one in numbered if not one[1].rule.heads)

    def circles(self) -> list[list[int]]:
        """The indexes of each group of rules that depend on each other."""
        return [[index for index, _ in group] for layer in self.layers for group, is_circle in layer if is_circle]

    def live(self, given: Iterable[Sign]) -> list[int]:
        """The indexes of the rules that may fire."""
        reach = Reach(self, given)
        return sorted({index for _ in self.layers for index in reach.next_layer()})


class Reach:
    """What may hold on some boards, worked out a layer at a time."""

    def __init__(self, pruner: Pruner, given: Iterable[Sign]) -> None:
        self._layers = iter(pruner.layers)
        self._names: dict[Slot, set[str]] = defaultdict(set)
        self.predicates: set[Signature] = set()
        self._add(given)

    def next_layer(self) -> list[int]:
        """The indexes of its rules that may fire."""
        live: list[int] = []
        for patterns, is_circle in next(self._layers):
            size, found = -1, self._follow(patterns)
            while is_circle and found and size != (size := self._size(found)):
                found = self._follow(patterns)
            live += (index for index, _ in found)
        return live

    def rule_out(self, predicate: Signature) -> None:
        """For one that has turned out to hold nowhere."""
        self.predicates.discard(predicate)

    def narrow(self, predicate: Signature, signs: Iterable[Sign]) -> None:
        """For one whose atoms have become known."""
        for place in range(predicate[1] + 1):
            self._names.pop((predicate, place), None)
        self.rule_out(predicate)
        self._add(signs)

    def _add(self, signs: Iterable[Sign]) -> None:
        for slot, name in signs:
            self._names[slot].add(name)
            self.predicates.add(slot[0])

    def _follow(self, patterns: list[_Numbered]) -> list[_Numbered]:
        names, predicates, found = self._names, self.predicates, []
        for index, pattern in patterns:
            if pattern.predicates <= predicates:
                for slot, wanted in pattern.needs:
                    if names[slot].isdisjoint(wanted):
                        break
                else:
                    found.append((index, pattern))
                    signs, copies = pattern.conclusions
                    for slot, name in signs:
                        names[slot].add(name)
                        predicates.add(slot[0])
                    for source, target in copies:
                        names[target] |= names[source]
        return found

    def _size(self, patterns: list[_Numbered]) -> int:
        """It grows whenever these rules have added anything."""
        targets = (target for _, pattern in patterns for _, target in pattern.conclusions[1])
        return len(patterns) + sum(len(self._names[target]) for target in targets)


def _needs(literal: Literal) -> Iterator[tuple[Slot, tuple[str, ...]]]:
    """Slots, each with the names of which it must hold one."""
    if len(set(map(len, literal.pool))) > 1:
        return
    signature = literal.signature
    for place, arguments in enumerate(zip(*literal.pool, strict=True), 1):
        if ANY not in (names := tuple(name for argument in arguments for name in front_names(argument))):
            yield (signature, place), (*names, ANY)


def _conclusions(rule: Rule, conditions: list[Literal]) -> tuple[list[Sign], list[tuple[Slot, Slot]]]:
    """What a rule's head adds by itself, and from which slots its variables carry names into which."""
    sources: dict[str, Slot] = {}
    for literal in conditions:
        if len(literal.pool) == 1:
            for place, argument in enumerate(literal.pool[0], 1):
                if argument.isidentifier() and argument[0].isupper():
                    sources.setdefault(argument, (literal.signature, place))
    signs: list[Sign] = []
    copies = []
    for literal in (literal for literal in rule.literals if literal.role == "head"):
        for arguments in literal.pool:
            signature = literal.name, len(arguments)
            signs.append(((signature, 0), ANY))
            for place, argument in enumerate(arguments, 1):
                if argument in sources:
                    copies.append((sources[argument], (signature, place)))
                else:
                    signs += (((signature, place), name) for name in front_names(argument))
    return signs, copies


@lru_cache(maxsize=1 << 12)
def front_names(argument: str) -> tuple[str, ...]:
    """One name for a plain term, several for a pool such as `(hand; library)`, and any for the rest."""
    pooled = argument.startswith("(") and argument.endswith(")")
    found = [_NAMED.fullmatch(part) for part in (argument[1:-1].split(";") if pooled else [argument])]
    whole = all(part and part[0].count("(") == part[0].count(")") and "," not in part[0] * pooled for part in found)
    return tuple(part[1] for part in found if part) if whole else (ANY,)
