"""Which abilities of a scenario's cards are not wholly played, and whether that could matter in it."""

from collections.abc import Iterator

from pyengine.model.result import Unplayed
from pyengine.solver.encoded import Encoded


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
    has = {
        "combat": not words.isdisjoint(("attack", "damage")) or any(thing.attacking for thing in encoded.objects),
        "life": scenario.life,
        "cards": scenario.hand or scenario.library,
    }
    return {name for name, given in has.items() if given}


def card_data(encoded: Encoded) -> tuple[str, ...]:
    return tuple(dict.fromkeys(thing.printed["data"] for thing in encoded.objects if thing.printed.get("data")))
