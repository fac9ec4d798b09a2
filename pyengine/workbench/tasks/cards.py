"""Finding cards by their names."""

import re
from typing import Any

from pyengine.errors import InputError
from pyengine.files.hints import fold
from pyengine.scenario.cards import cards
from pyengine.workbench.tasks.asked import Asked

_MOST_LISTED = 1_000
_COUNT = re.compile(r"(?:SB:\s*)?(\d{1,3})\s*[x×]?\s+(.+)", re.IGNORECASE)
_PRINTING = re.compile(r"(\s+(\(\w{2,6}\)(\s+[\w★-]+)?|\[[^]]*\]|\*\w+\*))+$")
_HEADING = re.compile(r"(//|#).*|.*:|(deck|mainboard|sideboard|commander|companion)( \(\d+\))?", re.IGNORECASE)


def names(asked: Asked) -> dict[str, Any]:
    return {"names": [name for name in cards() if fold(asked.text("text")) in fold(name)][:8]}


def listed(asked: Asked) -> dict[str, Any]:
    """An object for each card of a list, as deck builders export one. A name that no card has is a plain object."""
    objects: list[dict[str, Any]] = []
    for line in map(str.strip, asked.text("text", "").splitlines()):
        if line and not _HEADING.fullmatch(line):
            count, name = found.groups() if (found := _COUNT.fullmatch(line)) else ("1", line)
            objects += [_object(_PRINTING.sub("", name))] * int(count)
        if len(objects) > _MOST_LISTED:
            raise InputError(f"the list is longer than the limit of {_MOST_LISTED:,} cards")
    return {"objects": objects}


def _object(name: str) -> dict[str, Any]:
    card = cards().get(name)
    return {"name": name, "keys": {"card": name} if card else {}, "aura": bool(card and "aura" in card["types"])}
