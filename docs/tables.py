"""Rewrites what the manual takes from the vocabulary: `python docs/tables.py`.

A table stands in scenarios.md between `<!-- NAME -->` and `<!-- end -->`.
"""

import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from pyengine.model.events import EVENT
from pyengine.model.outcome import GAME, TABLES
from pyengine.model.scenario import LISTS, SCENARIO
from pyengine.model.shapes import (
    Expectations,
    Key,
    ListOf,
    MapOf,
    Name,
    NewName,
    Number,
    OneOf,
    Record,
    Scalar,
    Script,
    Shape,
    Thing,
    Word,
)
from pyengine.model.things import DURATIONS, OCCASIONS
from pyengine.scenario.schema import schema

DOCS = Path(__file__).parent
_SORTS = {"flag": "`true`, `false`", "format": "`1`"}
_LINKS = ((DURATIONS, "a [duration](#durations)"), (OCCASIONS, "a [kind of trigger](#kinds-of-trigger)"))


def _value(shape: Shape | None) -> str:
    if link := next((link for known, link in _LINKS if shape is known), None):
        return link
    match shape:
        case None:
            return ""
        case Scalar(sort):
            return _SORTS.get(sort, sort)
        case Number(least):
            return f"number from {least}"
        case Word(words):
            return ", ".join(f"`{word}`" for word in words)
        case Name(kinds, words):
            return ", ".join((*kinds, *(f"`{word}`" for word in words)))
        case NewName():
            return "new name"
        case ListOf(item):
            return f"[{_value(item)}]"
        case MapOf(key, value):
            return f"{_value(key)} → {_value(value)}"
        case Record(keys) | OneOf(keys):
            return "; ".join(f"`{name}` → {_value(key.shape)}" for name, key in keys.items())
        case Thing(kind):
            return f"[{kind}](#{kind}s)"
        case Script():
            return "[events](#events)"
        case Expectations():
            return "[expectations](#expectations)"
    raise TypeError(f"the manual has no words for {shape}")


def _rows(keys: Mapping[str, Key], outer: str = "") -> Iterator[tuple[str, ...]]:
    """The keys inside a key have rows of their own."""
    for name, key in keys.items():
        inner = key.shape.keys if isinstance(key.shape, Record) else {}
        about = key.about + " Required." * key.required
        yield f"{outer}`{name}`", "the keys below" if inner else _value(key.shape), about
        yield from _rows(inner, f"{outer}↳ ")


def _table(heads: str, rows: Iterable[tuple[str, ...]]) -> str:
    lines = (f"| {' | '.join(row)} |".replace("|  |", "| |") for row in rows)
    return "\n".join((f"| {heads.replace(', ', ' | ')} |", "|" + "---|" * (heads.count(",") + 1), *lines))


def tables() -> dict[str, str]:
    outcome = ((f"`{name}`", ", ".join(one.kinds), _value(one.values), one.about) for name, one in TABLES.items())
    return {
        "keys": _table("key, value, meaning", _rows(SCENARIO.keys)),
        **{name: _table("key, value, meaning", _rows(thing.record.keys)) for name, thing in LISTS.items()},
        "durations": _table("duration, value, meaning", _rows(DURATIONS.options)),
        "occasions": _table("kind, value, fires when", _rows(OCCASIONS.options)),
        "events": _table("event, value, meaning", _rows(EVENT.options)),
        "outcome": _table("table, keyed by, values, meaning", outcome),
        "game": _table("entry, values", ((f"`{name}`", _value(shape)) for name, shape in GAME.items())),
    }


def current() -> dict[str, str]:
    """What each file should hold."""
    page = (DOCS / "scenarios.md").read_text("utf-8")
    for name, table in tables().items():
        before, rest = page.split(f"<!-- {name} -->")
        after = rest[rest.index("<!-- end -->") :]
        page = f"{before}<!-- {name} -->\n\n{table}\n\n{after}"
    return {"scenarios.md": page, "scenario.schema.json": json.dumps(schema(), indent=2) + "\n"}


if __name__ == "__main__":
    for file, text in current().items():
        (DOCS / file).write_text(text, "utf-8", newline="\n")
