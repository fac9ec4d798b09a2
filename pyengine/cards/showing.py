"""What the engine makes of one card."""

from dataclasses import dataclass, field, fields, replace

from pyengine.cards.catalogue import CardData, close_names, data_used, find_card, imported_face
from pyengine.errors import InputError
from pyengine.files.hints import either, quote
from pyengine.model.card import Card
from pyengine.model.presented import Exportable

_ADVICE = "`pyengine cards update --from mtgjson` adds newer cards, and names in other languages"


@dataclass(frozen=True, slots=True)
class ShownCard(Card, Exportable):
    text: str | None = None  # all of it, if it was imported
    text_date: str | None = None  # what is played may come from newer data
    data: CardData = field(default_factory=data_used)


def card(name: str) -> ShownCard:
    """A real card by any of its names, with the status of each ability and what is played of it."""
    found = find_card(name, with_text=True)
    if found is None:
        close = close_names(name)
        hint = f"; did you mean {either(map(quote, close))}?" if close else f"; {_ADVICE}"
        raise InputError(f"unknown card {quote(name)}{hint}")
    shown = ShownCard(**{key.name: getattr(found, key.name) for key in fields(Card)})
    imported = imported_face(found.name)
    return replace(shown, text=imported.face.text, text_date=imported.date or None) if imported else shown
