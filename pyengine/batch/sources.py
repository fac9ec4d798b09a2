"""From the paths that a user names to a stream of unparsed scenarios."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from os import PathLike

from pyengine.errors import Fault, InputError
from pyengine.files.hints import fold
from pyengine.scenario.load import Document, split
from pyengine.scenario.reader import overflow

SUFFIXES = (".yaml", ".yml", ".json", ".jsonl", ".ndjson")
_SCENARIO_KEYS = {"events", "expect", "expect_under"}
_OTHER_KEYS = {"parent", "add", "drop", "provisions", "$schema", "want", "because", "asp", "order", "readings"}


@dataclass(frozen=True, slots=True)
class Found:
    document: Document
    in_folder: bool = False

    @property
    def is_another_kind(self) -> bool:
        """A manifest, a query or a schema. In doubt it is a scenario, so that a typing slip hides none."""
        try:
            tree = self.document.tree([], overflow) if self.in_folder else None
        except InputError:
            return False
        keys = {fold(str(key)) for key in tree} if isinstance(tree, dict) else set()
        return keys.isdisjoint(_SCENARIO_KEYS) and not keys.isdisjoint(_OTHER_KEYS)


def found_in(paths: Iterable[str | PathLike[str]]) -> Iterator[Found]:
    for path in (os.fspath(path) for path in paths):
        if os.path.isdir(path):
            found = _in_folder(path, set())
            yield next(found, _unreadable(path, f"the folder holds no file that ends in {', '.join(SUFFIXES)}"))
            yield from found
        else:
            yield from map(Found, split(path))


def _in_folder(folder: str, seen: set[str]) -> Iterator[Found]:
    """By name, without hidden files. A folder that links lead to twice is read once."""
    if (real := os.path.realpath(folder)) in seen:
        return
    seen.add(real)
    try:
        names = sorted(name for name in os.listdir(folder) if not name.startswith("."))
    except OSError as error:
        yield _unreadable(folder, error.strerror or str(error))
        return
    for path in (os.path.join(folder, name) for name in names):
        if os.path.isdir(path):
            yield from _in_folder(path, seen)
        elif not path.lower().endswith(SUFFIXES):
            continue
        elif os.path.exists(path) and not os.path.isfile(path):  # reading a pipe could hold up the batch for ever
            yield _unreadable(path, "this is not an ordinary file, so it is read only if it is named by itself")
        else:
            yield from (Found(document, in_folder=True) for document in split(path))


def _unreadable(path: str, message: str) -> Found:
    return Found(Document("", path, fault=Fault(message, path)))
