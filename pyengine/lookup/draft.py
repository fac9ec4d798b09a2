"""A user's own manifest: a draft revision or a house rule. docs/drafts.md lists its keys."""

import datetime
import os
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from pyengine.editions.bundled import official
from pyengine.editions.catalogue import Provision, catalogue, clause_names, pair_of
from pyengine.editions.edition import Edition, Source
from pyengine.editions.manifest import derive, root
from pyengine.errors import InputError
from pyengine.files.checker import Checker
from pyengine.files.documents import only_document
from pyengine.files.encoding import path_from, read_text, similar_file
from pyengine.files.hints import either, fold, hint, quote
from pyengine.lookup.draft_provisions import ProvisionChanges, official_steps

KEYS = (
    *("format", "name", "title", "parent", "language", "date", "number", "letters", "translates"),
    *("add", "drop", "readings", "order", "examples", "files", "provisions", "review"),
)


def read_draft(
    source: Path | Mapping[str, object], find: Callable[[str], Edition], find_bundled: Callable[[str], Edition | None]
) -> Edition:
    """`find` gives the edition that a manifest names as its parent. Plain data stands in the working folder."""
    checker, path = (Checker(str(source)), source) if isinstance(source, Path) else (Checker(), Path("draft"))
    tree = only_document(source).tree(checker.faults) if isinstance(source, Path) else source
    given = checker.keys(tree, KEYS, "a manifest")
    given = {key: node for key, node in given.items() if not checker.is_null(node)}
    return _Draft(checker, given, path).edition(find, find_bundled)


