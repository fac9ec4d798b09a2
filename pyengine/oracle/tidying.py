"""Events that lead to nothing are taken out."""

from typing import Any

from pyengine.oracle.draft import Data, values_of

_BRANCHES = ("then", "else")


def tidied(events: list[Data]) -> list[Any]:
    """Without the labels that nothing reads, and the choices and forks that lead to nothing."""
    while (tidier := _tidy(events, set(values_of("noted", events)))) != events:
        events = tidier
    return events


def _tidy(events: list[Any], read: set[str]) -> list[Any]:
    kept: list[Any] = []
    for event in events:
        ((name, value),) = event.items()
        if name == "modes":
            value = [_tidy(mode, read) for mode in value]
            if not any(value):
                continue
        elif name in ("note", "choose") and value["as"] not in read and "unlisted" not in value:
            continue
        elif name in ("move", "create"):
            value = {key: item for key, item in value.items() if key != "as" or item in read}
        elif name in ("may", "if", "for_each", "add_trigger"):
            branches = {key: _tidy(value.get(key, []), read) for key in _BRANCHES}
            if not any(branches.values()) and "targeting" not in value:
                continue
            value = {key: item for key, item in (value | branches).items() if item != []}
        kept.append({name: value})
    return kept
