"""A compiled card as a row of an index."""

import zlib
from collections.abc import Sequence
from typing import Any

from pyengine.model.card import ABILITY_KINDS, SIDE_EFFECTS, STATUSES, Ability, Card, Face


def card_row(card: Card, face: Face) -> list[Any]:
    """No text goes in. The last item tells whether another file has the very same face."""
    words = (" ".join(words) for words in (card.types, card.traits, card.keywords))
    abilities = [_ability_row(ability) for ability in card.abilities]
    return [*words, card.power, card.toughness, card.mana_value, abilities, card.other_faces, digest(face)]


def card_of(name: str, row: Sequence[Any]) -> Card:
    types, traits, keywords = (tuple(words.split()) for words in row[:3])
    power, toughness, mana_value, abilities, other_faces = row[3:8]
    return Card(
        name, types, traits, power, toughness, mana_value, keywords, tuple(map(_ability, abilities)), tuple(other_faces)
    )


def digest(face: Face) -> str:
    """Empty for a face of which only the name is known."""
    printed = (face.type_line, face.text, face.mana_cost or "", face.power, face.toughness)
    return "" if face.text is None else f"{zlib.crc32(repr(printed).encode()) >> 8:06x}"


def digest_in(row: Sequence[Any]) -> str:
    return str(row[8])


def _ability_row(ability: Ability) -> Any:
    """A digit each for its kind, its status and what it skips; and what it plays, if anything."""
    places = (
        ABILITY_KINDS.index(ability.kind),
        STATUSES.index(ability.status),
        *map(SIDE_EFFECTS.index, ability.skips),
    )
    digits = "".join(map(str, places))
    return [digits, ability.plays] if ability.plays else digits


def _ability(row: Any) -> Ability:
    digits, plays = (row, {}) if isinstance(row, str) else row
    kind, status, *skips = map(int, digits)
    return Ability(ABILITY_KINDS[kind], STATUSES[status], plays, tuple(SIDE_EFFECTS[skip] for skip in skips))
