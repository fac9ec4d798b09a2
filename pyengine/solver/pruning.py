"""Leaving out the rules that cannot fire on the boards at hand. clingo spends as long on those as on the others.

Each argument of each predicate is a slot, and all that is tracked is which names can stand at the front of it: the
first slot of `zone(7)` holds `zone`. Negative conditions and comparisons are taken to hold. So a rule that is left out
could not have fired, and the answer is the same.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias

from pyengine.solver.syntax import Literal, Rule, Signature
from pyengine.solver.terms import Atom, as_atom

Slot: TypeAlias = tuple[Signature, int]  # place 0 stands for the predicate itself
Sign: TypeAlias = tuple[Slot, str]  # a name that can stand there

_ANY = "*"
_NAMED = re.compile(r"\s*([a-z]\w*)(?:\([^;]*\))?\s*")


def signs_of(fact: Atom) -> Iterator[Sign]:
    signature = fact[0], len(fact) - 1
    yield (signature, 0), _ANY
    for place, argument in enumerate(fact[1:], 1):
        if not isinstance(argument, int):
            yield (signature, place), as_atom(argument)[0]


def required(rule: Rule) -> list[Literal]:
    """The atoms that must hold for it to fire. One that stands before a colon need not."""
    return [
        piece
        for piece, after in pairwise(rule.pieces)
        if not isinstance(piece, str) and piece.role == "positive" and not str(after).lstrip().startswith(":")
    ]


class Pruner:
    def __init__(self, rules: Sequence[Rule]) -> None:
        self._rules = rules
        self._needs: list[int] = []  # by rule, how many
        self._waiting: dict[Slot, dict[str, list[tuple[int, int]]]] = defaultdict(lambda: defaultdict(list))
        self._yields: dict[int, tuple[list[Sign], list[tuple[Slot, Slot]]]] = {}
        for index, rule in enumerate(rules):
            needs = [need for literal in required(rule) for need in _needs(literal)]
            self._needs.append(len(needs))
            for number, (slot, names) in enumerate(needs):
                for name in names:
                    self._waiting[slot][name].append((index, number))

    def live(self, given: Iterable[Sign]) -> list[int]:
        """The indexes of the rules that may fire."""
        missing, met = self._needs.copy(), set()
        found: dict[Slot, set[str]] = defaultdict(set)
        flows: dict[Slot, list[Slot]] = defaultdict(list)
        news, ready = list(given), [index for index, count in enumerate(missing) if not count]
        while news or ready:
            while ready:
                signs, copies = self._yield(ready.pop())
                news += signs
                for source, target in copies:
                    flows[source].append(target)
                    news += ((target, name) for name in found[source])
            while news:
                slot, name = news.pop()
                if name not in found[slot]:
                    found[slot].add(name)
                    news += ((target, name) for target in flows.get(slot, ()))
                    for need in self._met_by(slot, name):
                        if need not in met:
                            met.add(need)
                            missing[need[0]] -= 1
                            ready += () if missing[need[0]] else need[:1]
        return [index for index, count in enumerate(missing) if not count]

    def _met_by(self, slot: Slot, name: str) -> Iterable[tuple[int, int]]:
        if (waiting := self._waiting.get(slot)) is None:
            return ()
        return [need for needs in waiting.values() for need in needs] if name == _ANY else waiting.get(name, ())

    def _yield(self, index: int) -> tuple[list[Sign], list[tuple[Slot, Slot]]]:
        if index not in self._yields:
            self._yields[index] = _conclusions(self._rules[index])
        return self._yields[index]


def _needs(literal: Literal) -> Iterator[tuple[Slot, tuple[str, ...]]]:
    """Slots, each with the names of which it must hold one."""
    if len(set(map(len, literal.pool))) > 1:
        return
    signature = literal.signature
    yield (signature, 0), (_ANY,)
    for place, arguments in enumerate(zip(*literal.pool, strict=True), 1):
        if _ANY not in (names := tuple(name for argument in arguments for name in _names(argument))):
            yield (signature, place), names


def _conclusions(rule: Rule) -> tuple[list[Sign], list[tuple[Slot, Slot]]]:
    """What a rule's head adds by itself, and from which slots its variables carry names into which."""
    sources: dict[str, Slot] = {}
    for literal in required(rule):
        if len(literal.pool) == 1:
            for place, argument in enumerate(literal.pool[0], 1):
                if argument.isidentifier() and argument[0].isupper():
                    sources.setdefault(argument, (literal.signature, place))
    signs: list[Sign] = []
    copies = []
    for literal in (literal for literal in rule.literals if literal.role == "head"):
        for arguments in literal.pool:
            signature = literal.name, len(arguments)
            signs.append(((signature, 0), _ANY))
            for place, argument in enumerate(arguments, 1):
                if argument in sources:
                    copies.append((sources[argument], (signature, place)))
                else:
                    signs += (((signature, place), name) for name in _names(argument))
    return signs, copies


@lru_cache(maxsize=1 << 12)
def _names(argument: str) -> tuple[str, ...]:
    """One name for a plain term, several for a pool such as `(hand; library)`, and any for the rest."""
    pooled = argument.startswith("(") and argument.endswith(")")
    found = [_NAMED.fullmatch(part) for part in (argument[1:-1].split(";") if pooled else [argument])]
    whole = all(part and part[0].count("(") == part[0].count(")") and "," not in part[0] * pooled for part in found)
    return tuple(part[1] for part in found if part) if whole else (_ANY,)
