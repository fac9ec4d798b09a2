"""YAML text to a tree. It is built from the parser's events, as the library's composer recurses without limit."""

import io
import re
import time
from typing import Any

import yaml

from pyengine import limits
from pyengine.files.hints import quote
from pyengine.files.tree import Builder, Map, Text

_PARSER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_COUNTING_SECONDS = 5
_STANDARD_TAG = "tag:yaml.org,2002:"
_TAGS = {f"{_STANDARD_TAG}{name}" for name in ("str", "int", "float", "bool", "null", "map", "seq")}
_ADVICE = {
    "mapping values are not allowed": "text that holds ': ' needs quotes, and keys of one mapping the same indentation",
    "expected <document start>": "put `---` between documents; if this is JSON Lines, rename the file to end in .jsonl",
    "cannot start any token": "text that starts with this character needs quotes",
    "did not find expected key": "check the indentation and the quotes",
    "did not find expected ','": "a bracket is not closed, or a name that holds punctuation needs quotes",
}


def yaml_tree(text: str, first_line: int, builder: Builder) -> object:
    if not text.isascii():  # spaces pasted from a web page, or typed in Japanese
        text = re.sub("(?m)^[ \xa0\u3000]+", lambda found: " " * len(found[0]), text.replace("\xa0", " "))
    if len(text) > limits.VALUES and hasattr(_PARSER, "raw_parse"):
        builder.count_ahead = lambda: _count(text)
    try:
        _Composer(builder, first_line).compose(_PARSER(text))
    except yaml.MarkedYAMLError as error:
        message, line = _explained(error, text, first_line)
        if "nesting depth" in message:  # the scanner looks ahead, and may reach a limit of its own first
            builder.check_depth(limits.NESTING + 1, line)
        raise builder.refuse(message, line) from None
    except yaml.reader.ReaderError as error:
        character = chr(error.character) if isinstance(error.character, int) else error.character
        line = first_line + text.count("\n", 0, max(text.find(character), 0))
        raise builder.refuse(f"the character U+{ord(character):04X} cannot stand in YAML text", line) from None
    return builder.root()


def _count(text: str) -> int:
    """The values, counted within libyaml, which raises its syntax errors as ever; or 0 if that takes too long."""
    try:
        return int(_PARSER(_Impatient(text.encode())).raw_parse()) - 4  # the stream and the document start and end
    except TimeoutError:
        return 0


class _Impatient(io.BytesIO):
    """Some versions of libyaml take quadratic time over deep nesting, and only their input can stop them."""

    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self._deadline = time.thread_time() + _COUNTING_SECONDS

    def read(self, size: int | None = -1) -> bytes:
        if time.thread_time() > self._deadline:
            raise TimeoutError
        return super().read(size)


def _explained(error: yaml.MarkedYAMLError, text: str, first_line: int) -> tuple[str, int]:
    lines = text.rstrip("\n").split("\n")
    index = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    message = f"not valid YAML: {error.problem}"
    if error.context and error.context_mark and error.context_mark.line < index:
        message += f" {error.context} that starts on line {first_line + error.context_mark.line}"
    advice = next((advice for cause, advice in _ADVICE.items() if cause in message), "")
    if re.match(r"[ -]*\t", lines[index]):
        advice = "indent with spaces, not tabs"
    return f"{message}; {advice}" if advice else message, first_line + index


def _height(node: object) -> int:
    children = node.values() if isinstance(node, dict) else node if isinstance(node, list) else None
    return 0 if children is None else 1 + max(map(_height, children), default=0)


class _Composer:
    def __init__(self, builder: Builder, first_line: int) -> None:
        self.builder, self.first_line = builder, first_line
        self.anchors: dict[str, tuple[object, int]] = {}  # each one's node, and how many values that holds
        self.aliased = 0

    def compose(self, parser: Any) -> None:
        builder = self.builder
        opened: list[tuple[str | None, int]] = []
        for event in iter(parser.get_event, None):
            kind, line = type(event), event.start_mark.line + self.first_line
            if kind is yaml.ScalarEvent:
                builder.scalar(event.value, self._plain(event, line) if event.tag else not event.style, line)
                if event.anchor:
                    self.anchors[event.anchor] = builder.items[-1], 1
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                if event.tag:
                    self._plain(event, line)
                opened.append((event.anchor, builder.values))
                builder.open(line)
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                if kind is yaml.SequenceEndEvent:
                    builder.close_list()
                elif "<<" in (mapping := builder.close_mapping()):
                    self._merge(mapping)
                anchor, before = opened.pop()
                if anchor:
                    self.anchors[anchor] = builder.items[-1], builder.values - before
            elif kind is yaml.AliasEvent:
                self._alias(event.anchor, line)
            elif kind is yaml.DocumentStartEvent and builder.items:
                raise builder.refuse("a second document starts here; put `---` on a line of its own", line)

    def _plain(self, event: Any, line: int) -> bool:
        if event.tag not in _TAGS:
            raise self.builder.refuse(f"{quote(event.tag)} reads as a YAML tag; put the text in quotes", line)
        return bool(event.tag != f"{_STANDARD_TAG}str")

    def _alias(self, anchor: str, line: int) -> None:
        if anchor not in self.anchors:
            message = f"the alias {quote('*' + anchor)} follows no finished anchor; if it is text, put it in quotes"
            raise self.builder.refuse(message, line)
        node, size = self.anchors[anchor]
        self.aliased += size
        if self.aliased > limits.ALIAS_VALUES:
            raise self.builder.refuse(f"aliases expand to more than the limit of {limits.ALIAS_VALUES:,} values", line)
        self.builder.check_depth(_height(node), line)
        self.builder.values += size
        self.builder.items.append(node)

    def _merge(self, mapping: Map) -> None:
        """`<<: *base` supplies the keys that the mapping lacks. Order gives effects their age, so it is as written.

        The merged keys stand where `<<` does, and one that the mapping overrides keeps its first place.
        """
        if not next(key for key in mapping if isinstance(key, Text) and key == "<<").plain:
            return
        written = dict(mapping)
        mapping.clear()
        for key, value in written.items():
            bases = [{key: value}] if key != "<<" else value if isinstance(value, list) else [value]
            for base in bases:
                if not isinstance(base, dict):
                    raise self.builder.refuse("`<<` merges a mapping, or a list of them", mapping.line)
                for name in base:
                    mapping.setdefault(name, written.get(name, base[name]))
