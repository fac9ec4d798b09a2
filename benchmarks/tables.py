"""Tables as a game of Commander has them."""

from typing import Any

from benchmarks.boards import PLAYERS


def _permanents(count: int, commanders: int = 0) -> dict[str, Any]:
    return {
        f"Creature {number}": {
            "owner": PLAYERS[number % 4],
            "types": ["creature", *["commander"] * (number < commanders)],
        }
        for number in range(count)
    }


def _token_maker(source: str, when: str, **more: Any) -> dict[str, Any]:
    token = {"name": f"{source} token", "under": "you", "types": ["creature"], **more}
    return {"source": source, "when": when, "then": [{"create": token}]}


def _all_die(creatures: dict[str, Any]) -> dict[str, Any]:
    return {"together": [{"move": {"object": name, "to": "graveyard"}} for name in creatures]}


def departure(triggers: int) -> dict[str, Any]:
    """Bianca leaves a table of 80 permanents, and so many of Alex's each make a token."""
    makers = {f"Trigger {number}": _token_maker(f"Creature {4 * number}", "player_loses") for number in range(triggers)}
    events = [{"leave": "Bianca"}, {"resolve": "all"}]
    return {"players": list(PLAYERS), "objects": _permanents(80), "triggers": makers, "events": events}


def massacre(creatures: int = 70) -> dict[str, Any]:
    """They die at once, four commanders among them. Each player has a shrine that makes a token for every death."""
    dying, shrines = (
        _permanents(creatures, commanders=4),
        {f"Shrine of {player}": {"owner": player} for player in PLAYERS},
    )
    makers = {f"{name} trigger": _token_maker(name, "another_dies", count=1) for name in shrines}
    events = [_all_die(dying), {"resolve": "all"}]
    return {"players": list(PLAYERS), "objects": dying | shrines, "triggers": makers, "events": events}


def commanders(count: int = 20) -> dict[str, Any]:
    dying = _permanents(count, commanders=count)
    return {"players": list(PLAYERS), "objects": dying, "events": [_all_die(dying)]}
