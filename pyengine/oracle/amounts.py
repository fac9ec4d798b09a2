"""How much, and for how long."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pyengine.oracle.descriptions import as_it_was, describe
from pyengine.oracle.draft import Data, Draft, Unplayable
from pyengine.oracle.mentions import is_seldom_listed, measure_of, noun_filter, possessor, refer
from pyengine.oracle.parser import Node
from pyengine.oracle.words import number

QUANTITIES = ("NUMBER", "measure_of", "number_of", "life_of", "life_at_turn_start", "vague_quantity")
_NEVER_THIS_TURN = ("gain_control", "exchange_control", "exile")
DURATIONS = (
    *("end_of_turn", "next_turn", "end_of_next_turn", "while_controlled", "while_there", "until_leaves"),
    *("until_monarch", "while_monarch", "brief", "vague_duration", "other_duration", "endless"),
)


def amount(draft: Draft, phrase: Node) -> Data:
    """The key `amount` or `equal_to`, from a phrase with a quantity and perhaps a "for each"."""
    quantity, per = phrase.part(*QUANTITIES), phrase.part("per")
    if quantity and per and quantity.text == "1" and per.part("noun"):
        return {"equal_to": _number_of(draft, per.parts[0])}
    if quantity and quantity.text == "x":
        quantity = draft.x
    if quantity is None or per:
        raise Unplayable
    match quantity.name:
        case "NUMBER" if (value := number(quantity.text)) is not None:
            return {"amount": value}
        case "measure_of":
            measure, thing = sorted(quantity.parts, key=lambda part: part.name != "measure")
            mention = possessor(draft, thing)
            if mention.description is None or mention.several:
                raise Unplayable
            draft.approximates |= "combat" in draft.skips and measure_of(measure) != "mana_value"
            return {"equal_to": {f"{measure_of(measure)}_of": as_it_was(draft, mention)}}
        case "number_of":
            return {"equal_to": _number_of(draft, quantity.parts[0])}
        case "life_of" | "life_at_turn_start":
            return {"equal_to": {quantity.name: describe(draft, refer(draft, quantity.parts[0]))}}
    raise Unplayable


def _number_of(draft: Draft, noun: Node) -> Data:
    found = noun_filter(draft, noun)
    if found is None or found.get("unchecked") or found.get("zone") in ("hand", "library"):
        raise Unplayable
    draft.approximates |= is_seldom_listed(noun) and "is" not in found
    return {"number_of": {"each": found}}


def exact_count(count: Node | None) -> int:
    value = count and (1 if count.text in ("a", "an", "another") else number(count.text))
    if not value:
        raise Unplayable
    return value


@contextmanager
def repeated(draft: Draft, count: Node | None, per: Node | None) -> Iterator[int]:
    """Gives how many to do at a time. If that is for each of some objects, what is played inside is done for each."""
    counted = per
    if count and count.text == "x" and not per and draft.x and draft.x.name == "number_of":
        counted = draft.x
    if counted is None:
        yield exact_count(count)
        return
    if counted.parts[0].name != "noun":
        raise Unplayable
    group = _number_of(draft, counted.parts[0])["number_of"]
    with draft.branch() as events:
        yield exact_count(count) if per else 1
    draft.play("for_each", {"of": group, "as": draft.label(), "then": events})


def duration_of(draft: Draft, phrase: Node) -> Node | None:
    return own_duration(phrase) or draft.duration


def own_duration(phrase: Node) -> Node | None:
    """In "gain control of target creature that attacked this turn", there is none."""
    stated = phrase.part(*DURATIONS)
    restricted = any(part.name in ("vague", "unread") for part in phrase.walk())
    return None if stated and stated.text == "this turn" and restricted and phrase.name in _NEVER_THIS_TURN else stated


def until(draft: Draft, duration: Node | None) -> Data:
    """The key `until`, if it ends."""
    return {"until": end} if duration and (end := _end(draft, duration)) else {}


def _end(draft: Draft, duration: Node) -> Any:
    # "Until it leaves" may mean the object at hand, or the source
    draft.approximates |= duration.name == "until_leaves" and duration.parts[0].name != "self"
    match duration.name:
        case "end_of_turn":
            return "end_of_turn"
        case "endless":
            return None
        case "next_turn" | "end_of_next_turn":
            return {duration.name: describe(draft, refer(draft, duration.parts[0]))}
        case "while_controlled":
            return {"loses_control": {"player": "you", "of": describe(draft, possessor(draft, duration.parts[0]))}}
        case "while_there" | "until_leaves":
            return {"leaves": describe(draft, possessor(draft, duration.parts[0]))}
        case "while_monarch":
            player = refer(draft, duration.parts[0] if duration.parts else Node("that_player", (), ("that",)))
            return {"loses_monarchy": describe(draft, player)}
    draft.approximates = True
    if duration.name == "brief":
        return "end_of_turn"
    if duration.name == "other_duration":
        return {"next_turn": describe(draft, refer(draft, duration.parts[0]))}
    # A state of the source, such as being tapped, ends at the latest when it leaves
    return {"leaves": "self"} if duration.says("~") else None


def outlast(draft: Draft, duration: Node | None) -> None:
    """An effect that is not played still bears on leaving if it waits for a player's turn."""
    if duration and duration.name in ("next_turn", "end_of_next_turn"):
        effect = until(draft, duration)
        if {"add_effect": effect} not in draft.events:
            draft.play("add_effect", effect)
    elif duration and duration.name in ("other_duration", "until_monarch", "while_monarch"):
        draft.omits = True
