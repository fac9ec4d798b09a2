"""A file as a stream of raw documents, cut apart before they are parsed, so that a bad one spoils no other."""

import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain
from os import PathLike, fspath

from pyengine import limits
from pyengine.errors import Fault, InputError
from pyengine.files.encoding import pieces_of, undecoded, whole
from pyengine.files.json_tree import DECODER, json_tree
from pyengine.files.tree import Builder, Watch
from pyengine.files.yaml_tree import yaml_tree

_MARKER = re.compile(r"^\ufeff?(?:---|\.\.\.)(?=\s|\Z)", re.MULTILINE)
_CONTENT = re.compile(r"^(?!%)[^\S\n]*+[^#\s]", re.MULTILINE)
_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)  # around text that was copied from a forum post
_OBJECT_TO_A_LINE = re.compile(r"\s*\{.*\}\s*\n\{")
_ARRAY_OR_INDENTED = re.compile(r'\s*+(?:```.*\s*+)?(?:\[ *\n|\{ *\n\s*"|\[\{(?!.*[^,\s] *\n\s*+\{))')
_NOT_LINES = "not valid JSON Lines, with one whole object on each line; for YAML, rename the file to end in .yaml"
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
        return (json_tree if self.is_json else yaml_tree)(self.text, self.line, Builder(self.file, faults, watch))


def documents(path: str | PathLike[str]) -> Iterator[Document]:
    """At least one, and never an error: a file that is missing or empty gives one document with that fault."""
    return _at_least_one(pieces_of(path), fspath(path))


def documents_in(text: str, file: str | None = None) -> Iterator[Document]:
    return _at_least_one(iter([io.StringIO(text.removeprefix("\ufeff"), newline=None).read()]), file)


def only_document(path: str | PathLike[str]) -> Document:
    first, *others = (document for document, _ in zip(documents(path), range(2), strict=False))
    if others:
        raise InputError(Fault("a second document starts here, and this file takes one", first.file, others[0].line))
    return first


def _at_least_one(pieces: Iterator[str], file: str | None) -> Iterator[Document]:
    try:
        found = _documents(pieces, file)
        yield next(found, Document("", file, fault=Fault("the file is empty", file)))
        yield from found
    except InputError as error:
        yield Document("", file, fault=error.faults[0])


def _documents(pieces: Iterator[str], file: str | None) -> Iterator[Document]:
    """The suffix decides. A pipe has none to go by, so there an object on each line is taken for JSON Lines.

    A file that is named as JSON Lines but plainly starts an array or an indented object is JSON.
    """
    suffix, start = (file or "").rpartition(".")[2].lower(), next(pieces, "")
    pieces = chain([start], pieces)
    if suffix in ("jsonl", "ndjson") and _ARRAY_OR_INDENTED.match(start):
        suffix = "json"
    if suffix in ("jsonl", "ndjson") or (suffix not in ("json", "yaml", "yml") and _OBJECT_TO_A_LINE.match(start)):
        return _json_lines(pieces, file)
    text = whole(pieces, file, "; if it has a scenario on each line, rename it to end in .jsonl")
    text = text.removesuffix("\x1a")  # the end-of-file mark of old Windows tools
    if text.lstrip().startswith("```"):
        text = _FENCE.sub("", text)
    if values := _json_values(text, file, suffix == "json"):  # JSON is YAML too, but the YAML parser garbles some
        return iter(values)
    if suffix == "json" and text.strip():
        return iter([Document(text, file, is_json=True)])
    return _yaml_documents(text, file)


def _json_lines(pieces: Iterable[str], file: str | None) -> Iterator[Document]:
    number, rest = 0, ""
    for piece in chain(pieces, "\n"):
        *lines, rest = (rest[: limits.FILE_SIZE + 1] + piece).split("\n")
        for line in lines:
            number += 1
            if len(line) > limits.FILE_SIZE:
                message = f"the line is longer than the limit of {limits.FILE_SIZE:,} characters"
                yield Document("", file, number, fault=Fault(message, file, number))
            elif (text := line.strip().strip("\ufeff\x1a")) and not _FENCE.match(text):
                fits = text.startswith(("{", "//", "#")) and text != "{"  # the parser has a better word for comments
                fault = undecoded(text, file, number) if fits else Fault(_NOT_LINES, file, number)
                yield Document(text, file, number, True, fault)


def _json_values(text: str, file: str | None, is_json: bool) -> list[Document]:
    """The values that follow one another, or the items of one array. There are none if the text is not JSON.

    If it `is_json` by its name, the values before a broken one are kept, and the rest is one more document.
    """
    found, line, counted = [], 1, 0
    text = text.rstrip()
    start = _skip(text, 0)
    in_array = text.startswith("[", start) and text.endswith("]")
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
