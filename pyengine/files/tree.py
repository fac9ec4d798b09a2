"""A document as dicts, lists and strings that know their lines. Scalars stay text until a reader gives them a type."""

from collections.abc import Callable
from typing import TypeAlias

from pyengine import limits
from pyengine.errors import Fault, InputError
from pyengine.files.hints import quote

Watch: TypeAlias = Callable[[str, int], str | None]  # a top-level key, its parts so far -> why they are too many

_LOOK_EVERY = 4_096  # values
_COUNT_AHEAD_AFTER = 50_000  # values


class Text(str):
    """`plain` is true where it was written without quotes, so that it may be a number, a truth value or null."""

    __slots__ = ("line", "plain")
    line: int
    plain: bool


class Map(dict[object, object]):
    __slots__ = ("line",)
    line: int


class Seq(list[object]):
    __slots__ = ("line",)
    line: int


def line_of(node: object) -> int | None:
    """None for plain Python data."""
    return getattr(node, "line", None)


class Builder:
    """Puts a tree together without recursion, within the limits. Repeated keys go to `faults`.

    Building is slow, so a document that is too large is refused as soon as that can be known: by `watch`, or by
    `count_ahead`, which a reader may set to a quick count of no more values than the whole document has.
    """

    def __init__(self, file: str | None, faults: list[Fault], watch: Watch | None = None) -> None:
        self.file, self.faults, self.watch = file, faults, watch
        self.count_ahead: Callable[[], int] | None = None
        self.values = 0  # a list or mapping is counted at its start and at its end
        self._next_look = min(_LOOK_EVERY, limits.VALUES)
        self.items = Seq()  # of the innermost open list or mapping; for a mapping, keys and values in turn
        self.outer: list[Seq] = []

    def refuse(self, message: str, line: int) -> InputError:
        return InputError(Fault(message, self.file, line))

    def scalar(self, value: str, plain: bool, line: int) -> None:
        text = Text(value)
        text.line, text.plain = line, plain
        self.items.append(text)
        self.values += 1
        if self.values > self._next_look:
            self._look(line)

    def open(self, line: int) -> None:
        self.check_depth(1, line)
        self.values += 1
        if self.values > self._next_look:
            self._look(line)
        self.outer.append(self.items)
        self.items = Seq()
        self.items.line = line

    def check_depth(self, more: int, line: int) -> None:
        if len(self.outer) + more > limits.NESTING:
            raise self.refuse(f"nesting is deeper than the limit of {limits.NESTING} levels", line)

    def close_list(self) -> None:
        items, self.items = self.items, self.outer.pop()
        self.items.append(items)
        self.values += 1

    def close_mapping(self) -> Map:
        items, self.items = self.items, self.outer.pop()
        mapping = Map()
        mapping.line = items.line
        pairs = iter(items)
        for key, value in zip(pairs, pairs, strict=True):
            if not isinstance(key, Text):
                raise self.refuse("a key must be text; put it in quotes", line_of(key) or items.line)
            if key not in mapping:
                mapping[key] = value
            elif len(self.faults) < limits.FAULTS:
                self.faults.append(Fault(f"{quote(key)} is given twice", self.file, key.line))
        self.items.append(mapping)
        self.values += 1
        return mapping

    def root(self) -> object:
        if not self.items:
            return None
        self._check_values(self.values, line_of(self.items[0]) or 1)
        return self.items[0]

    def _look(self, line: int) -> None:
        self._next_look = min(self.values + _LOOK_EVERY, limits.VALUES)
        self._check_values(self.values, line)
        if self.count_ahead and self.values > _COUNT_AHEAD_AFTER:
            count, self.count_ahead = self.count_ahead, None
            self._check_values(count(), [*self.outer, self.items][1].line)
        if self.watch and len(self.outer) > 1:
            top, entry = [*self.outer, self.items][1:3]
            if len(top) % 2 and isinstance(top[-1], Text) and (message := self.watch(top[-1], len(entry))):
                raise self.refuse(message, entry.line)

    def _check_values(self, count: int, line: int) -> None:
        if count > limits.VALUES:
            raise self.refuse(f"the document has more than the limit of {limits.VALUES:,} values", line)
