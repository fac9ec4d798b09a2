"""A card by any of its names, from the bundled index and what the user has imported."""

import heapq
import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pyengine.cards.imported import ImportedFace
from pyengine.cards.index import Index
from pyengine.cards.names import LONGEST, SUGGESTIONS, closest, folded, spelled_alike
from pyengine.cards.rows import card_of
from pyengine.cards.store import bundled, imported, imported_files
from pyengine.model.card import Card

_RANKED = 2_000  # of the names that hold a letter or two


@dataclass(frozen=True, slots=True)
class CardData:
    source: str  # bundled or imported
    date: str  # of the newest file that was imported, if one has a date; or else of the bundled index
    credit: str


def find_card(name: str, with_text: bool = False) -> Card | None:
    """`with_text` makes sure of the imported text of its abilities, which may mean loading the compiler."""
    meant = _meant(name) or _front_face(name)
    if len(meant) != 1:
        return None
    row, face = _row(bundled(), meant[0]), imported_face(meant[0])
    return face.card(row, with_text) if face else row and card_of(meant[0], row)


def imported_face(name: str) -> ImportedFace | None:
    """By its Oracle name, exactly."""
    row = _row(imported(), name)
    return None if row is None else ImportedFace.of(name, row)


def close_names(name: str) -> list[str]:
    """For a printed name that several cards share, those cards; otherwise names that are really close, or none."""
    shared = _meant(name)
    if len(shared) > 1:
        return shared[:SUGGESTIONS]
    return closest(name, dict.fromkeys(known for index in _indexes() for known in index.names()))


def names_containing(text: str, limit: int = 10) -> list[str]:
    """In any language that the data has. Those that start so come first, then those with a word that does."""
    key = folded(text)

    def rank(name: str) -> tuple[bool, bool, int, str]:
        starts_a_word = any(folded(name[gap.end() :]).startswith(key) for gap in re.finditer("[ 、-]", name))
        starts = folded(name).startswith(key)
        return not starts, not (starts or starts_a_word), len(name), name

    fitting = {name for index in _indexes() for plain, name in _folded_names(index) if key and key in plain}
    return heapq.nsmallest(limit, sorted(fitting, key=len)[:_RANKED], key=rank)


@lru_cache(maxsize=2)
def _folded_names(index: Index) -> list[tuple[str, str]]:
    return [(folded(name), name) for name in index.names() if " // " not in name]


def data_used() -> CardData:
    date, credit = bundled().about["date"], bundled().about["credit"]
    newest = {file["source"]: file["date"] for file in sorted(imported_files(), key=lambda file: file["date"])}
    if not newest:
        return CardData("bundled", date, credit)
    credits = (f"{source} {day}".strip() for source, day in newest.items())
    return CardData("imported", max(newest.values()) or date, "; ".join([*credits, f"{credit} ({date})"]))


def _indexes() -> list[Index]:
    return list(filter(None, (bundled(), imported())))


def _meant(name: str) -> list[str]:
    """The Oracle name of each face that this may mean. An English name wins, and then the exact spelling."""
    rows = [row for index in _indexes() for row in index.named(name)] if folded(name) else []
    pairs = [(spelling, row if isinstance(row, str) else spelling) for spelling, row in rows]
    english = [(spelling, face) for spelling, face in pairs if spelling.partition(" // ")[0] == face]
    exact = [pair for pair in english or pairs if spelled_alike(pair[0], name)]
    if english:
        return [min(exact or english, key=lambda pair: len(pair[0]))[1]]
    return sorted({face for _, face in exact or pairs})


def _front_face(name: str) -> list[str]:
    """Of `A // B` in any language; or one card's name in two, as Japanese players write it."""
    parts = [part for part in name[:LONGEST].replace("／", "/").split("/") if part.strip()]
    first, *others = [find_card(part) for part in parts] if len(parts) > 1 else [None]
    if first and all(other and other.name in (first.name, *first.other_faces) for other in others):
        return [first.name]
    return []


def _row(index: Index | None, name: str) -> Any:
    rows = index.named(name) if index else []
    return next((row for spelling, row in rows if spelling == name and not isinstance(row, str)), None)
