"""The parts that an ability is worded with: filters, tests, and the slots of its targets."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from pyengine.model.card import SIDE_EFFECTS, STATUSES
from pyengine.model.keywords import ZONES
from pyengine.model.shapes import (
    AMOUNT,
    FLAG,
    LABEL,
    SIGNED_AMOUNT,
    TEXT,
    Key,
    ListOf,
    MapOf,
    Number,
    Numbered,
    Pointer,
    Record,
    Scalar,
    Shape,
    Word,
    keys,
)

Part: TypeAlias = Mapping[str, Any]  # a filter, a test or a slot

_SIDES = ("you", "opponent", "not_you", "any_player", "enchanted", "enchanted_controller")
WHO = Pointer(("player",), (*_SIDES, "that_player", "defending_player", "active_player", "monarch", "chosen_player"))
WHICH = Pointer(("object",), ("self", "enchanted", "that_object"))
WORDS = ListOf(Scalar("keyword"))
PLACE = Number(1, 99)
_MEASURES = MapOf(Word(("power", "toughness", "mana_value")), SIGNED_AMOUNT)


def _wants(shape: Shape, about: str, demand: str) -> Key:
    return Key(shape, about, f"wants_of(X,{demand})")


FILTER = Numbered(
    keys(
        zone=_wants(Word(ZONES), "Where it is; by default the battlefield.", "zone(V)"),
        types=_wants(
            WORDS,
            "It has all of these: types, traits, keywords, `token`, `permanent`, `attacking` or `blocking`.",
            "type(V)",
        ),
        any_types=_wants(WORDS, "It has at least one of these.", "any_type(V)"),
        not_types=_wants(WORDS, "It has none of these.", "not_type(V)"),
        controller=_wants(WHO, "Who controls it.", "controller(V)"),
        owner=_wants(WHO, "Who owns it.", "owner(V)"),
        other=_wants(FLAG, "It is not the source.", "other"),
        attached_to=_wants(WHICH, "Its host.", "attached_to(V)"),
        at_most=_wants(_MEASURES, "Its `power`, `toughness` or `mana_value` is at most this.", "at_most(K,V)"),
        at_least=_wants(_MEASURES, "The same is at least this.", "at_least(K,V)"),
        unchecked=_wants(
            FLAG, "The card asks for more, which is not checked. A result warns if that could matter.", "unchecked"
        ),
        **{"is": _wants(WHICH, "It is that very object.", "is(V)")},
    ),
    "filter",
)
TEST = Numbered(
    keys(
        some=_wants(FILTER, "An object fits this filter.", "some(V)"),
        count=_wants(AMOUNT, "For `some`: at least this many do.", "count(V)"),
        no=_wants(FILTER, "No object fits this filter.", "no(V)"),
        noted=_wants(LABEL, "Something has been noted under this label.", "noted(V)"),
        was_cast=_wants(FLAG, "The source was cast.", "was_cast"),
        exchangeable=_wants(
            ListOf(WHICH, ordered=True), "Both are there, under different players (701.12b).", "exchangeable(K,V)"
        ),
        unknown=_wants(FLAG, "It cannot be worked out, and is followed both ways.", "unknown"),
        player=_wants(WHO, "Who the rest are about; by default `you`. Of several, one is enough.", "player(V)"),
        life_at_least=_wants(AMOUNT, "They have at least this much life.", "life_at_least(V)"),
        life_at_most=_wants(AMOUNT, "They have at most this much life.", "life_at_most(V)"),
        lost_life_at_least=_wants(AMOUNT, "They have lost this much life in this turn.", "lost_life_at_least(V)"),
        lost_no_life=_wants(FLAG, "They have lost no life in this turn.", "lost_no_life"),
        leads=_wants(
            Word(("life", "hand")), "They have more life, or cards in hand, than each other player.", "leads(V)"
        ),
        leads_in=_wants(FILTER, "They control more objects that fit than each other player.", "leads(V)"),
        **{"is": _wants(WHO, "They are this player.", "is(V)")},
    ),
    "test",
)
SLOT = Numbered(
    keys(
        object=_wants(FILTER, "The objects that it can be.", "object(V)"),
        player=_wants(WHO, "The players that it can be.", "player(V)"),
        count=_wants(PLACE, "How many it takes; by default one.", "count(V)"),
        optional=_wants(FLAG, "It can take fewer.", "optional"),
        another=_wants(FLAG, "It is none of the earlier targets.", "another"),
        per_opponent=_wants(FLAG, "It takes one object from each opponent.", "per_opponent"),
        resolves_without=_wants(
            FLAG, "The spell or ability resolves even if this target is illegal.", "resolves_without"
        ),
        mode=_wants(PLACE, "It belongs to this mode alone.", "mode(V)"),
    ),
    "slot",
)

# What a scenario answers, and the words that the rules have for those that are no names
TARGETS = ListOf(Pointer(("object", "player"), ("none",), sort="answer"), ordered=True)
ANSWERS = {"yes": "accepts", "true": "accepts", "no": "declines", "false": "declines", "none": "nothing"}
CHOICES = ListOf(Pointer(("object", "player"), (*ANSWERS, "holds", "fails"), sort="answer"), ordered=True)

_UNPLAYED = keys(
    ability=Key(PLACE, "Its number on the card.", required=True),
    status=Key(Word(STATUSES), "How much of it is played.", required=True),
    skips=Key(ListOf(Word(SIDE_EFFECTS)), "What its harmless words can bear on."),
    text=Key(TEXT, "Its printed text, from imported data."),
)
PRINTED = Record(
    keys(
        name=Key(TEXT, "The card's Oracle name.", "printed(X)", required=True),
        names=Key(MapOf(LABEL, TEXT), "Its name in each other language, from imported data."),
        data=Key(TEXT, "The card data that it came from."),
        unplayed=Key(ListOf(Record(_UNPLAYED), ordered=True), "The abilities that are not wholly played."),
    )
)
