"""The zones, players, order and negations of a sentence: what must agree before a resemblance is accepted."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from functools import cache

from pyengine.text import cues

NEGATION = "negation"


@cache
def _patterns(language: str) -> dict[str, re.Pattern[str]]:
    own = {name: re.compile(words) for name, words in cues.cue_file("trait_words")[language].items()}
    return cues.vocabulary(language) | own


def _kinds() -> dict[str, list[str]]:
    return dict(cues.cue_file("traits")["kinds"])


def found_in(text: str, language: str, names: Sequence[str]) -> list[tuple[str, str]]:
    """Each use of these traits, with its words, in the order of the text."""
    folded = cues.folded(text, language)
    uses = [(use.start(), name, use[0]) for name in names for use in _patterns(language)[name].finditer(folded)]
    return [(name, words) for _, name, words in sorted(uses)]


def _all() -> list[str]:
    return [NEGATION, *(name for names in _kinds().values() for name in names)]


def differences(text: str, language: str, provisions: Sequence[str]) -> Iterator[str]:
    """How a sentence departs from the reviewed ones that state these provisions."""
    expected = [cues.cue_file("traits")["provisions"][name] for name in provisions]
    needed = {name for keys in expected for name in keys.get("has", ())}
    allowed = needed.union(*(keys.get("may", ()) for keys in expected))
    uses = found_in(text, language, _all())
    words = dict(uses)
    for kind, names in _kinds().items():
        if extra := [repr(words[name].strip()) for name in names if name in words and name not in allowed]:
            yield f"{kind} (it has {', '.join(extra)})"
        elif missing := [name for name in names if name in needed and name not in words]:
            yield f"{kind} (it has no word for {', '.join(missing)})"
    places = [keys["negation"] for keys in expected if "negation" in keys]
    if (count := sum(name == NEGATION for name, _ in uses)) != len(places):
        yield f"negation (it has {count}, and not {len(places)})"
    elif len(parts := re.split("[,、]", text)) > 1 and places in (["outcome"], ["condition"]):
        place = "outcome" if found_in(parts[-1], language, [NEGATION]) else "condition"
        if [place] != places:
            yield f"negation (it denies the {place}, and not the {places[0]})"


def outline(sentences: Sequence[str], language: str) -> str | None:
    """A digest of who does what in an example, in order. It survives other card names, but not another outcome."""
    if not cues.vocabulary(language):
        return None
    names = [*_all(), *cues.cue_file("traits")["examples"]]
    uses = [words if name == "name" else name for text in sentences for name, words in found_in(text, language, names)]
    return hashlib.sha256(" ".join(uses).encode()).hexdigest()[:16]