class _Draft:
    def __init__(self, checker: Checker, given: dict[str, object], path: Path) -> None:
        self.checker, self.given, self.path = checker, given, path
        self.parent = root()

    def edition(self, find: Callable[[str], Edition], find_bundled: Callable[[str], Edition | None]) -> Edition:
        self._check_format_and_review()
        self.parent = self._parent(find)
        changes = ProvisionChanges(self.checker, self.given, self.parent)
        dropped = changes.dropped()
        own, replaced = changes.own(dropped)
        edition = derive(
            self.parent,
            name=self._name(find_bundled),
            title=self._text("title"),
            translates=self._translates(find_bundled),
            language=self._language(),
            date=self._date() or self.parent.date or official()[-1].date,
            number=self._text("number") or None,
            letters=self._letters(own),
            add=(*changes.added(), *(p.name for p in own)),
            drop=(*dropped, *replaced),
            order=self._order(own),
            examples=tuple(self._files("examples")) if "examples" in self.given else None,
            own=(*self.parent.own, *own),
            sources=(*self.parent.sources, *self._sources(), *changes.sources),
        )
        self.checker.finish()
        self._check_whole(edition)
        self.checker.finish()
        return edition

    def _text(self, key: str) -> str | None:
        return self.checker.text(self.given[key], f"`{key}`") if key in self.given else None

    def _items(self, key: str) -> Collection[object]:
        return self.checker.items(self.given.get(key))

    @contextmanager
    def _at(self, node: object) -> Iterator[None]:
        """A fault with no place of its own is put at this node."""
        try:
            yield
        except InputError as error:
            for fault in error.faults:
                if fault.line is not None:
                    self.checker.faults.append(fault)
                else:
                    self.checker.fault(str(fault), node)

    def _check_format_and_review(self) -> None:
        if "format" in self.given and self.checker.count(self.given["format"], "`format`") not in (1, None):
            self.checker.fault("this version of pyengine reads manifests of format 1 only", self.given["format"])
        for node in self._items("review"):
            if text := self.checker.text(node, "an entry of `review`"):
                self.checker.fault(f"still to review (settle it, then take it out of `review`): {text}", node)

    def _parent(self, find: Callable[[str], Edition]) -> Edition:
        """The other keys cannot be judged without it."""
        wanted = self._text("parent") or "current"
        if fold(wanted) == "none":
            return root()
        with self._at(self.given.get("parent")):
            return find(wanted)
        raise InputError(self.checker.faults)

    def _name(self, find_bundled: Callable[[str], Edition | None]) -> str:
        name = self._text("name") or self.path.stem
        try:
            taken = find_bundled(name)
        except InputError:
            taken = None
        if taken:
            message = f"the name {quote(name)} would pass for the bundled {taken.name}; give another under `name`"
            self.checker.fault(message, self.given.get("name"))
        return name

    def _translates(self, find_bundled: Callable[[str], Edition | None]) -> str | None:
        if wanted := self._text("translates"):
            with self._at(self.given["translates"]):
                if (edition := find_bundled(wanted)) and edition.official:
                    return edition.name
                names = [wording.name for wording in official()]
                raise InputError(f"`translates` takes an official wording, not {quote(wanted)}{hint(wanted, names)}")
        return None

    def _language(self) -> str | None:
        language = self._text("language")
        if language and not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*", language):
            self.checker.fault(f"`language` is a code such as en or ja, not {quote(language)}", self.given["language"])
        return language.lower() if language else None

    def _date(self) -> str | None:
        date = self._text("date")
        try:
            return date and datetime.date.fromisoformat(date.replace("/", "-")).isoformat()
        except ValueError:
            self.checker.fault("`date` is year, month and day, such as 2027-02-01", self.given["date"])
            return None

    def _letters(self, own: tuple[Provision, ...]) -> dict[str, str]:
        clauses = dict.fromkeys((*clause_names(), *(p.clause for p in (*self.parent.own, *own) if p.clause)))
        given = self.checker.keys(self.given.get("letters"), clauses, "`letters`")
        return {
            clause: "" if self.checker.is_null(node) else self.checker.text(node, "a letter") or ""
            for clause, node in given.items()
        }

    def _order(self, own: tuple[Provision, ...]) -> tuple[tuple[str, ...], ...] | None:
        if "order" not in self.given:
            return None
        known = dict.fromkeys((*official_steps(), *(p.step for p in (*self.parent.own, *own) if p.step)))
        sentences = (
            [self.checker.keyword(node, known, "a step in `order`") or "" for node in self.checker.items(sentence)]
            for sentence in self._items("order")
        )
        order = tuple(tuple(steps) for steps in sentences if steps)
        if not order:
            self.checker.fault("`order` lists no step", self.given["order"])
        return order

    def _files(self, key: str) -> Iterator[Path]:
        for node in self._items(key):
            if written := self.checker.name(node, f"an entry of `{key}`"):
                path = path_from(self.path.parent, written)
                if os.path.isfile(path):
                    yield path
                else:
                    self.checker.fault(f"there is no file {quote(str(path))}{similar_file(path)}", node)

    def _sources(self) -> Iterator[Source]:
        seen = {os.path.realpath(source.path) for source in self.parent.sources}
        for path in self._files("files"):
            if os.path.realpath(path) not in seen:
                seen.add(os.path.realpath(path))
                with self._at(self.given["files"]):
                    yield Source(str(path), read_text(path))

    def _check_whole(self, edition: Edition) -> None:
        at = self.given.get("drop") or self.given.get("parent")
        for pair in dict.fromkeys(pair_of(p) for p in catalogue().values() if p.kind in ("reading", "variant")):
            if edition.provisions.isdisjoint(p.name for p in pair):
                self.checker.fault(f"an edition needs one of {either(p.name for p in pair)}; put it under `add`", at)
        listed = [step for sentence in edition.order for step in sentence]
        needed = dict.fromkeys((*official_steps(), *(p.step for p in edition.sentences() if p.step)))
        at = self.given.get("order") or self.given.get("provisions") or self.given.get("parent")
        if not listed:
            self.checker.fault(f"with no parent, a manifest needs `order`, with each of {', '.join(needed)}", at)
        for step in needed:
            if listed and listed.count(step) != 1:
                message = f"`order` must hold the step {quote(step)} exactly once, not {listed.count(step)} times"
                self.checker.fault(message, at)
