"""What the page needs to know before it asks anything: its words, the vocabulary, and all that is bundled."""

from dataclasses import fields
from functools import cache
from typing import Any

from pyengine.analysis.scope import TIME_LIMIT, Scope
from pyengine.editions.bundled import bundled, official
from pyengine.editions.catalogue import catalogue as provisions
from pyengine.editions.catalogue import pair_of
from pyengine.editions.readings import reading_names
from pyengine.language.messages import Language, language, section
from pyengine.lookup.examples import BundledExample, examples, title_of
from pyengine.model.keywords import VARIANTS
from pyengine.model.topics import TOPICS
from pyengine.paths import EXAMPLES
from pyengine.scenario.cards_in_play import entries
from pyengine.workbench.vocabulary import vocabulary

_SECTIONS = ("workbench", "forms", "story", "reports", "html", "play_cards")


@cache
def catalogue(code: str) -> dict[str, Any]:
    words = language(code)
    return {
        "messages": {f"{name}.{key}": text for name in _SECTIONS for key, text in section(words.code, name).items()},
        "vocabulary": vocabulary(),
        "current": official()[-1].name,
        "editions": [
            {"name": one.name, "title": words.title(one), "official": one.official, "clauses": one.clauses}
            | {"sentences": [sentence.name for sentence in one.sentences()]}
            for one in bundled().values()
        ],
        "readings": [_reading(name, words) for name in dict.fromkeys(reading_names().values())],
        "sentences": {
            p.name: {"clause": p.clause, "says": words.provision(None, p.name)}
            for p in provisions().values()
            if p.kind == "sentence"
        },
        "exiling": [card for card, entry in entries().items() if "exiles" in entry],
        "examples": _examples(),
        "texts": {path.name: path.read_text("utf-8") for path in sorted((EXAMPLES / "texts").glob("*.txt"))},
        "scope": {field.name: field.default for field in fields(Scope) if isinstance(field.default, int)},
        "search": {"time_limit": TIME_LIMIT, "variants": VARIANTS, "topics": list(TOPICS)},
    }


def _reading(name: str, words: Language) -> dict[str, Any]:
    default, other = (words.provision(None, one.name) for one in pair_of(provisions()[name]))
    names = [alias for alias, meant in reading_names().items() if meant == name]
    return {"name": name, "names": names, "default": default, "other": other}


@cache
def _examples() -> list[dict[str, str]]:
    return list(map(_example, examples()))


def _example(example: BundledExample) -> dict[str, str]:
    found = {"name": example.name, "kind": example.kind, "title": title_of(example)}
    rules = example.path.with_suffix(".lp")
    return found | {"text": example.path.read_text("utf-8"), "asp": rules.read_text("utf-8") if rules.exists() else ""}
