"""Which abilities of a scenario's cards are not wholly played, and whether that could matter in it."""

from collections.abc import Iterator

from pyengine.model.result import Unplayed
from pyengine.solver.encoded import Encoded

_NO_TRAITS = {
    *(
        "artifact",
        "battle",
        "creature",
        "enchantment",
        "instant",
        "land",
        "planeswalker",
        "sorcery",
        "aura",
        "equipment",
    ),
    *("token", "permanent", "attacking", "blocking", "commander"),
    *("power", "toughness", "mana_value", "power_of", "toughness_of"),
}


def unplayed(encoded: Encoded) -> Iterator[Unplayed]:
    cards = [thing for thing in encoded.objects if thing.printed.get("unplayed")]
    touched = _touched(encoded) if cards else set()
    for thing in cards:
        for one in thing.printed["unplayed"]:
            matters = one["status"] in ("partial", "unmodelled") or not touched.isdisjoint(one.get("skips", ()))
            yield Unplayed(thing.name, thing.printed["name"], one["ability"], one["status"], matters, one.get("text"))


def _touched(encoded: Encoded) -> set[str]:
    """What harmless words could change here."""
    scenario = encoded.scenario
    words = {event.word for event in encoded.events}
    asked = set(_asked_about(encoded))
    has = {
        "combat": not words.isdisjoint(("attack", "damage"))
        or any(thing.attacking for thing in encoded.objects)
        or not asked.isdisjoint(("power", "toughness", "power_of", "toughness_of")),
        "traits": not asked <= _NO_TRAITS,
        "life": scenario.life,
        "cards": scenario.hand or scenario.library,
    }
    return {name for name, given in has.items() if given}


def _asked_about(encoded: Encoded) -> Iterator[object]:
    """The words and numbers of objects that some filter or amount depends on."""
    for fact in encoded.facts:
        match fact:
            case ("wants_of", _, ("type" | "any_type" | "not_type" | "at_most" | "at_least", word, *_)):
                yield word
            case ("event", _, ("equal_to", ("power_of" | "toughness_of" as word, _))) | ("about_type", _, word):
                yield word
            case ("wants_of", _, "unchecked" as word):
                yield word


def card_data(encoded: Encoded) -> tuple[str, ...]:
    return tuple(dict.fromkeys(thing.printed["data"] for thing in encoded.objects if thing.printed.get("data")))
