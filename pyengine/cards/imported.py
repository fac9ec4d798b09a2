"""A face that the user has imported, and how it combines with the bundled card of its name."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from functools import cache
from pathlib import Path
from typing import Any

from pyengine.cards.rows import card_of, card_row, digest, digest_in
from pyengine.cards.store import bundled
from pyengine.model.card import Card, Face

_COLOURS = ("white", "blue", "black", "red", "green", "colour_unknown")


@dataclass(frozen=True, slots=True)
class ImportedFace:
    face: Face
    date: str  # of its file, or empty
    compiled: Sequence[Any] = ()  # the compiler's stamp, the card's row, and the text of each ability

    @classmethod
    def of(cls, name: str, row: Sequence[Any]) -> "ImportedFace":
        date, compiled, *printed = row
        parts: list[Any] = [tuple(part) if isinstance(part, list) else part for part in printed]
        return cls(Face(name, *parts), date, compiled)

    def row(self) -> list[Any]:
        return [self.date, self.compiled, *(getattr(self.face, field.name) for field in fields(Face)[1:])]

    def and_then(self, later: "ImportedFace") -> "ImportedFace":
        """The newer one's text, with whatever only the other knows."""
        old, new = sorted((self, later), key=ImportedFace._worth)
        lacking = (key for key in ("mana_cost", "power", "toughness", "colours") if getattr(new.face, key) is None)
        known = {key: getattr(old.face, key) for key in lacking}
        face = replace(new.face, **known, printed_names={**old.face.printed_names, **new.face.printed_names})
        return ImportedFace(face, new.date, self.compiled if face == self.face else ())

    def _worth(self) -> tuple[bool, bool, str]:
        """A file without a date counts as being as old as the bundled index."""
        return self.face.text is not None, bool(self.face.text), self.date or bundled().about["date"]

    def outdates(self, row: Sequence[Any] | None) -> bool:
        """Whether this, and not the bundled row, says what the card does."""
        if row is None or not digest_in(row):
            return row is None or self.face.text is not None
        date = bundled().about["date"]
        return bool(self.face.text) and self.date[: len(date)] > date and digest(self.face) != digest_in(row)

    def adds_to(self, row: Sequence[Any] | None) -> bool:
        """Whether playing the card needs this face compiled."""
        if row is None or self.outdates(row):
            return True
        return self.face.colours is not None and "colour_unknown" in card_of("", row).traits

    def up_to_date(self) -> "ImportedFace":
        if self.compiled and self.compiled[0] == _compiler_stamp():
            return self
        from pyengine.oracle.compiler import compile_face

        card = compile_face(self.face)
        texts = [ability.text for ability in card.abilities]
        return replace(self, compiled=[_compiler_stamp(), card_row(card, self.face), texts])

    def card(self, row: Sequence[Any] | None, with_text: bool) -> Card:
        """`row` is the bundled card's, if there is one."""
        if row is None:
            card = self._own_card()
        elif self.outdates(row):
            card = _completed(self._own_card(), card_of(self.face.name, row), numbers=self.face.mana_cost is None)
        else:
            card = card_of(self.face.name, row)
            if self.face.text is not None and (with_text or self.adds_to(row)):
                from pyengine.cards.alignment import with_texts

                own = self._own_card()
                card = with_texts(_completed(card, own, numbers=False), own)
        return replace(card, printed_names=self.face.printed_names)

    def _own_card(self) -> Card:
        _, row, texts = self.up_to_date().compiled
        card = card_of(self.face.name, row)
        abilities = (replace(ability, text=text) for ability, text in zip(card.abilities, texts, strict=True))
        return replace(card, abilities=tuple(abilities))


def _completed(card: Card, other: Card, numbers: bool) -> Card:
    """With the colours, and perhaps the numbers, that only the other has."""
    if "colour_unknown" in card.traits and other.types:
        colours = (trait for trait in other.traits if trait in _COLOURS)
        card = replace(card, traits=(*(trait for trait in card.traits if trait not in _COLOURS), *colours))
    lacking = (key for key in ("power", "toughness", "mana_value") if numbers and getattr(card, key) is None)
    return replace(card, **{key: getattr(other, key) for key in lacking})


@cache
def _compiler_stamp() -> int:
    """It changes with any file of the compiler, so that what another version compiled is compiled again."""
    package, stamp = Path(__file__).parents[1], 0
    for path in [package / "model" / "card.py", *sorted((package / "oracle").rglob("*.*"))]:
        if path.suffix != ".pyc":
            stamp = zlib.crc32(path.read_bytes(), stamp)
    return stamp
