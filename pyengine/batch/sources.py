"""From the paths that a user names to a stream of unparsed scenarios."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from os import PathLike
from typing import Any, TypeAlias

from pyengine.errors import Fault, InputError
from pyengine.files.hints import fold
from pyengine.lookup.examples import PLAYABLE, find_example
from pyengine.model.scenario import Scenario
from pyengine.scenario.dump import dump
from pyengine.scenario.load import Document, split
from pyengine.scenario.reader import overflow

Checkable: TypeAlias = Scenario | Mapping[str, Any] | str | PathLike[str]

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


def found_in(sources: Iterable[Checkable]) -> Iterator[Found]:
    for source in sources:
        if isinstance(source, Scenario | Mapping):
            keys = dump(source) if isinstance(source, Scenario) else dict(source)
            yield Found(Document(json.dumps(keys, default=str), is_json=True))
        elif os.path.isdir(path := _path(source)):
            found = _in_folder(path, set())
            yield next(found, _unreadable(path, f"the folder holds no file that ends in {', '.join(SUFFIXES)}"))
            yield from found
        else:
            yield from map(Found, split(path))


def _path(given: str | PathLike[str]) -> str:
    example = find_example(given, PLAYABLE) if isinstance(given, str) and not os.path.lexists(given) else None
    return os.fspath(example.path if example else given)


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
