"""Words for what has no name of the user's: a described player or object, and an ability that the rules supply."""

from collections.abc import Container

from pyengine.language.messages import Language
from pyengine.model.descriptions import DESCRIPTIONS, Described
from pyengine.model.keywords import INHERENT
from pyengine.model.shapes import Name

_INHERENT = {name: word for word, name in INHERENT.items()}


def is_inherent(name: object) -> bool:
    return name in _INHERENT


def name_text(name: str, language: Language) -> str:
    """A name in a result. A user's own is left as it is."""
    return language.say(f"story.inherent.{_INHERENT[name]}") if name in _INHERENT else name


def described_text(written: str | Described, language: Language, names: Container[str] = ()) -> str:
    """A name or a description in an event. One of the scenario's `names` is never a description."""
    if isinstance(written, Described):
        of = (
            described_text(written.of, language, names)
            if isinstance(DESCRIPTIONS[written.word].of, Name)
            else written.of
        )
        return language.say(f"story.description.{written.word}", of=of)
    if written in DESCRIPTIONS and not DESCRIPTIONS[written].of and written not in names:
        return language.say(f"story.description.{written}")
    return written


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
