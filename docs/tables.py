"""Rewrites what the manual takes from the vocabulary: `python docs/tables.py`.

A table stands in scenarios.md or abilities.md between `<!-- NAME -->` and `<!-- end -->`.
"""

import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from pyengine.model.abilities import FILTER, SLOT, TEST
from pyengine.model.descriptions import DESCRIPTIONS
from pyengine.model.events import EQUAL_TO, EVENT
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
_SORTS = {"flag": "`true`, `false`", "truth": "`true`, `false`", "format": "`1`"}
_LINKS = (
    (DURATIONS, "a [duration](scenarios.md#durations)"),
    (OCCASIONS, "a [kind of trigger](scenarios.md#kinds-of-trigger)"),
    (FILTER, "a [filter](abilities.md#filters)"),
    (TEST, "a [test](abilities.md#tests)"),
    (SLOT, "a [slot](abilities.md#targets)"),
    (EQUAL_TO, "a [description](abilities.md#descriptions) of a number"),
)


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
            return f"[{kind}](scenarios.md#{kind}s)"
        case Script():
            return "[events](scenarios.md#events)"
        case Expectations():
            return "[expectations](scenarios.md#expectations)"
    raise TypeError(f"the manual has no words for {shape}")


def _rows(keys: Mapping[str, Key], outer: str = "") -> Iterator[tuple[str, ...]]:
    """The keys inside a key have rows of their own."""
    for name, key in keys.items():
        inner = key.shape.keys if isinstance(key.shape, Record) and key.shape not in (FILTER, TEST) else {}
        about = key.about + " Required." * (key.required and not key.unless)
        yield f"{outer}`{name}`", "the keys below" if inner else _value(key.shape), about
        yield from _rows(inner, f"{outer}↳ ")


def _table(heads: str, rows: Iterable[tuple[str, ...]]) -> str:
    lines = (f"| {' | '.join(row)} |".replace("|  |", "| |") for row in rows)
    return "\n".join((f"| {heads.replace(', ', ' | ')} |", "|" + "---|" * (heads.count(",") + 1), *lines))


def _part(keys: Mapping[str, Key], ability: bool) -> Iterator[tuple[str, ...]]:
    return _rows({name: key for name, key in keys.items() if key.ability == ability})


def _descriptions(ability: bool) -> str:
    rows = ((f"`{word}`", _value(one.of), one.about) for word, one in DESCRIPTIONS.items() if one.ability == ability)
    return _table("description, value, meaning", rows)


def ability_tables() -> dict[str, str]:
    return {
        **{part.sort: _table("key, value, meaning", _rows(part.keys)) for part in (SLOT, FILTER, TEST)},
        "descriptions": _descriptions(True),
        "instructions": _table("event, value, meaning", _part(EVENT.options, True)),
        **{
            f"ability {name}": _table("key, value, meaning", _part(one.record.keys, True))
            for name, one in LISTS.items()
        },
        "ability occasions": _table("kind, value, fires when", _part(OCCASIONS.options, True)),
    }


def tables() -> dict[str, str]:
    outcome = ((f"`{name}`", ", ".join(one.kinds), _value(one.values), one.about) for name, one in TABLES.items())
    return {
        "keys": _table("key, value, meaning", _rows(SCENARIO.keys)),
        **{name: _table("key, value, meaning", _part(thing.record.keys, False)) for name, thing in LISTS.items()},
        "durations": _table("duration, value, meaning", _rows(DURATIONS.options)),
        "occasions": _table("kind, value, fires when", _part(OCCASIONS.options, False)),
        "events": _table("event, value, meaning", _part(EVENT.options, False)),
        "descriptions": _descriptions(False),
        "outcome": _table("table, keyed by, values, meaning", outcome),
        "game": _table("entry, values", ((f"`{name}`", _value(shape)) for name, shape in GAME.items())),
    }


def _filled(file: str, tables: Mapping[str, str]) -> str:
    page = (DOCS / file).read_text("utf-8")
    for name, table in tables.items():
        before, rest = page.split(f"<!-- {name} -->")
        after = rest[rest.index("<!-- end -->") :]
        page = f"{before}<!-- {name} -->\n\n{table.replace(f'({file}#', '(#')}\n\n{after}"
    return page


def current() -> dict[str, str]:
    """What each file should hold."""
    return {
        "scenarios.md": _filled("scenarios.md", tables()),
        "abilities.md": _filled("abilities.md", ability_tables()),
        "scenario.schema.json": json.dumps(schema(), indent=2) + "\n",
    }


if __name__ == "__main__":
    for file, text in current().items():
        (DOCS / file).write_text(text, "utf-8", newline="\n")
