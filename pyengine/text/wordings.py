"""The wordings on record: for each reviewed sentence, its digests and the provisions that it states."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from pyengine.editions.catalogue import bundled_yaml, catalogue
from pyengine.errors import Fault, InputError
from pyengine.paths import RULES
from pyengine.text.digest import damaged_digest, digest

STORE_VARIABLE = "PYENGINE_WORDINGS"
BUNDLED = RULES / "language" / "wordings"


@dataclass(frozen=True)
class RecordedSentence:
    """One reviewed sentence. In an example, or if it has no bearing on the rule, it states no provision."""

    digests: tuple[str, ...]
    provisions: tuple[str, ...] = ()
    cites: tuple[str, ...] = ()


@dataclass(frozen=True)
class RecordedExample:
    name: str | None  # the stem of its file under rules/editions/examples
    sentences: tuple[RecordedSentence, ...]
    outline: str | None = None  # see `traits.outline`


@dataclass(frozen=True)
class RecordedClause:
    clause: str | None
    sentences: tuple[RecordedSentence, ...]
    examples: tuple[RecordedExample, ...]

    @property
    def all_entries(self) -> tuple[RecordedSentence, ...]:
        return (*self.sentences, *(entry for example in self.examples for entry in example.sentences))


@dataclass(frozen=True)
class Wording:
    name: str
    language: str
    clauses: tuple[RecordedClause, ...]
    own: bool = False  # from the user's store

    def to_yaml(self) -> str:
        def entries(sentences: Sequence[RecordedSentence], indent: str) -> Iterator[str]:
            for entry in sentences:
                keys = {key: list(values) for key, values in vars(entry).items() if values}
                yield f"{indent}- {yaml.safe_dump(keys, default_flow_style=True, width=999, sort_keys=False)}"

        lines = [yaml.safe_dump({"format": 1, "language": self.language}), "clauses:\n"]
        for clause in self.clauses:
            lines += [f"- clause: {clause.clause or 'none'}\n", "  sentences:\n", *entries(clause.sentences, "  ")]
            lines += ["  examples:\n"] if clause.examples else []
            for example in clause.examples:
                lines.append(f"  - name: {example.name or 'none'}\n")
                lines += [f"    outline: '{example.outline}'\n"] if example.outline else []
                lines += ["    sentences:\n", *entries(example.sentences, "    ")]
        return "".join(lines)


class WordingIndex:
    """Wordings, indexed by digest."""

    def __init__(self, wordings: Sequence[Wording]) -> None:
        self.wordings = {wording.name: wording for wording in wordings}
        self.examples: dict[tuple[str, ...], tuple[str, ...]] = {}  # the names of each, by its digests
        self.outlines: dict[str, list[str]] = {}  # the names of the examples that have each
        self._index: dict[tuple[bool, bool, str], dict[RecordedSentence, Wording]] = {}
        self._statements: dict[str, list[set[str]]] = {}
        for wording in wordings:
            for clause in wording.clauses:
                for name in {name for entry in clause.sentences for name in entry.provisions}:
                    stating = {entry.digests[0] for entry in clause.sentences if name in entry.provisions}
                    self._statements.setdefault(name, []).append(stating)
                self._add(wording, clause.sentences, in_example=False)
                for example in clause.examples:
                    key = tuple(entry.digests[0] for entry in example.sentences)
                    self.examples[key] = tuple(filter(None, dict.fromkeys((*self.examples.get(key, ()), example.name))))
                    self._add(wording, example.sentences, in_example=True)
                    if example.name and example.outline:
                        self.outlines.setdefault(example.outline, []).append(example.name)

    def _add(self, wording: Wording, entries: Sequence[RecordedSentence], in_example: bool) -> None:
        for entry in entries:
            for damaged, key in (*((False, key) for key in entry.digests[:2]), (True, entry.digests[-1])):
                self._index.setdefault((in_example, damaged, key), {}).setdefault(entry, wording)

    def find(self, text: str, *, in_example: bool = False) -> dict[RecordedSentence, Wording]:
        """What this sentence has been reviewed as, each with the first wording that has it."""
        found = self._index.get((in_example, False, digest(text)))
        if not found and ("?" in text or "\ufffd" in text):
            found = self._index.get((in_example, True, damaged_digest(text)))
        return found or {}

    def is_whole(self, provision: str, digests: set[str]) -> bool:
        """Whether these hold all the sentences that some wording takes to state the provision."""
        return any(needed <= digests for needed in self._statements[provision])

    def knows(self, text: str) -> bool:
        return len(text) < 5000 and bool(self.find(text) or self.find(text, in_example=True))


def user_store() -> Path:
    data = os.environ.get("XDG_DATA_HOME") or os.environ.get("APPDATA") or os.path.expanduser("~/.local/share")
    return Path(os.environ.get(STORE_VARIABLE) or Path(data, "pyengine", "wordings"))


def on_record(store: Path | None = None) -> WordingIndex:
    """The bundled wordings, and then the user's."""
    folder = store or user_store()
    files = [] if folder.resolve() == BUNDLED else sorted(path for path in folder.glob("*.yaml") if path.is_file())
    return _record(tuple((path, path.stat().st_mtime_ns) for path in files))


@lru_cache(maxsize=4)
def _record(files: tuple[tuple[Path, int], ...]) -> WordingIndex:
    bundled = {path.stem: _load(path, own=False) for path in sorted(BUNDLED.glob("*.yaml"))}
    for path, _ in files:
        if path.stem in bundled:
            raise InputError(Fault("a bundled wording has this name; rename the file", str(path)))
    return WordingIndex([*bundled.values(), *(_load(path, own=True) for path, _ in files)])


def _load(path: Path, own: bool) -> Wording:
    try:
        keys = bundled_yaml(path)
        if keys["format"] != "1":
            raise ValueError("its format is not 1")
        return Wording(path.stem, str(keys["language"]), tuple(map(_clause, keys["clauses"])), own)
    except (yaml.YAMLError, LookupError, TypeError, ValueError, AttributeError) as error:
        cause = f"the key {error} is missing" if isinstance(error, KeyError) else str(error).partition("\n")[0]
        raise InputError(Fault(f"not a wording as `pyengine record` writes it: {cause}", str(path))) from None


def _name(value: Any) -> str | None:
    return None if value == "none" else str(value)


def _clause(keys: Any) -> RecordedClause:
    examples = (
        RecordedExample(_name(e["name"]), _entries(e["sentences"]), _name(e.get("outline", "none")))
        for e in keys.get("examples", ())
    )
    return RecordedClause(_name(keys["clause"]), _entries(keys["sentences"]), tuple(examples))


def _entries(listed: Any) -> tuple[RecordedSentence, ...]:
    entries = tuple(
        RecordedSentence(**{key: tuple(map(str, values)) for key, values in keys.items()}) for keys in listed
    )
    for entry in entries:
        if not entry.digests:
            raise ValueError("a sentence has no digest")
        for name in entry.provisions:
            if name not in catalogue() or catalogue()[name].kind != "sentence":
                raise ValueError(f"no provision is called {name!r}")
    return entries
