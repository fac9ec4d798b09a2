"""A document as dicts, lists and strings that know their lines. Scalars stay text until a reader gives them a type."""

from pyengine import limits
from pyengine.errors import Fault, InputError
from pyengine.files.hints import quote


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
    """Puts a tree together without recursion, within the limits. Repeated keys go to `faults`."""

    def __init__(self, file: str | None, faults: list[Fault]) -> None:
        self.file, self.faults = file, faults
        self.values = 0
        self.items = Seq()  # of the innermost open list or mapping; for a mapping, keys and values in turn
        self.outer: list[Seq] = []

    def refuse(self, message: str, line: int) -> InputError:
        return InputError(Fault(message, self.file, line))

    def scalar(self, value: str, plain: bool, line: int) -> None:
        text = Text(value)
        text.line, text.plain = line, plain
        self.items.append(text)
        self.values += 1
        if self.values > limits.VALUES:
            raise self._too_many(line)

    def open(self, line: int) -> None:
        self.check_depth(1, line)
        self.values += 1
        if self.values > limits.VALUES:
            raise self._too_many(line)
        self.outer.append(self.items)
        self.items = Seq()
        self.items.line = line

    def check_depth(self, more: int, line: int) -> None:
        if len(self.outer) + more > limits.NESTING:
            raise self.refuse(f"nesting is deeper than the limit of {limits.NESTING} levels", line)

    def close_list(self) -> None:
        items, self.items = self.items, self.outer.pop()
        self.items.append(items)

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
        return mapping

    def root(self) -> object:
        return self.items[0] if self.items else None

    def _too_many(self, line: int) -> InputError:
        return self.refuse(f"the document has more than the limit of {limits.VALUES:,} values", line)
