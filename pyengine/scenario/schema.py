"""The JSON Schema of a scenario, for editors. It takes whatever the reader takes, and cannot check names."""

import re
from collections.abc import Collection, Mapping
from typing import Any, TypeAlias

from pyengine.editions.catalogue import clause_names
from pyengine.model.descriptions import DESCRIPTIONS
from pyengine.model.events import EVENT
from pyengine.model.outcome import GAME, TABLES
from pyengine.model.scenario import SCENARIO
from pyengine.model.shapes import (
    TEXT,
    Expectations,
    Key,
    ListOf,
    MapOf,
    Name,
    NewName,
    Number,
    Numbered,
    OneOf,
    Record,
    Scalar,
    Script,
    Shape,
    Thing,
    Word,
)
from pyengine.scenario.values import with_name

Schema: TypeAlias = dict[str, Any]

_SCALAR: Schema = {"type": ["string", "number", "boolean"]}  # an editor takes `007` for a number, and `no` for false
_NULL: Schema = {"type": "null"}
_WIDE = "[^\\x00-\\x7f]"  # the reader takes full-width letters for plain ones, which no pattern can list


def schema() -> Schema:
    writer = _Writer()
    top = writer.record(SCENARIO.keys, "scenario")
    writer.defined["event"] = writer.shape(EVENT, "event")
    writer.defined["expectation"] = writer.record(_expected(), "expectation")
    described = {word: Key(one.of, one.about) for word, one in DESCRIPTIONS.items() if one.of}
    writer.defined["name"] = _any(_SCALAR, writer.record(described, "name"))
    header = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "pyengine scenario, format 1"}
    return {**header, **top, "type": "object", "$defs": writer.defined}


def _expected() -> dict[str, Key]:
    def entry(shape: Shape) -> Shape:
        return ListOf(shape if isinstance(shape, Word) else TEXT)

    game = Record({name: Key(entry(shape), "A value, or its possibilities.") for name, shape in GAME.items()})
    return {
        **{name: Key(MapOf(TEXT, entry(table.values)), table.about) for name, table in TABLES.items()},
        "game": Key(game, "The state of the game as a whole."),
        "gaps": Key(ListOf(Word(tuple(clause_names()))), "Exactly the clauses on which the edition is silent here."),
    }


def _spellings(words: Collection[str]) -> str:
    """Any letter case, and spaces or hyphens for underscores."""
    loose = (re.sub("[a-z]", lambda letter: f"[{letter[0].upper()}{letter[0]}]", re.escape(word)) for word in words)
    return f"^\\s*({'|'.join(loose)})\\s*$".replace("_", "[\\s_-]+")


def _words(words: Collection[str]) -> Schema:
    return _any({"enum": list(words)}, {"type": "string", "pattern": f"{_spellings(words)}|{_WIDE}"})


def _any(*schemas: Schema) -> Schema:
    return {"anyOf": [part for one in schemas for part in one.get("anyOf", [one])]}


def _defined(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}


class _Writer:
    def __init__(self) -> None:
        self.defined: dict[str, Schema] = {}

    def shape(self, shape: Shape | None, place: str) -> Schema:
        match shape:
            case None:
                return _any({"enum": [True, {}]}, _words(["true"]))
            case Word(words):
                return _words(words)
            case Number(least):
                return _any({"type": "integer", "minimum": least}, {"type": "string", "pattern": f"[0-9]|{_WIDE}"})
            case Scalar("flag" | "truth"):
                return _any({"type": "boolean"}, _words(["true", "false", "yes", "no"]))
            case Name():
                return _defined("name")
            case Scalar() | NewName():
                return _SCALAR
            case ListOf(item):
                one = self.shape(item, place)
                return _any({"type": "array", "items": _any(one, _NULL)}, one)
            case MapOf(_, Thing(kind, record)):
                return self.mapping(self.record(record.keys, kind, optional=True), {"const": []})
            case MapOf(_, value):
                return self.mapping(self.shape(value, place))
            case Numbered(keys, sort):
                self.defined[sort] = self.defined.get(sort) or self.record(keys, sort)
                return _defined(sort)
            case Record(keys):
                return self.record(keys, place)
            case OneOf(options):
                bare = [word for word, option in options.items() if option.shape is None or option.bare]
                keyed = {**self.record(options, place), "minProperties": 1, "maxProperties": 1}
                return _any(_words(bare), keyed) if bare else keyed
            case Thing(kind):
                return self.record(with_name(shape).keys, kind)
            case Script():
                return _any({"type": "array", "items": _defined("event")}, _defined("event"))
            case Expectations():
                return _defined("expectation")
        raise TypeError(f"no schema for {shape}")

    def mapping(self, value: Schema, *others: Schema) -> Schema:
        return _any({"type": "object", "additionalProperties": _any(value, _NULL)}, *others)

    def record(self, keys: Mapping[str, Key], place: str, optional: bool = False) -> Schema:
        """With `optional` no key is required, as a card may have supplied it."""
        values = {name: _defined(f"{place}.{name.lstrip('$')}") for name in keys}
        for name, key in keys.items():
            here = f"{place}.{name.lstrip('$')}"
            self.defined[here] = _any(
                self.shape(key.shape, here), _NULL, *[self.shape(key.also, here)] if key.also else ()
            )
            if key.bare:
                self.defined[here]["anyOf"].append({"const": {}})
        required = [
            _any({"required": [name]}, {"not": {"propertyNames": {"not": _words([name])}}})
            for name, key in keys.items()
            if key.required and not (optional or key.unless)
        ]
        return {
            "type": "object",
            "properties": {name: {"description": keys[name].about, **value} for name, value in values.items()},
            "patternProperties": {**{_spellings([name]): value for name, value in values.items()}, _WIDE: {}},
            "additionalProperties": False,
            **({"allOf": required} if required else {}),
        }
