"""Finds the best parse of some words under the grammar in `grammar/`.

lark reads the grammar. Its own lexers give a word one terminal, and here a word can be several ("counter", "target").
So the rules are matched top down with a memo, which means that none may be left-recursive. A literal may be several
words. Of two parses, the one that leaves fewer words to the catch-all terminals wins, then the earlier rule.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from lark import Lark
from lark.grammar import Rule

from pyengine.oracle.words import Words, readings

STARTS = ["sentence", "head", "intervening", "costs"]
_PENALTY = {"DETAIL": 1, "WORD": 1, "REST": 100}


@dataclass(frozen=True, slots=True, eq=False)
class Node:
    """A phrase: the name of its rule or terminal, its named parts, and all of its words."""

    name: str
    parts: tuple["Node", ...]
    words: Words

    def part(self, *names: str) -> "Node | None":
        return next((part for part in self.parts if part.name in names), None)

    def says(self, *words: str) -> bool:
        return any(word in self.words for word in words)

    def walk(self) -> Iterator["Node"]:
        yield self
        for part in self.parts:
            yield from part.walk()

    @property
    def text(self) -> str:
        return " ".join(self.words)


@dataclass(slots=True)
class _Fork:
    """The rules of one symbol, with their common beginnings merged."""

    terminals: dict[str, "_Fork"] = field(default_factory=dict)
    symbols: dict[str, "_Fork"] = field(default_factory=dict)
    rule: Rule | None = None


@cache
def _grammar() -> tuple[dict[str, _Fork], dict[str, set[str]]]:
    """Each symbol's rules, and the terminals that it can begin with."""
    files = sorted((Path(__file__).parent / "grammar").glob("*.lark"))
    lark = Lark("\n".join(file.read_text("utf-8") for file in files), start=STARTS, parser=None, lexer="basic")
    literals = {terminal.name: terminal.pattern.value.split() for terminal in lark.terminals}
    forks: dict[str, _Fork] = {}
    for rule in lark.rules:
        fork = forks.setdefault(str(rule.origin.name), _Fork())
        for symbol in rule.expansion:
            for key in literals.get(symbol.name, [str(symbol.name)]):
                fork = (fork.terminals if symbol.is_term else fork.symbols).setdefault(key, _Fork())
        fork.rule = fork.rule or rule

    @cache
    def first(symbol: str) -> set[str]:
        return set(forks[symbol].terminals).union(*map(first, forks[symbol].symbols))

    return forks, {symbol: first(symbol) for symbol in forks}


# A match is its penalty, its rule's place in the grammar, its rule, and the (symbol, start, end) of each part
_Match = tuple[int, int, Any, tuple[tuple[str, int, int], ...]]


class _Chart:
    def __init__(self, words: Words) -> None:
        self.words = words
        self.readings = [*map(readings, words, ("", *words)), ()]
        self.forks, self.first = _grammar()
        self.memo: dict[tuple[str, int], dict[int, _Match]] = {}

    def matches(self, symbol: str, start: int) -> dict[int, _Match]:
        """The best match for each end, longest first."""
        if (found := self.memo.get((symbol, start))) is None:
            found = {}
            self._follow(self.forks[symbol], start, 0, (), found)
            found = self.memo[symbol, start] = dict(sorted(found.items(), reverse=True))
        return found

    def _follow(self, fork: _Fork, at: int, penalty: int, parts: Any, found: dict[int, _Match]) -> None:
        if fork.rule and (at not in found or (penalty, fork.rule.order) < found[at][:2]):
            found[at] = (penalty, fork.rule.order, fork.rule, parts)
        here = self.readings[at]
        for reading in here:
            if onward := fork.terminals.get(reading):
                named = (*parts, (reading, at, at + 1)) if reading.isupper() else parts
                self._follow(onward, at + 1, penalty + _PENALTY.get(reading, 0), named, found)
        for symbol, onward in fork.symbols.items():
            if not self.first[symbol].isdisjoint(here):
                for end, match in self.matches(symbol, at).items():
                    self._follow(onward, end, penalty + match[0], (*parts, (symbol, at, end)), found)

    def nodes(self, symbol: str, start: int, end: int) -> tuple[Node, ...]:
        if symbol.isupper():
            return (Node(symbol, (), self.words[start:end]),)
        _, _, rule, spans = self.memo[symbol, start][end]
        parts = tuple(node for span in spans for node in self.nodes(*span))
        if symbol.startswith("_") or (rule.options.expand1 and not rule.alias and len(parts) == 1):
            return parts
        return (Node(str(rule.alias or symbol), parts, self.words[start:end]),)


LONGEST = 120  # words in a sentence; the matcher recurses on each


@lru_cache(maxsize=4096)
def parse(symbol: str, words: Words) -> Node | None:
    """All of the words as that symbol, or None."""
    if len(words) > LONGEST:
        return None
    chart = _Chart(words)
    return chart.nodes(symbol, 0, len(words))[0] if len(words) in chart.matches(symbol, 0) else None


def parse_opening(symbol: str, words: Words) -> Node | None:
    """The longest opening of the words that is that symbol."""
    chart = _Chart(words[:LONGEST])
    return next((chart.nodes(symbol, 0, end)[0] for end in chart.matches(symbol, 0)), None)
