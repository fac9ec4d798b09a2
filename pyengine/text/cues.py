"""What a sentence resembles, by the game's vocabulary in its language. The cues are in `rules/language/cues`."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from pyengine.editions.catalogue import bundled_yaml, catalogue
from pyengine.paths import RULES
from pyengine.text.digest import without_accents

LEAD = "lead"  # stands in for a clause name: the opening sentence belongs to none
UNDETERMINED = "und"
_FOLDER = RULES / "language" / "cues"


@dataclass(frozen=True)
class Cue:
    """Each need is a choice of terms. The first one says where in the sentence the provision stands."""

    name: str
    needs: tuple[tuple[str, ...], ...]
    hints: frozenset[str]
    unless: frozenset[str]

    def missing(self, terms: Mapping[str, int]) -> int:
        """How many needs the terms leave unmet; all, if one of them rules it out."""
        if not self.unless.isdisjoint(terms):
            return len(self.needs)
        return sum(terms.keys().isdisjoint(choice) for choice in self.needs)

    @property
    def terms(self) -> frozenset[str]:
        return self.hints.union(*self.needs)

    def place(self, terms: Mapping[str, int]) -> int:
        return min((terms[term] for term in self.needs[0] if term in terms), default=0)


@cache
def cue_file(name: str) -> Any:
    return bundled_yaml(_FOLDER / f"{name}.yaml")


@cache
def cues(section: str) -> tuple[Cue, ...]:
    """The cues for `provisions`, for `examples`, or for the `topics` of references."""
    return tuple(
        Cue(
            name,
            tuple(tuple(need.split("/")) for need in keys["needs"]),
            frozenset(keys.get("hints", ())),
            frozenset(keys.get("unless", ())),
        )
        for name, shapes in cue_file("meanings")[section].items()
        for keys in (shapes if isinstance(shapes, list) else [shapes])
    )


def layout_words(kind: str) -> str:
    """A pattern for the words, in any language, that mark an `example`, name a `rule`, and so on."""
    return "|".join(cue_file("layout")[kind])


def language_of(text: str) -> str:
    """The language whose commonest words cover most of the text."""
    text = text[:20_000].casefold()
    covered = {code: cover(text, code) for code in cue_file("layout")["languages"]}
    best = max(covered, key=covered.__getitem__)
    return str(best) if covered[best] > len(text) / 16 else UNDETERMINED


def cover(text: str, language: str) -> int:
    """How many characters of a lower-case text are among the language's commonest words."""
    return sum(map(len, re.findall(cue_file("layout")["languages"][language], text)))


def speaks_of_leaving(text: str, language: str) -> bool | None:
    """None for a language in which we have no word for it."""
    if vocabulary(language):
        return "leave" in terms_in(text, language)
    words = cue_file("layout")["leaving"].get(language)
    return bool(re.search(words, text, re.I)) if words else None


@cache
def vocabulary(language: str) -> dict[str, re.Pattern[str]]:
    """Empty for a language that has no cues."""
    if not (_FOLDER / f"{language}.yaml").is_file():
        return {}
    return {term: re.compile("|".join(forms)) for term, forms in cue_file(language).items()}


@lru_cache(maxsize=4096)
def terms_in(text: str, language: str) -> dict[str, int]:
    """The terms that a sentence uses, each with where it first does."""
    words = folded(text[:2000], language)
    return {term: found.start() for term, form in vocabulary(language).items() if (found := form.search(words))}


def folded(text: str, language: str) -> str:
    """The text as the cues are written: in lower case, with no accents and one kind of apostrophe."""
    text = re.sub(r"[’‘`]|(?<=\w)[?\ufffd](?=\w)", "'", without_accents(text.casefold()))
    return re.sub("[ ・=]", "", text) if language == "ja" else text


def clause_of(provision: str) -> str:
    return catalogue()[provision].clause or LEAD


def leans_on_context(provision: str) -> bool:
    """A remark such as a pointer could follow any clause, so it says little about which one this is."""
    return bool(catalogue()[provision].gloss and catalogue()[provision].clause)


@cache
def _weights() -> dict[str, float]:
    """A term counts for more, the fewer clauses use it."""
    uses = Counter(term for term, _ in {(t, clause_of(cue.name)) for cue in cues("provisions") for t in cue.terms})
    return {term: 0.25 + 1 / count for term, count in uses.items()}


def _weight(used: frozenset[str], terms: Mapping[str, int]) -> float:
    return sum(_weights()[term] for term in sorted(used) if term in terms)


def resemblance(terms: Mapping[str, int]) -> dict[str, float]:
    """For each clause that a sentence could open or carry, how much of its vocabulary that clause accounts for."""
    used: dict[str, frozenset[str]] = {}
    for cue in cues("provisions"):
        if not cue.missing(terms) and not leans_on_context(cue.name):
            used[clause_of(cue.name)] = used.get(clause_of(cue.name), frozenset()) | cue.terms
    return {clause: _weight(words, terms) for clause, words in used.items()}


def guess(terms: Mapping[str, int], clause: str, *, loosely: bool = False) -> tuple[str, ...]:
    """The provisions of a clause that a sentence resembles, in its order. Loosely, one need may go unmet."""
    own = [cue for cue in cues("provisions") if clause_of(cue.name) == clause]
    ranked = sorted(own, key=lambda cue: -_weight(cue.terms, terms))
    met = [cue for cue in ranked if not cue.missing(terms)]
    if loosely and not met:
        met = [cue for cue in ranked if cue.missing(terms) == 1 and len(cue.needs) > 2][:1]
    best: dict[object, Cue] = {}
    for cue in met:  # of two answers to one question, the closer one
        best.setdefault(catalogue()[cue.name].answers or cue.name, cue)
    return tuple(cue.name for cue in sorted(best.values(), key=lambda c: (c.place(terms), own.index(c))))
