"""rules/language/explanations.yaml: which atoms are put into words, and how."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from pyengine.editions.catalogue import bundled_yaml
from pyengine.explain.model import Bindings, Model, filled, is_bound, match
from pyengine.paths import RULES
from pyengine.solver.justify_rules import Holds, conditions
from pyengine.solver.syntax import Signature
from pyengine.solver.terms import Atom


@dataclass(frozen=True)
class Phrase:
    """The file explains each field."""

    when: str
    says: str = ""
    cites: str | None = None
    minor: bool = False
    leaf: bool = False
    brief: bool = False
    covers: tuple[str, ...] = ()
    also: tuple[str, ...] = ()
    kept: bool = False
    matters: bool = False
    ended: str | None = None
    deeper: bool = False
    instead: bool = False
    see: str | None = None
    near: bool = False
    remote: bool = False

    def fit(self, atom: Atom, model: Model) -> Bindings | None:
        """An atom with ANY in it only fits if everything that the phrase names is known."""
        pattern = first_atom(self.when)
        bindings = match(pattern, atom, {})
        if bindings is None or not is_bound(pattern, bindings) or not _as_exact(atom, pattern):
            return None
        return next(model.solutions(conditions(self.when)[1:], bindings), None)


class Fit(NamedTuple):
    phrase: Phrase
    bindings: Bindings


@dataclass(frozen=True)
class Phrasebook:
    schedule: frozenset[Signature]
    obvious: frozenset[Signature]
    occasions: frozenset[Signature]
    sums: frozenset[Signature]
    routes: Mapping[str, Mapping[str, str]]  # entry -> provision -> conditions
    setbacks: Mapping[str, list[str]]  # entry -> conditions
    sections: Mapping[str, Mapping[str, list[Phrase]]]  # changes, holds or absent -> predicate -> phrases

    def find(self, section: str, atom: Atom, model: Model) -> Fit | None:
        for phrase in self.sections[section].get(atom[0], ()):
            bindings = phrase.fit(atom, model)
            if bindings is None:
                continue
            if section != "absent" or not model.find(filled(first_atom(phrase.when), bindings)):
                return Fit(phrase, bindings)
        return None


def first_atom(written: str) -> Atom:
    first = conditions(written)[0]
    assert isinstance(first, Holds)
    return first.atom


def _as_exact(term: Any, pattern: Any) -> bool:
    """A constant in the pattern is not met by ANY in the term."""
    if isinstance(pattern, tuple):
        return isinstance(term, tuple) and all(map(_as_exact, term, pattern))
    return bool(term == pattern) if isinstance(pattern, str | int) else True


@cache
def phrasebook() -> Phrasebook:
    data = bundled_yaml(RULES / "language" / "explanations.yaml")
    entries = {"changes": [("", keys) for keys in data["changes"]], **{s: data[s].items() for s in ("holds", "absent")}}
    sections: dict[str, dict[str, list[Phrase]]] = {section: defaultdict(list) for section in entries}
    for section, listed in entries.items():
        for key, keys in listed:
            phrase = Phrase(**{"says": key, **{name: _typed(value) for name, value in keys.items()}})
            sections[section][phrase.when.replace(",", "(").partition("(")[0]].append(phrase)
    schedule, obvious, occasions, sums = (_signatures(data[k]) for k in ("schedule", "obvious", "occasions", "sums"))
    return Phrasebook(schedule, obvious, occasions, sums, data["routes"], data["setbacks"], sections)


def _typed(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else True if value == "true" else value


def _signatures(written: list[str]) -> frozenset[Signature]:
    return frozenset((name, int(arity)) for name, arity in (one.split("/") for one in written))
