"""A line of keywords, as one ability for each."""

import re
from dataclasses import replace

from pyengine.model.card import Ability, Card
from pyengine.oracle.abilities import ability, new_draft
from pyengine.oracle.body import judged
from pyengine.oracle.draft import Data, Unplayable
from pyengine.oracle.keywords import KEYWORDS, keyword_named
from pyengine.oracle.mentions import refer
from pyengine.oracle.paragraphs import Paragraph
from pyengine.oracle.parser import parse
from pyengine.oracle.words import CARD_TYPES, constant, sentences

KEYWORD_SEPARATOR = r"[,;] (?!from|and )"
# What may follow a keyword's name: a number or a cost, or for a few of them, words
_PLAIN_PARAMETER = re.compile(r"(?:\d+|X)?—?(?: ?(?:and/or )?\{[^}]*\})*")
_ABOUT_ITS_COST = re.compile(r"(?<=\})\. (?:(?:~|This ability) costs \{\w+\} less to [^.]*|X can't be 0)\.$")
_WITH_WORDS = (
    *("enchant", "equip", "protection", "hexproof_from", "partner_with", "affinity", "splice", "champion", "craft"),
    *("gift", "emerge", "devour", "prototype", "companion"),
)
# Keywords that the rules define as an ability which the grammar reads, in our words; {} is the parameter
_MEANINGS = {
    "equip": "{}: Attach ~ to target creature you control.",
    "cycling": "{}, Discard ~: Draw a card.",
    "afterlife": "When ~ dies, create {} 1/1 white and black Spirit creature tokens with flying.",
    "persist": "When ~ dies, if it had no -1/-1 counters, return it to the battlefield under its owner's control "
    "with a -1/-1 counter on it.",
    "undying": "When ~ dies, if it had no +1/+1 counters, return it to the battlefield under its owner's control "
    "with a +1/+1 counter on it.",
    "typecycling": "{}, Discard ~: Search your library for a TYPE card and put it into your hand. Shuffle.",
    "annihilator": "Whenever ~ attacks, defending player sacrifices {} permanents.",
}


def keyword_line(text: str) -> list[tuple[str, str]] | None:
    """Each keyword with its parameter, or None if the line is something else."""
    whole = _keyword(text)
    if whole and (whole[0] in ("enchant", "partner_with", "craft", "companion") or "—" in text):
        return [whole]
    found = [_keyword(item) for item in re.split(KEYWORD_SEPARATOR, text)]
    return [keyword for keyword in found if keyword] if all(found) else [whole] if whole else None


def _keyword(text: str) -> tuple[str, str] | None:
    ends = [gap.start() for gap in re.finditer(r"[ —]|$", text)][:5]
    for end in reversed(ends):
        name, parameter = constant(text[:end]), text[end:].strip()
        if not keyword_named(name) or re.search(r"[~,{\d]", text[:end]):
            continue
        if name not in KEYWORDS and (
            text[:end].count(" ") > 1 or not _PLAIN_PARAMETER.fullmatch(parameter.split("—")[0])
        ):
            continue
        has_cost = text[end:].startswith("—") or re.match(r"(?:\d+|X)(?:—|, where|\. )|(?:\{[^}]*\})+\. ", parameter)
        has_words = name in _WITH_WORDS and (name == "companion" or not parameter.endswith((".", '"')))
        if _PLAIN_PARAMETER.fullmatch(parameter) or has_cost or has_words:
            return name, parameter
    return None


def keyword_ability(card: Card, name: str, parameter: str) -> Ability:
    kind, bearing = keyword_named(name) or KEYWORDS["protection"]
    parameter = _ABOUT_ITS_COST.sub("", parameter)
    plain = _PLAIN_PARAMETER.fullmatch(parameter) or name in ("affinity", "partner")
    if name == "enchant":
        return _enchant(card, parameter)
    if name == "ward" and (ward := _ward(parameter)):
        return ward
    sought = name.removesuffix("cycling").replace("_", " ") if name.endswith("cycling") else ""
    if plain and (meaning := _MEANINGS.get("typecycling" if sought else name)):
        text = meaning.format(parameter).replace("TYPE", sought if sought.endswith(" land") else sought.title())
        return replace(ability(card, Paragraph(text)), kind=kind)
    if bearing == "matters" or not plain or (card.toughness == 0 and name == "bloodthirst"):
        return Ability(kind, "unmodelled")
    return Ability(kind, "modelled") if bearing == "engine" else Ability(kind, "irrelevant", skips=(bearing,))


def _ward(price: str) -> Ability | None:
    offer: Data = {"player": "that_player", "cost": True}
    if life := re.fullmatch(r"—Pay (\d+) life\.", price):
        offer |= {"life": int(life[1]), "then": [{"lose_life": {"player": "that_player", "amount": int(life[1])}}]}
    elif not _PLAIN_PARAMETER.fullmatch(price):
        return None
    offer["else"] = [{"move": {"object": "that_object", "to": "graveyard", "how": "counter"}}]
    trigger = {"when": "targeted", "about": {"whom": "opponent"}, "then": [{"may": offer}]}
    return Ability("keyword", "modelled", {"triggers": [trigger]})


def _enchant(card: Card, what: str) -> Ability:
    draft = new_draft(card)
    target = parse("target", sentences(f"target {what}")[0])
    if target is None:
        return Ability("keyword", "unmodelled")
    draft.slots, draft.slot_of = [{}], {target: 0}
    try:
        refer(draft, target)
    except Unplayable:
        return Ability("keyword", "unmodelled")
    (slot,) = draft.slots
    found = slot.get("object", {})
    kinds = found.get("any_types") or found.get("types", [])
    enchants = [kind for kind in kinds if kind in CARD_TYPES]
    # Only a change of control makes it fall off later, so the rest must be what no story changes
    words = [*kinds, *found.get("not_types", ())]
    draft.approximates |= (
        not set(found) <= {"types", "any_types", "not_types", "controller", "at_most"}
        or set(found.get("at_most", ())) not in (set(), {"mana_value"})
        or any(keyword_named(word) or word in ("attacking", "blocking") for word in words)
    )
    if "object" in slot and (not enchants or ("any_types" in found and enchants != kinds)):
        enchants = ["permanent"]
    plays = {"object": {"targeting": draft.slots, "enchants": enchants + ["player"] * ("player" in slot)}}
    return judged(draft, "keyword", plays, played=True)
