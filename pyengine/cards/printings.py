"""One record of MTGJSON's or Scryfall's, as faces."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from pyengine.cards.names import LONGEST, without_reading_aids
from pyengine.errors import InputError
from pyengine.files.hints import quote
from pyengine.model.card import Face

LONGEST_TEXT = 10_000

_NOT_CARDS = ("token", "double_faced_token", "emblem", "art_series")
_NOT_A_CARDS_TYPE = re.compile(r"(Token|Emblem|Card)\b")
_LOYALTY_COST = re.compile(r"^\[([+−-]?\w+)\]:", re.MULTILINE)
_LANGUAGES = {  # MTGJSON's names for Scryfall's codes
    "Ancient Greek": "grc",
    "Arabic": "ar",
    "Chinese Simplified": "zhs",
    "Chinese Traditional": "zht",
    "English": "en",
    "French": "fr",
    "German": "de",
    "Hebrew": "he",
    "Italian": "it",
    "Japanese": "ja",
    "Korean": "ko",
    "Latin": "la",
    "Phyrexian": "ph",
    "Portuguese (Brazil)": "pt",
    "Russian": "ru",
    "Sanskrit": "sa",
    "Spanish": "es",
}


@dataclass(frozen=True, slots=True)
class Printing:
    face: Face
    card: str  # the whole card's name
    other_names: tuple[str, ...]
    rank: tuple[bool, ...]  # of several faces with one name, the highest is kept
    released: str = ""


class _Record:
    """Gives each field in the form that it should have, or says which one is wrong."""

    def __init__(self, fields: Mapping[str, Any], card: str) -> None:
        self.fields, self._card = fields, card

    def text(self, key: str, longest: int = LONGEST) -> str | None:
        value = self.fields.get(key)
        if isinstance(value, list | dict | bool) or len(str(value)) > longest:
            raise self._wrong(key, f"text of at most {longest:,} characters")
        return None if value is None else str(value).replace("\r\n", "\n")

    def line(self, key: str) -> str:
        return " ".join((self.text(key) or "").split())

    def words(self, key: str) -> tuple[str, ...] | None:
        return None if self.fields.get(key) is None else tuple(self._list(key, str, "a list of words"))

    def records(self, key: str) -> list["_Record"]:
        return [_Record(fields, self._card) for fields in self._list(key, dict, "a list of objects")]

    def _list(self, key: str, kind: type, expected: str) -> list[Any]:
        value = self.fields.get(key) or []
        if not isinstance(value, list) or not all(isinstance(item, kind) for item in value):
            raise self._wrong(key, expected)
        return value

    def _wrong(self, key: str, expected: str) -> InputError:
        return InputError(f"the `{key}` of the card {quote(self._card)} should be {expected}")


def is_card(fields: Any) -> bool:
    """Sets, decks and products have names too."""
    if not isinstance(fields, dict) or not isinstance(fields.get("name"), str) or not fields["name"].strip():
        return False
    of_mtgjson = "type" in fields and any(key in fields for key in ("types", "layout", "text", "manaCost"))
    return of_mtgjson or "type_line" in fields or "card_faces" in fields


def from_scryfall(fields: Mapping[str, Any]) -> Iterator[Printing]:
    card = _Record(fields, fields["name"])
    layout, language = card.line("layout") or "normal", card.line("lang") or "en"
    sides = [side for side in card.records("card_faces") if side.line("name")] or [card]
    if layout in _NOT_CARDS or "type" in fields or _NOT_A_CARDS_TYPE.match(sides[0].line("type_line")):
        return
    names = list(dict.fromkeys(side.line("name") for side in sides))
    whole = " // ".join(names)
    playtest = "playtest" in (card.words("promo_types") or ())
    serious = card.line("set_type") not in ("funny", "memorabilia", "minigame") and not playtest
    for side in sides:
        name, type_line = side.line("name"), side.line("type_line")
        printed = _printed(side.line("printed_name") or _part(card.line("printed_name"), name, names), name)
        colours = side.words("colors")
        if colours is None and layout == "flip":
            colours = card.words("colors")
        if colours is None and card.words("color_identity") == ():
            colours = ()
        face = Face(
            name,
            type_line,
            side.text("oracle_text", LONGEST_TEXT) or ("" if type_line else None),
            side.text("mana_cost"),
            side.text("power"),
            side.text("toughness"),
            colours,
            layout,
            tuple(other for other in names if other != name),
            {language: printed} if printed and language != "en" else {},
        )
        others = (printed, side.line("flavor_name"), whole if name == names[0] else "")
        yield Printing(face, whole, _besides(name, others), _rank(face, serious), card.line("released_at"))


def from_mtgjson(fields: Mapping[str, Any]) -> Printing | None:
    card = _Record(fields, fields["name"])
    layout, whole = card.line("layout") or "normal", card.line("name")
    if layout in _NOT_CARDS or "type" not in fields or _NOT_A_CARDS_TYPE.match(card.line("type")):
        return None
    names = list(dict.fromkeys(whole.split(" // ")))
    side = "abcde".find(card.line("side") or "a")
    name = card.line("faceName") or names[min(side, len(names) - 1)]
    printed = [
        (foreign.line("language"), _printed(foreign.line("faceName") or _part(foreign.line("name"), name, names), name))
        for foreign in card.records("foreignData")
    ]
    face = Face(
        name,
        card.line("type"),
        _LOYALTY_COST.sub(r"\1:", card.text("text", LONGEST_TEXT) or ""),
        card.text("manaCost") or ("" if "manaValue" in fields or "convertedManaCost" in fields else None),
        card.text("power"),
        card.text("toughness"),
        card.words("colors"),
        "split" if layout == "aftermath" else layout,
        () if layout == "meld" else tuple(other for other in names if other != name),
        {_LANGUAGES.get(language, language.lower()): said for language, said in printed if said},
    )
    others = (*(said for _, said in printed), whole if name == names[0] else "")
    return Printing(face, whole, _besides(name, others), _rank(face, not fields.get("isFunny")))


def _part(printed: str, name: str, names: list[str]) -> str:
    """One face's share of a whole card's name in another language."""
    parts = printed.split(" // ")
    place = names.index(name) if name in names else 0
    return parts[place] if place < len(parts) else ""


def _printed(printed: str, name: str) -> str:
    """Without reading aids, or a nickname in brackets; and nothing where the data repeats the English name."""
    printed = without_reading_aids(printed)
    if "(" not in name:
        printed = re.sub(r" \(.*\)$", "", printed)
    return "" if printed == name else printed


def _besides(name: str, others: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(other for other in others if other and other != name)


def _rank(face: Face, serious: bool) -> tuple[bool, ...]:
    """A joke, a playtest card or a second face may share its name with the card that people mean."""
    return face.text is not None, serious, face.layout != "reversible_card", not face.other_faces
