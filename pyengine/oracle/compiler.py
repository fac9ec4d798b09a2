"""One face of a card, compiled."""

import re
from dataclasses import replace

from pyengine.model.card import Ability, Card, Face
from pyengine.oracle.abilities import ability, is_instruction, spell
from pyengine.oracle.draft import pieces, values_of
from pyengine.oracle.keyword_lines import KEYWORD_SEPARATOR, keyword_ability, keyword_line
from pyengine.oracle.overrides import overridden
from pyengine.oracle.paragraphs import Paragraph, paragraphs
from pyengine.oracle.words import CARD_TYPES, COLOURS, constant, number

_AS_TYPES = ("aura", "equipment", "siege", "ongoing")
_BASIC_LAND_TYPES = ("plains", "island", "swamp", "mountain", "forest")


def compile_face(face: Face) -> Card:
    lines = [(paragraph, None if paragraph.modes else keyword_line(paragraph.text)) for paragraph in paragraphs(face)]
    keywords = [name for paragraph, found in lines if not paragraph.levelled for name, _ in found or ()]
    card = _printed(face, tuple(dict.fromkeys(keywords)))
    if face.text is None:
        return replace(card, abilities=(Ability("static", "unmodelled"),))
    is_spell = "instant" in card.types or "sorcery" in card.types
    instructions = [paragraph for paragraph, found in lines if is_spell and not found and is_instruction(paragraph)]
    abilities = [Ability("mana", "irrelevant", skips=("nothing",))] * any(
        kind in card.traits for kind in _BASIC_LAND_TYPES
    )
    for paragraph, found in lines:
        if found:
            texts = re.split(KEYWORD_SEPARATOR, paragraph.printed) if len(found) > 1 else [paragraph.printed]
            for keyword, text in zip(found, texts, strict=False):
                abilities.append(replace(_at_level(keyword_ability(card, *keyword), paragraph), text=text))
        elif not any(paragraph is instruction for instruction in instructions):
            abilities.append(replace(ability(card, paragraph), text=paragraph.printed))
        elif paragraph is instructions[0]:
            text = "\n".join(instruction.printed for instruction in instructions)
            abilities.append(replace(spell(card, instructions), text=text))
    if not any(values_of("chooses_on_entry", one.plays) for one in abilities):
        abilities = [_with_nobody_chosen(one) for one in abilities]
    return replace(card, abilities=overridden(face.name, abilities))


def _with_nobody_chosen(one: Ability) -> Ability:
    """Only a choice on entering is remembered for another ability."""
    uses_it = "chosen_player" in pieces(one.plays)
    return replace(one, status="partial") if uses_it and one.status == "modelled" else one


def _at_level(keyword: Ability, paragraph: Paragraph) -> Ability:
    return Ability(keyword.kind, "unmodelled") if paragraph.levelled and keyword.status != "irrelevant" else keyword


def _printed(face: Face, keywords: tuple[str, ...]) -> Card:
    general, _, subtypes = face.type_line.replace("Time Lord", "Time-Lord").partition("—")
    words = [word for word in map(constant, f"{general} {subtypes}".split()) if word[:1].isalpha()]
    types = [word for word in map(constant, general.split()) if word in CARD_TYPES]
    types += [word for word in words if word in _AS_TYPES]
    traits = [word for word in words if word not in types and word not in CARD_TYPES]
    traits += [*_colours(face, keywords, types), *["changeling"] * ("changeling" in keywords)]
    return Card(
        name=face.name,
        types=tuple(dict.fromkeys(types)),
        traits=tuple(dict.fromkeys(traits)),
        power=number(face.power or ""),
        toughness=number(face.toughness or ""),
        mana_value=_mana_value(face, types),
        keywords=keywords,
        other_faces=face.other_faces,
        printed_names=face.printed_names,
    )


def _colours(face: Face, keywords: tuple[str, ...], types: list[str]) -> list[str]:
    if face.colours is not None:
        return [colour for letter, colour in COLOURS.items() if letter in face.colours]
    if "devoid" in keywords or (not face.mana_cost and "land" in types and "creature" not in types):
        return []
    # With no cost, or a cost that the text overrules, the colour is in a mark that the data does not have
    if not face.mana_cost or re.search(r" is (?:all colors|colorless)\.", face.text or ""):
        return ["colour_unknown"]
    return [colour for letter, colour in COLOURS.items() if letter in face.mana_cost]


def _mana_value(face: Face, types: list[str]) -> int | None:
    """Unknown where it also depends on another face."""
    if face.layout == "split" or (not face.mana_cost and (face.other_faces or face.layout == "meld")):
        return None
    if face.mana_cost is None:
        return 0 if "land" in types else None
    symbols = [symbol.split("/")[0] for symbol in re.findall(r"\{([^}]*)\}", face.mana_cost)]
    return sum(0 if symbol in "XYZ" else value if (value := number(symbol)) is not None else 1 for symbol in symbols)
