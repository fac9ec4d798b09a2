"""The scenarios that are measured."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from pyengine.generate import stories
from pyengine.model.scenario import Scenario
from pyengine.scenario.dump import dump

SEED = 1
PLAYERS = ("Alex", "Bianca", "Carlos", "Dana")


def standard(count: int) -> Iterator[Scenario]:
    return stories(SEED, count, players=4, objects=20, events=3)


def small(count: int) -> Iterator[Scenario]:
    return stories(SEED, count, players=3, objects=(1, 3), events=1)


def write(scenarios: Iterable[Scenario], path: Path) -> Path:
    """As JSON Lines. Each expects one entry, so that `check` plays it; whether that holds makes no difference."""
    with path.open("w") as out:
        for scenario in scenarios:
            print(json.dumps({**dump(scenario), "expect": {"game": {"winner": "none"}}}), file=out)
    return path


def crowded(objects: int) -> dict[str, Any]:
    """Each ten objects come with a control Aura, a borrowed creature, a token and a trigger. Then a player leaves."""
    board: dict[str, Any] = {"players": list(PLAYERS), "objects": {}, "effects": {}, "triggers": {}}
    for ten in range(objects // 10):
        one, two, three, _ = (PLAYERS[(ten + seat) % 4] for seat in range(4))
        board["objects"] |= {
            f"Bear {ten}": {"owner": one, "types": ["creature"]},
            f"Aura {ten}": {"owner": two, "attached_to": f"Bear {ten}"},
            f"Giant {ten}": {"owner": one, "under": two, "types": ["creature"]},
            f"Token {ten}": {"kind": "token", "under": three, "types": ["creature"]},
            f"Sword {ten}": {"owner": three, "types": ["equipment"], "attached_to": f"Token {ten}"},
            f"Land {ten}": {"owner": one},
            f"Relic {ten}": {"owner": two},
            **{f"Card {ten} in {zone}": {"owner": three, "zone": zone} for zone in ("hand", "library", "graveyard")},
        }
        board["effects"][f"Hold {ten}"] = {"control": f"Bear {ten}", "source": f"Aura {ten}"}
        board["effects"][f"Loan {ten}"] = {"control": f"Giant {ten}", "to": three, "until": "end_of_turn"}
        board["triggers"][f"Last words {ten}"] = {"source": f"Relic {ten}", "when": "dies"}
    return {**board, "events": [{"leave": "Bianca"}, "end_turn"]}


def eventful(events: int) -> dict[str, Any]:
    """Twenty objects, and rounds of ten events. A player leaves in the first round."""
    story: list[Any] = []
    for ten in range(events // 10):
        token = f"Myr {ten}"
        story += [
            {"create": {"name": token, "under": "Alex", "types": ["creature"]}},
            {"add_effect": {"name": f"Theft {ten}", "control": token, "to": "Carlos", "until": "end_of_turn"}},
            {"move": {"object": "Land 0", "to": "exile"}},
            {"move": {"object": "Land 0", "to": "battlefield"}},
            {"ask": {"name": f"Question {ten}", "player": "Carlos", "by": "rule"}},
            {"move": {"object": "Card 0 in hand", "to": "stack"}},
            {"resolve": "all"},
            "end_turn",
            {"move": {"object": token, "to": "graveyard"}},
            {"happen": "a pause"} if ten else {"leave": "Bianca"},
        ]
    return {**crowded(20), "events": story}
