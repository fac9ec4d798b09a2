"""A story for any card: it is cast and used, things die and attack around it, and then its owner leaves."""

from pyengine.cards.catalogue import find_card
from pyengine.cards.store import bundled
from pyengine.errors import InputError
from pyengine.model.result import Result
from pyengine.scenario.load import parse
from pyengine.solver.play import play_many

_TABLE = {
    "Own": {"owner": "Alex", "types": ["creature"], "power": 2, "toughness": 2},
    "Ox": {"owner": "Bianca", "types": ["artifact", "creature"], "power": 3, "toughness": 3},
    "Field": {"owner": "Carlos", "types": ["enchantment", "land"]},
    "Dead": {"owner": "Alex", "types": ["creature"], "zone": "graveyard"},
    "Deep": {"owner": "Alex", "types": ["land"], "zone": "library"},
}
_UNCAST = {"land", "plane", "phenomenon", "scheme", "vanguard"}
_FAIR = ("no legal one", "cannot be paid", "not there to be", "possibilities", "cannot attack", "needs attached_to")


def played_cards():
    cards = (find_card(name) for name in bundled().names() if " // " not in name)
    return [card for card in cards if card and _UNCAST.isdisjoint(card.types) and "then" in str(card.abilities)]


def story(card):
    activated = [ability for ability in card.abilities if ability.kind in ("activated", "mana")]
    used = next((number for number, ability in enumerate(activated, 1) if ability.plays.get("then")), None)
    events = [{"cast": {"object": "It"}}, {"resolve": "all"}]
    events += [{"activate": {"object": "It", "ability": used}}, {"resolve": "all"}] if used else []
    events += [{"attack": {"It": "Bianca"}}] if "creature" in card.types and "ttack" in str(card.abilities) else []
    events += [{"move": {"object": "Own", "to": "graveyard"}}, "end_turn", {"concede": "Alex"}, {"resolve": "all"}]
    objects = {**_TABLE, "It": {"card": card.name, "owner": "Alex", "zone": "hand"}}
    players = ["Alex", "Bianca", "Carlos"]
    return {"players": players, "life": dict.fromkeys(players, 20), "objects": objects, "events": events}


def sweep(cards):
    """Each card's name, how it went, and any message. `refused` is for a story that the card does not fit."""
    scenarios = {}
    for card in cards:
        try:
            scenarios[card.name] = parse(story(card))
        except InputError as error:
            yield card.name, "broken", str(error)
    for name, played in zip(scenarios, play_many(scenarios.values(), "current"), strict=True):
        fair = isinstance(played, InputError) and any(words in str(played) for words in _FAIR)
        yield name, "played" if isinstance(played, Result) else "refused" if fair else "broken", str(played)[:300]
