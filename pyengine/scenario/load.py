"""From files, text or plain data to scenarios."""

import gc
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from os import PathLike
from typing import Any

from pyengine import limits
from pyengine.errors import Fault, InputError
from pyengine.files.documents import Document, documents, documents_in
from pyengine.model.scenario import Scenario
from pyengine.scenario.assemble import assemble
from pyengine.scenario.reader import Reader, overflow

__all__ = ["Document", "load", "loads", "parse", "read_document", "split"]


def load(path: str | PathLike[str]) -> list[Scenario]:
    """The scenarios in a YAML, JSON or JSON Lines file. The faults of all of them are raised at once."""
    return _read_all(split(path))


def loads(text: str, file: str | None = None) -> list[Scenario]:
    """The scenarios in a text. `file` is the name that messages give it."""
    return _read_all(documents_in(text, file))


def parse(mapping: Mapping[str, Any]) -> Scenario:
    """One scenario from plain Python data."""
    return assemble(Reader(), mapping)


def split(path: str | PathLike[str]) -> Iterator[Document]:
    """A file's documents, unparsed. It never raises: an unreadable file gives one that `read_document` refuses."""
    return documents(path)


def read_document(document: Document) -> Scenario:
    reader = Reader(document.file)
    with _no_collection():
        return assemble(reader, document.tree(reader.faults, overflow))


@contextmanager
def _no_collection() -> Iterator[None]:
    """A large tree holds no garbage, but the collector would walk it again and again as it grows."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


def _read_all(found: Iterable[Document]) -> list[Scenario]:
    scenarios: list[Scenario] = []
    faults: list[Fault] = []
    for document in found:
        if len(faults) >= limits.FAULTS:
            faults.append(Fault(f"stopped at the limit of {limits.FAULTS} faults", document.file))
            break
        try:
            scenarios.append(read_document(document))
        except InputError as error:
            faults += error.faults
    if faults:
        raise InputError(faults)
    return scenarios
