"""A card by any of its names."""

from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path

from pyengine.cards.index import Index
from pyengine.cards.names import closest, spelled_alike
from pyengine.cards.rows import card_of
from pyengine.model.card import Card

BUNDLED = Path(__file__).with_name("bundled.zip")


@dataclass(frozen=True, slots=True)
class CardData:
    source: str  # bundled or imported
    date: str
    credit: str


@cache
def _bundled() -> Index:
    return Index(BUNDLED, "install pyengine again")


def find_card(name: str) -> Card | None:
    rows = _bundled().named(name)
    if not rows:
        return None
    found, row = min(rows, key=lambda row: (not spelled_alike(row[0], name), len(row[0])))
    return find_card(row) if isinstance(row, str) else card_of(found, row)


def close_names(name: str) -> list[str]:
    return closest(name, _bundled().names())


def names_starting(text: str, limit: int = 10) -> list[str]:
    return list(islice(_bundled().names(text), limit))


def data_used() -> CardData:
    return CardData("bundled", _bundled().about["date"], _bundled().about["credit"])
