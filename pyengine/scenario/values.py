"""Reads a value of any shape in the vocabulary."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from pyengine import limits
from pyengine.files.hints import either, fold, quote
from pyengine.model.copies import repeats, stem
from pyengine.model.events import EVENT
from pyengine.model.instructions import Activate, Cast
from pyengine.model.keywords import NONE
from pyengine.model.shapes import (
    TYPE_LIST,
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
    record_of,
)
from pyengine.model.things import Event
from pyengine.scenario import events, things
from pyengine.scenario.expectations import expectation
from pyengine.scenario.reader import Fields, Reader

_ACTIVATE = record_of(Activate)


def read(reader: Reader, shape: Shape | None, node: object, what: str) -> Any:
    """The value, or None after a fault. `what` is how a message speaks of it."""
    match shape:
        case Name() | Word() | Number():
            reader.read_shape = partial(read, reader)
            return reader.simple(shape, node, what)
        case Scalar(sort):
            return scalar(reader, sort, node, what)
        case NewName(kind):
            return reader.declare(node, kind)
        case ListOf(item):
            values = [read_at(reader, index, item, one, what) for index, one in enumerate(reader.items(node))]
            found = tuple(value for value in values if value is not None)
            return tuple(dict.fromkeys(word for words in found for word in words)) if shape == TYPE_LIST else found
        case MapOf():
            return _map(reader, shape, node, what)
        case Record(keys):
            before = len(reader.faults)
            given = reader.keys(node, keys, what)
            return fields(reader, keys, given, node, what, misspelt=len(reader.faults) > before)
        case OneOf(options):
            chosen = option(reader, options, node, what)
            if chosen is None or chosen[1] is None:
                return chosen
            value = read_at(reader, chosen[0], options[chosen[0]].shape, chosen[1], f"`{chosen[0]}`")
            return None if value is None else (chosen[0], value)
        case Thing():
            return _made(reader, shape, node, what)
        case Script(then):
            return _script(reader, node, then)
        case Expectations():
            return expectation(reader, node, what)
    raise TypeError(f"no way to read {shape}")


def read_at(reader: Reader, part: str | int, shape: Shape | None, node: object, what: str) -> Any:
    with reader.inside(part):
        return read(reader, shape, node, what)


def scalar(reader: Reader, sort: str, node: object, what: str) -> Any:
    if sort == "type":  # a type line such as `Artifact Creature` is its words
        return re.findall(r"[^\W_]+", fold(reader.name(node, "a type") or ""))
    if sort == "truth":
        return reader.flag(node, what)
    if sort == "keyword":
        return fold(reader.name(node, "a keyword") or "") or None
    if sort == "reading":
        from pyengine.editions.readings import reading_names

        return reader.keyword(node, reading_names(), "a reading")
    if sort == "format":
        if (number := reader.count(node, what)) not in (1, None):
            reader.stop(f"this is format {number}, and this version of pyengine reads format 1", node)
        return number
    return {"text": reader.text, "label": reader.name, "flag": reader.flag, "value": reader.value}[sort](node, what)


def _map(reader: Reader, shape: MapOf, node: object, what: str) -> dict[str, Any]:
    found = {}
    for key, value in reader.mapping(node, what).items():
        name = read_at(reader, str(key), shape.key, key, f"a key of {what}")
        if name in found:
            reader.fault(f"{quote(name)} is given twice", key)
        elif name is not None:
            found[name] = read_at(reader, name, shape.value, value, what)
    return found


def fields(
    reader: Reader, keys: Mapping[str, Key], given: Mapping[str, object], at: object, what: str, misspelt: bool
) -> Fields:
    """A null, or `none` where that is allowed, counts as not given.

    After a misspelt key, no key is reported missing: it is most likely the same fault.
    """
    found = {}
    for name, node in given.items():
        if not reader.is_null(node):
            key = keys[name]
            value = read_at(reader, name, key.shape, node, f"`{name}`")
            if value != key.absent or not isinstance(key.shape, Name):
                found[name] = value
            elif value != NONE:
                found[name] = None
    for name in (name for name, key in keys.items() if key.required and found.keys().isdisjoint((name, key.unless))):
        found[name] = None
        if not misspelt:
            reader.fault(f"{what} needs `{name}`", at, name)
    return found


def option(reader: Reader, options: Mapping[str, Key], node: object, what: str) -> tuple[str, object] | None:
    """The keyword, and the node of its value if it has one."""
    at, value = node, None
    if isinstance(node, dict | Mapping):
        if len(node) != 1:
            found = f", not {' and '.join(f'`{key}`' for key in list(node)[:3])}" if node else ""
            reader.fault(f"{what} takes exactly one key{found}; check the dashes and the indentation", node)
            return None
        [(at, value)] = node.items()
    if (word := reader.keyword(at, options, what)) is None:
        return None
    if word == "end_turn" and isinstance(value, Mapping) and value:
        return "end_turn_of", reader.keys(value, ("of",), "`end_turn`").get("of")
    shape = options[word].shape
    if word in ("cast", "activate") and isinstance(value, str) and not reader.is_null(value):
        return word, {"object": value}
    if (shape is None or options[word].bare) and (reader.is_null(value) or value == {}):
        return word, None
    if shape is None:
        if value is True or (isinstance(value, str) and fold(value) == "true"):
            return word, None
        reader.fault(f"`{word}` takes no value", at, word)
    elif reader.is_null(value):
        reader.fault(f"`{word}` needs a value{f': {either(shape.words)}' if isinstance(shape, Word) else ''}", at, word)
    else:
        return word, value
    return None


def _script(reader: Reader, node: object, then: bool) -> tuple[Event, ...]:
    if len(reader.path) > 2 * limits.NESTING:
        reader.stop(f"nesting is deeper than the limit of {limits.NESTING} levels", node)
    outside = reader.in_then, reader.events
    if then:
        reader.in_then, reader.events = True, 0
    found = []
    for index, item in enumerate(reader.items(node)):
        with reader.inside(index):
            chosen = read(reader, EVENT, item, "an event")
            if chosen and chosen[0] == "activate":
                _activated(reader, chosen[1], item)
            elif chosen and chosen[0] == "cast":
                _cast(reader, chosen[1], item)
            if chosen and (event := events.event(reader, chosen[0], chosen[1], item)):
                found.append(event)
    if then:
        reader.in_then, reader.events = outside
    return tuple(found)


def _cast(reader: Reader, given: Fields, at: object) -> None:
    from pyengine.scenario.cards import casting

    with reader.inside("cast"):
        for name, node in casting(reader, given, at).items():
            given[name] = read(reader, record_of(Cast).keys[name].shape, node, f"`{name}`")


def _activated(reader: Reader, given: Fields, at: object) -> None:
    from pyengine.scenario.cards import activation

    with reader.inside("activate"):
        for name, node in activation(reader, given, at).items():
            given[name] = read(reader, _ACTIVATE.keys[name].shape, node, f"`{name}`")


def listed(reader: Reader, thing: Thing, name: str, node: object, at: object) -> Any:
    """A thing under its name."""
    before, what = len(reader.faults), f"the {thing.kind} {quote(name)}"
    given = reader.keys(node, thing.record.keys, what)
    if thing.kind in reader.supplied:
        given = {**reader.supplied[thing.kind].pop(name, {}), **given}
    reader.in_static_ability = thing.kind == "effect" and "source" in given
    found = fields(reader, thing.record.keys, given, at, what, misspelt=len(reader.faults) > before)
    reader.in_static_ability = False
    return _built(reader, thing, name, found, at, before, on_board=True)


def with_name(thing: Thing) -> Record:
    name = Key(NewName(thing.kind), f"A new name, for this {thing.kind}.", required=True, name="name")
    return Record({"name": name, **thing.record.keys})


def _made(reader: Reader, thing: Thing, node: object, what: str) -> Any:
    before = len(reader.faults)
    found = read(reader, with_name(thing), node, what)
    if thing.kind == "object":
        found.setdefault("kind", "token")
    return _built(reader, thing, found.pop("name") or "", found, node, before, on_board=False)


def _built(reader: Reader, thing: Thing, name: str, found: Fields, at: object, before: int, on_board: bool) -> Any:
    if card := found.pop("card", None):
        from pyengine.scenario.cards import fill_in

        for key, node in fill_in(reader, card, name, found, at, on_board).items():
            found[key] = read(reader, thing.record.keys[key].shape, node, f"`{key}`")
    made: Any = things.BUILDERS[thing.kind](reader, name, found, at, len(reader.faults) == before, on_board)
    if not on_board and repeats(made):
        reader.repeating[stem(name)] = thing.kind
    return made
