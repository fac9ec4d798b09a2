"""What a request says. It holds its scenario and its wording, and can name no file."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from pyengine.editions.edition import Edition, Source
from pyengine.errors import Fault, InputError
from pyengine.files.checker import Checker
from pyengine.files.documents import Document, documents_in
from pyengine.files.hints import fold
from pyengine.language.messages import Language, language
from pyengine.lookup.editions import find_edition
from pyengine.model.choice import Choice
from pyengine.model.scenario import Scenario
from pyengine.playing import edition_for
from pyengine.scenario.load import parse, read_document
from pyengine.workbench.tasks.uploads import edition_in


class Asked:
    def __init__(self, body: str) -> None:
        self._checker = checker = Checker()
        self.given: Mapping[Any, Any] = checker.mapping(
            Document(body, is_json=True).tree(checker.faults), "the request"
        )
        checker.finish()

    def only(self, keys: Collection[str]) -> None:
        """A key that is misspelt and ignored would give the answer to another question."""
        self.given = self._checker.keys(self.given, keys, "the request")
        self._checker.finish()

    def has(self, key: str) -> bool:
        return not self._checker.is_null(self.given.get(key))

    def text(self, key: str, default: str | None = None) -> str:
        if not self.has(key) and default is None:
            raise InputError(Fault(f"the request needs `{key}`"))
        found = self._checker.text(self.given[key], f"`{key}`") if self.has(key) else default
        self._checker.finish()
        return found or ""

    def number(self, key: str) -> int | None:
        found = self._checker.count(self.given[key], f"`{key}`", 0) if self.has(key) else None
        self._checker.finish()
        return found

    def items(self, key: str) -> list[Any]:
        return list(self._checker.items(self.given.get(key)))

    def words(self, key: str) -> list[str]:
        found = [self._checker.text(item, f"an entry of `{key}`") or "" for item in self.items(key)]
        self._checker.finish()
        return found

    @property
    def language(self) -> Language:
        return language(Language(self.text("lang", "en")).code)

    @cached_property
    def scenario(self) -> Scenario:
        """Its keys, or the text of a file. Of a file's several scenarios, `index` picks one."""
        given = self.given.get("scenario")
        if not self.has("scenario"):
            raise InputError("the request needs `scenario`: its keys, or the text of a scenario file")
        if not isinstance(given, str):
            return parse(self.given["scenario"])
        self.text("scenario")  # which refuses what is no text, such as half of a surrogate pair
        found, index = list(documents_in(given)), self.number("index")
        if index is None and len(found) > 1:
            raise InputError(Fault("a second scenario starts here, and a request takes one", line=found[1].line))
        return read_document(found[min(index or 0, len(found) - 1)])

    @cached_property
    def picked(self) -> Scenario:
        """The scenario, with the options that the user has picked."""
        picks = {
            Choice(int(event), str(kind), str(subject), tuple(map(str, options))): str(option)
            for (event, kind, subject, options), option in self.items("picks")
        }
        return replace(self.scenario, picks=picks)

    @cached_property
    def edition(self) -> Edition:
        """The one that the scenario is played under."""
        wording = self.wording(self.given["edition"]) if self.has("edition") else None
        try:
            own = wording or edition_for(self.scenario)
        except InputError as error:
            raise InputError(replace(f, path=f.path or ("edition",)) for f in error.faults) from None
        return edition_for(self.scenario, own, self.words("readings"))

    def two_wordings(self) -> tuple[Edition, Edition]:
        return self.wording(self.given.get("one")), self.wording(self.given.get("other"))

    def wording(self, given: object) -> Edition:
        """A name; or from the page, {manifest, asp} for a house rule, {file} for a text, or {of, readings}."""
        if not isinstance(given, Mapping):
            name = self._checker.name(given, "an edition")
            self._checker.finish()
            return find_edition(name or "")
        if "of" in given:
            return find_edition(self.wording(given["of"]), given.get("readings", ()))
        if "file" in given:
            return edition_in(given["file"])
        return _house_rule(*(str(given.get(key, "")) for key in ("name", "manifest", "asp")))


def keys_in(text: str, what: str) -> dict[Any, Any]:
    """Those of a query or a manifest."""
    checker, (first, *others) = Checker(), documents_in(text)
    if others:
        raise InputError(Fault(f"a second document starts here, and {what} takes one", line=others[0].line))
    found = dict(checker.mapping(first.tree(checker.faults), what))
    checker.finish()
    return found


def _house_rule(name: str, manifest: str, asp: str) -> Edition:
    keys = keys_in(manifest, "a house rule")
    for key in (key for key in keys if fold(key) in ("files", "examples")):
        advice = "the workbench reads no file that a house rule names; take this key out, and paste any ASP below"
        raise InputError(Fault(advice, line=key.line, path=(fold(key),)))
    edition = find_edition({"name": name, **keys})
    return replace(edition, sources=(*edition.sources, Source("ASP", asp))) if asp.strip() else edition
