"""Walking a tree that the reader may yet refuse, as far as it has the shapes of the vocabulary."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from pyengine.files.hints import fold
from pyengine.model.events import EVENT
from pyengine.model.shapes import (
    Expectations,
    Key,
    ListOf,
    MapOf,
    Name,
    NewName,
    OneOf,
    Record,
    Script,
    Shape,
    Thing,
    Word,
)
from pyengine.scenario.values import with_name

Naming = Callable[[str], str]


def respelt(shape: Shape | None, node: Any, naming: Naming = lambda name: name) -> Any:
    """A copy with its keywords in their plain spelling, and its names as `naming` gives them."""
    match shape, node:
        case Name() | NewName() | Expectations(), str():
            return naming(node)
        case Name() | Expectations(), list():
            return [respelt(shape, item, naming) for item in node]
        case Name() | Expectations(), dict():
            return {naming(key): respelt(shape, value, naming) for key, value in node.items()}
        case Word(words), str() if node not in words and fold(node) in words:
            return fold(node)
        case ListOf(item), _:
            return (
                [respelt(item, one, naming) for one in node] if isinstance(node, list) else respelt(item, node, naming)
            )
        case MapOf(key, value), dict():
            return {respelt(key, name, naming): respelt(value, one, naming) for name, one in node.items()}
        case Thing(), dict():
            return _keys(with_name(shape).keys, node, naming)
        case Record(keys) | OneOf(keys), dict():
            return _keys(keys, node, naming)
        case OneOf(options), str() if fold(node) in options:
            return fold(node)
        case Script(), _ if node:
            return [respelt(EVENT, event, naming) for event in (node if isinstance(node, list) else [node])]
    return node


def _keys(known: Mapping[str, Key], node: dict[str, Any], naming: Naming) -> dict[str, Any]:
    found = {}
    for written, value in node.items():
        name = fold(written) if fold(written) in known and fold(written) not in node else written
        key = known.get(name)
        second_form = key and isinstance(key.also, Record) and isinstance(value, dict)
        found[name] = respelt((key.also if second_form else key.shape) if key else None, value, naming)
    return found


def renaming(old: str, new: str) -> Naming:
    """What a card brings is named after its object."""
    pattern = re.compile(rf"{re.escape(old)}((?: (?:effect|trigger|token)(?: [0-9]+)?)*)")
    return lambda name: new + found[1] if (found := pattern.fullmatch(name)) else name
