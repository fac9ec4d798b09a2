"""Takes typed values out of a tree, or out of plain Python data, and gathers every fault on the way.

A method that finds a fault records it and returns None, or nothing, so that reading goes on.
"""

import datetime
import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence

from pyengine import limits
from pyengine.errors import Fault, InputError
from pyengine.files.hints import fold, hint, quote
from pyengine.files.tree import Text, line_of

_NULLS = frozenset(("", "~", "null", "Null", "NULL"))
_TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


def _shape(node: object) -> str:
    if isinstance(node, Mapping):
        return "a mapping"
    if isinstance(node, str):
        return quote(node) if node else "nothing"
    return "a list" if isinstance(node, list | tuple) else "nothing" if node is None else f"a {type(node).__name__}"


class Checker:
    def __init__(self, file: str | None = None) -> None:
        self.file = file
        self.faults: list[Fault] = []
        self.path: tuple[str | int, ...] = ()  # to the field that is being read

    def inside(self, part: str | int) -> "Checker":
        """For a `with` block, in which faults belong to that key or place of the present field."""
        self.path += (part,)
        return self

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_: object) -> None:
        self.path = self.path[:-1]

    def fault(self, message: str, at: object = None, *within: str | int) -> None:
        """`at` is the node at fault, or anything else that has a `line`."""
        self.faults.append(Fault(message, self.file, line_of(at), (*self.path, *within)))
        if len(self.faults) >= limits.FAULTS:
            raise InputError([*self._sorted(), Fault(f"stopped at the limit of {limits.FAULTS} faults", self.file)])

    def finish(self) -> None:
        """Raise the faults, if there are any."""
        if self.faults:
            raise InputError(self._sorted())

    def _sorted(self) -> list[Fault]:
        return sorted(dict.fromkeys(self.faults), key=lambda fault: fault.line or 0)

    def is_null(self, node: object) -> bool:
        return node is None or (type(node) is Text and node.plain and node in _NULLS)

    def text(self, node: object, what: str) -> str | None:
        """Any scalar, trimmed, with its accents composed."""
        if isinstance(node, str):
            if node.isascii():
                return str(node).strip()
            if not re.search("[\ud800-\udfff]", node):
                return unicodedata.normalize("NFC", str(node)).strip()
            self.fault(f"{what} holds half of a surrogate pair, which is no character", node)
        elif isinstance(node, bool):
            return str(node).lower()
        elif isinstance(node, float | datetime.date) or (isinstance(node, int) and node.bit_length() < 1000):
            return str(node)
        else:
            advice = "; text that holds ': ' or starts with a bracket needs quotes" if line_of(node) else ""
            self.fault(f"{what} must be text, not {_shape(node)}{advice}", node)
        return None

    def name(self, node: object, what: str) -> str | None:
        """Text that is not empty."""
        text = self.text(node, what)
        if text == "":
            self.fault(f"{what} is empty", node)
        return text or None

    def keyword(self, node: object, words: Collection[str], what: str) -> str | None:
        """One of `words`, in any letter case, and with spaces or hyphens for underscores."""
        if isinstance(node, str) and node in words:
            return str(node)
        text = self.name(node, what)
        if text is None:
            return None
        if (word := fold(text)) in words:
            return word
        self.fault(f"{quote(text)} is not valid as {what}{hint(word, words)}", node)
        return None

    def flag(self, node: object, what: str) -> bool | None:
        word = self.keyword(node, _TRUTHS, what)
        return None if word is None else _TRUTHS[word]

    def count(self, node: object, what: str, least: int = 1) -> int | None:
        """A whole number."""
        text = self.text(node, what)
        if text is None:
            return None
        if re.fullmatch(r"[+-]?\d{1,18}(\.0+)?", text) and (number := int(text.partition(".")[0])) >= least:
            return number
        self.fault(f"{what} must be a whole number from {least} up, not {_shape(text)}", node)
        return None

    def items(self, node: object) -> Sequence[object]:
        """A list's items. A single value is a list of one."""
        if isinstance(node, list | tuple):
            return node
        return () if self.is_null(node) else (node,)

    def mapping(self, node: object, what: str) -> Mapping[object, object]:
        """Null is an empty mapping."""
        if isinstance(node, dict | Mapping):
            return node
        if not self.is_null(node):
            self.fault(f"{what} must be a mapping of `key: value`, not {_shape(node)}", node)
        return {}

    def keys(self, node: object, known: Collection[str], what: str) -> dict[str, object]:
        """A mapping's values by the plain spelling of their keys, each of which must be `known`."""
        found: dict[str, object] = {}
        for key, value in self.mapping(node, what).items():
            if (word := str(key) if key in known else None) is None:
                with self.inside(str(key)):
                    word = self.keyword(key, known, f"a key of {what}")
            if word in found:
                self.fault(f"{quote(word)} is given twice", key, word)
            elif word:
                found[word] = value
        return found
