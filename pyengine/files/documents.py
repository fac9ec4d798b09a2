"""A file as a stream of raw documents, cut apart before they are parsed, so that a bad one spoils no other."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from os import PathLike, fspath
from typing import TextIO

from pyengine import limits
from pyengine.errors import Fault, InputError
from pyengine.files.encoding import opened, repaired, too_long
from pyengine.files.json_tree import DECODER, json_tree
from pyengine.files.tree import Builder, Watch
from pyengine.files.yaml_tree import yaml_tree

_MARKER = re.compile(r"^\ufeff?(?:---|\.\.\.)(?=\s|\Z)", re.MULTILINE)
_CONTENT = re.compile(r"^(?!%)[^\S\n]*+[^#\s]", re.MULTILINE)
_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)  # around text that was copied from a forum post
_JSON_LINES = ("jsonl", "ndjson")
_SPACE = re.compile(r"[ \t\n]*")


@dataclass(frozen=True, slots=True)
class Document:
    """Text that is not yet parsed, and where it starts. One that could not be read has a `fault` instead."""

    text: str
    file: str | None = None
    line: int = 1
    is_json: bool = False
    fault: Fault | None = None

    def tree(self, faults: list[Fault], watch: Watch | None = None) -> object:
        """Repeated keys are added to `faults`; anything worse is raised."""
        if self.fault:
            raise InputError(self.fault)
        text = repaired(self.text, self.file, self.line)
        return (json_tree if self.is_json else yaml_tree)(text, self.line, Builder(self.file, faults, watch))


def documents(path: str | PathLike[str]) -> Iterator[Document]:
    """At least one, and never an error: a file that is missing or empty gives one document with that fault."""
    try:
        with opened(path) as stream:
            yield from _at_least_one(stream, fspath(path))
    except InputError as error:
        yield Document("", fspath(path), fault=error.faults[0])


def documents_in(text: str, file: str | None = None) -> Iterator[Document]:
    return _at_least_one(io.StringIO(text.removeprefix("\ufeff"), newline=None), file)


def only_document(path: str | PathLike[str]) -> Document:
    first, *others = (document for document, _ in zip(documents(path), range(2), strict=False))
    if others:
        raise InputError(Fault("a second document starts here, and this file takes one", first.file, others[0].line))
    return first


def _at_least_one(stream: TextIO, file: str | None) -> Iterator[Document]:
    found = _documents(stream, file)
    yield next(found, Document("", file, fault=Fault("the file is empty", file)))
    yield from found


def _documents(stream: TextIO, file: str | None) -> Iterator[Document]:
    suffix = (file or "").rpartition(".")[2].lower()
    lines = _lines(stream)
    head, first, second = _start(lines)
    if _is_one_to_a_line(first, second, suffix):
        return _json_lines(chain(head, lines), file)
    text = "".join(head)
    text += stream.read(max(limits.FILE_SIZE + 1 - len(text), 0))
    if len(text) > limits.FILE_SIZE:
        return iter([Document("", file, fault=too_long(file))])
    text = text.removesuffix("\x1a")  # the end-of-file mark of old Windows tools
    if text.lstrip().startswith("```"):
        text = _FENCE.sub("", text)
    is_json = suffix in ("json", *_JSON_LINES)
    if text.lstrip().startswith(("{", "[")) and (values := _json_values(text, file, is_json)):
        return iter(values)
    if is_json and text.strip():
        return iter([Document(text, file, is_json=True)])
    return _yaml_documents(text, file)


def _start(lines: Iterator[str]) -> tuple[list[str], str, str]:
    """The lines that were looked at, and the first two of them that hold something."""
    head: list[str] = []
    held: list[str] = []
    for line in islice(lines, 100):
        head.append(line)
        if line.strip() and not _FENCE.match(line):
            held.append(line.rstrip())
        if len(held) == 2 or len(line) > limits.FILE_SIZE:
            break
    first, second, *_ = *held, "", ""
    return head, first, second


def _is_one_to_a_line(first: str, second: str, suffix: str) -> bool:
    """A file that is named as JSON Lines is taken so, unless it plainly starts an array or an indented object."""
    if suffix not in _JSON_LINES:
        return first.startswith("{") and first.endswith("}") and second.startswith("{")
    first, second = first.lstrip(), second.lstrip()
    if first.startswith("[{"):
        return second.startswith("{") and not first.endswith(",")
    return first != "[" and not (first == "{" and second.startswith('"'))


def _lines(stream: TextIO) -> Iterator[str]:
    """Of a line that is too long, only the start is kept, and the rest is skipped once that has been seen."""
    while line := stream.readline(limits.FILE_SIZE + 1):
        yield line
        while line and not line.endswith("\n"):
            line = stream.readline(limits.FILE_SIZE)


def _json_lines(lines: Iterator[str], file: str | None) -> Iterator[Document]:
    for number, line in enumerate(lines, 1):
        if len(line) > limits.FILE_SIZE:
            yield Document("", file, number, fault=too_long(file, number))
        elif (text := line.strip().strip("\ufeff\x1a")) and not _FENCE.match(text):
            yield Document(text, file, number, is_json=True)


def _json_values(text: str, file: str | None, is_json: bool) -> list[Document]:
    """The values that follow one another, or the items of one array. There are none if the text is not JSON.

    If it `is_json` by its name, the values before a broken one are kept, and the rest is one more document.
    """
    found, line, counted = [], 1, 0
    text = text.rstrip()
    start = _skip(text, 0)
    in_array = text[start] == "[" and text.endswith("]")
    if in_array:
        text, start = text[:-1], _skip(text, start + 1)
    while start < len(text):
        try:
            end = DECODER.raw_decode(text, start)[1]
        except (ValueError, RecursionError):
            if in_array or not is_json:
                return []
            end = len(text)
        if text[start] != "{":
            return []
        line, counted = line + text.count("\n", counted, start), start
        found.append(Document(text[start:end], file, line, is_json=True))
        start = _skip(text, end)
        if in_array and text.startswith(",", start):
            start = _skip(text, start + 1)
    return found


def _skip(text: str, start: int) -> int:
    space = _SPACE.match(text, start)
    return space.end() if space else start


def _yaml_documents(text: str, file: str | None) -> Iterator[Document]:
    """In YAML a marker at the start of a line always ends a document."""
    line = 1
    for part in _MARKER.split(text):
        if _CONTENT.search(part):
            yield Document(part, file, line)
        line += part.count("\n")
