"""Real cards: finding them by their names, and how much of each is modelled."""

import re
from typing import Any

from pyengine.cards.catalogue import find_card, names_containing
from pyengine.cards.names import folded
from pyengine.errors import InputError
from pyengine.model.events import Create
from pyengine.model.result import Result
from pyengine.model.scenario import Scenario
from pyengine.workbench.tasks.asked import Asked

_MOST_LISTED = 1_000
_COUNT = re.compile(r"(?:SB:\s*)?(\d{1,3})\s*[x×]?\s+(.+)", re.IGNORECASE)
_PRINTING = re.compile(r"(\s+(\(\w{2,6}\)(\s+[\w★-]+)?|\[[^]]*\]|\*\w+\*))+$")
_HEADING = re.compile(r"(//|#).*|.*:|(deck|mainboard|sideboard|commander|companion)( \(\d+\))?", re.IGNORECASE)


def names(asked: Asked) -> dict[str, Any]:
    return {"names": names_containing(asked.text("text"), 7)}


def listed(asked: Asked) -> dict[str, Any]:
    """An object for each card of a list, as deck builders export one. A name that no card has is a plain object."""
    objects: list[dict[str, Any]] = []
    for line in map(str.strip, asked.text("text", "").splitlines()):
        if line and not _HEADING.fullmatch(line):
            count, name = found.groups() if (found := _COUNT.fullmatch(line)) and not find_card(line) else ("1", line)
            objects += [_object(_PRINTING.sub("", name))] * int(count)
        if len(objects) > _MOST_LISTED:
            raise InputError(f"the list is longer than the limit of {_MOST_LISTED:,} cards")
    return {"objects": objects}


def _object(name: str) -> dict[str, Any]:
    """It keeps its printed name if that is in another language. A spell starts in hand, to be cast."""
    if not (card := find_card(name)):
        return {"name": name, "keys": {}}
    zone = {} if {"instant", "sorcery"}.isdisjoint(card.types) else {"zone": "hand"}
    shown = card.name if folded(card.name) == folded(name.partition("/")[0]) else name
    return {"name": shown, "keys": {"card": card.name, **zone}, "aura": "aura" in card.types}


def coverage(scenario: Scenario, result: Result) -> dict[str, Any]:
    """For each real card, its abilities, and whether the result warns of none of them, of some, or of all."""
    warned = {(one.object, one.ability) for one in result.unmodelled if one.matters}
    made = (event.object for event in scenario.all_events() if isinstance(event, Create))
    found = {}
    for thing in (*scenario.objects, *made):
        if card := thing.printed.get("data") and find_card(thing.printed["name"], with_text=True):
            abilities = [
                {"kind": one.kind, "text": one.text, "status": _status(one.status, (thing.name, number) in warned)}
                for number, one in enumerate(card.abilities, 1)
            ]
            statuses = {one["status"] for one in abilities} - {"irrelevant"}
            status = "partial" if len(statuses) > 1 else next(iter(statuses), "modelled")
            found[thing.name] = {"name": card.name, "status": status, "abilities": abilities}
    return found


def _status(status: str, is_warned_of: bool) -> str:
    """Words that are harmless to leaving may still bear on this story's damage or life."""
    return {"modelled": "partial", "irrelevant": "unmodelled"}.get(status, status) if is_warned_of else status
