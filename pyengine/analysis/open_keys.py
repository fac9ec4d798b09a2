"""The vocabulary, written as choices for the solver.

has_key(Thing, Key, Value) says what a generated scenario has written. A key inside another is a term such as
until(next_turn), and a key of a mapping or a place in a list is one more argument, as in this_turn(Player).
"""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from pyengine.model.descriptions import DESCRIPTIONS
from pyengine.model.events import EVENT, EVENT_KINDS
from pyengine.model.scenario import LISTS, SCENARIO
from pyengine.model.shapes import (
    FLAG,
    LABEL,
    VALUE,
    Key,
    ListOf,
    MapOf,
    Name,
    NewName,
    Number,
    OneOf,
    Record,
    Scalar,
    Shape,
    Thing,
    Word,
)
from pyengine.model.things import NEEDS_A_SOURCE
from pyengine.model.topics import TOPIC_OF
from pyengine.solver.terms import Term, as_atom, parse, state_atom, text

GAME, DOES = "game", "does"  # the thing that has the top-level keys; the key whose value is an event's keyword
_OPAQUE = (LABEL, VALUE, Scalar("place"))  # a real board has any number of these, and a search just a few


class KeyPath(NamedTuple):
    names: tuple[str, ...] = ()
    places: tuple[Term, ...] = ()

    def __truediv__(self, name: str) -> "KeyPath":
        return KeyPath((*self.names, name), self.places)

    def at(self, place: Term) -> "KeyPath":
        return KeyPath(self.names, (*self.places, place))

    @property
    def term(self) -> Term:
        *outer, last = self.names or (DOES,)
        term: Term = (last, *self.places) if self.places else last
        for name in reversed(outer):
            term = name, term
        return term

    def atom(self, thing: str, value: str, predicate: str = "has_key") -> str:
        return f"{predicate}({thing},{text(self.term)},{value})"


def is_open(key: Key) -> bool:
    """Whether it, or a key inside it, tells the rules anything."""
    inner = key.shape.options if isinstance(key.shape, OneOf) else getattr(key.shape, "keys", {})
    return not key.ability and (key.plays or any(map(is_open, inner.values())))


def _domain(shape: Shape | None, variable: str, sort: str = "declared") -> list[str]:
    """Conditions of which the value meets one. With the sort `slot_of`, all that the scope has room for."""
    match shape:
        case Name(kinds, words):
            found = [f"{sort}({kind},{variable})" for kind in kinds]
            found += [f"{variable}={word}" for word in words if word in ("owner", "you", "opponent", "enchanted")]
            number = "_" if shape.several else "one"
            described = [kind for kind in kinds if kind in ("player", "object") and sort == "declared"]
            return found + [f"may_describe(X,{kind},{number},{variable})" for kind in described if "you" not in words]
        case Number(least):
            return [f"slot_of(number,{variable}), {variable}>={least}"]
        case NewName(kind) | Thing(kind):
            return [f"{sort}({kind},{variable})"]
        case Word(words):
            return [f"{variable}=({';'.join(words)})"]
        case Scalar("truth"):
            return [f"{variable}=(true;false)"]
        case Scalar(kind):
            return [f"{variable}=yes" if shape == FLAG else f"slot_of({kind},{variable})"]
    raise TypeError(f"a search has no values for {shape}")


def _places(shape: Shape, variable: str, sort: str) -> str:
    """The one condition on the key of a mapping, which is never a description."""
    kinds = f"({';'.join(shape.kinds)})" if isinstance(shape, Name) else None
    return f"{sort}({kinds},{variable})" if kinds else _domain(shape, variable, sort)[0]


def topic_of(kind: str, path: KeyPath) -> str | None:
    return TOPIC_OF.get(".".join((kind, *path.names)))


def _held(pair: str) -> str:
    """The atom that holds while a thing has this value in the state."""
    _, thing, value = as_atom(parse(f"start({pair})"))
    return text(state_atom(thing, value))


class _Writer:
    def __init__(self) -> None:
        self.choices: list[str] = []  # with the facts that follow from them
        self.starts: list[str] = []
        self.opaque: list[str] = []
        self.kind = GAME

    def record(self, keys: Mapping[str, Key], path: KeyPath, given: str) -> None:
        for name, key in keys.items():
            if is_open(key) and name != "variant":  # which the scope fixes
                needed = (key.required and key.absent == "none") or key.always
                self.key(key, path / name, f"{given}, {self.covered(path / name)}", needed)

    def covered(self, path: KeyPath) -> str:
        return f"covers({topic_of('event' if 'event' in self.kind else self.kind, path) or 'all'})"

    def key(self, key: Key, path: KeyPath, given: str, needed: bool) -> None:
        if isinstance(key.shape, Record):
            self.record(key.shape.keys, path, given)
        elif isinstance(key.shape, OneOf):
            self.options(key.shape, path, given, needed)
        else:
            self.value(key, path, given, needed)

    def options(self, shape: OneOf, path: KeyPath, given: str, needed: bool) -> None:
        options = {word: option for word, option in shape.options.items() if is_open(option)}
        slow = {word: ", top_slot(X)" for word, kind in EVENT_KINDS.items() if shape is EVENT and kind.takes_time}
        words = "; ".join(
            f"{path.atom('X', word)} : {self.covered(path / word)}{slow.get(word, '')}" for word in options
        )
        self.choices.append(f"{int(needed)} {{ {words} }} 1 :- {given}.")
        for word, option in options.items():
            chosen = f"{path.atom('X', word)}, slot_of({self.kind},X)"
            if not option.names_its_value:
                self.choices += (f"{fact} :- {chosen}." for fact in option.fact.split())
            if option.names_its_value or isinstance(option.shape, Record):
                self.key(option, path / word, chosen, needed=True)

    def value(self, key: Key, path: KeyPath, given: str, needed: bool) -> None:
        shape, most = key.shape, "1"
        around: dict[str, Shape] = {}
        in_lists: list[str] = []
        while isinstance(shape, MapOf | ListOf):
            if isinstance(shape, MapOf) or shape.ordered:
                variable = "L" if around else "K"
                around[variable] = shape.key if isinstance(shape, MapOf) else Scalar(shape.places)
                in_lists += [variable] * isinstance(shape, ListOf)
                path = path.at(variable)
            else:
                most = ""
            shape = shape.value if isinstance(shape, MapOf) else shape.item
        atom = path.atom("X", "V")
        places = [_places(sort, variable, "declared") for variable, sort in around.items()]
        is_total = isinstance(shape, Number) and bool(key.start)
        domain = [one.replace("(number,", "(total,") if is_total else one for one in _domain(shape, "V")]
        values = "; ".join(f"{atom} : {condition}" for condition in domain)
        self.choices.append(f"{int(needed and not around)} {{ {values} }} {most} :- {', '.join((given, *places))}.")
        atom += f", slot_of({self.kind},X)"  # things of different kinds have keys of the same name
        if needed and around:
            self.choices.append(f":- {given}, not {KeyPath(path.names, ('_',) * len(around)).atom('X', '_')}.")
        for name in in_lists:
            before = KeyPath(path.names, (*path.places[:-1], f"{name}-1"))
            self.choices.append(f":- {atom}, {name} > 1, not {before.atom('X', '_')}.")
        if key.zone:
            self.choices.append(f":- {atom}, not has_key(X,zone,{key.zone}).")
        self.choices += (f"{fact} :- {atom}." for fact in key.fact.split())
        self.choices += (f"event(E,{detail}) :- has_key(E,create,X), {atom}." for detail in key.made.split())
        opaque = [name for name, sort in (around | {"V": shape}).items() if sort in _OPAQUE or isinstance(sort, Number)]
        told = (*key.fact.split(), *(f"event(_,{made})" for made in key.made.split()), *map(_held, key.start.split()))
        self.opaque += (re.sub("[XKLV]", "_", fact.replace(name, "*")) for fact in told for name in opaque)
        for pair in key.start.split():
            zones = f", has_key(X,zone,({';'.join(key.starts_in)}))" if key.starts_in else ""
            self.starts.append(f"start({pair}) :- on_board(X), {atom}, not description(V){zones}.")
            slots = [f"slot_of({self.kind},X)", *(_places(sort, name, "slot_of") for name, sort in around.items())]
            slots.append(self.covered(path))
            for value in domain if is_total else _domain(shape, "V", "slot_of"):
                self.choices.append(f"possible({pair}) :- {', '.join((*slots, value))}.")


@cache
def _written() -> _Writer:
    writer = _Writer()
    writer.record(SCENARIO.keys, KeyPath(), f"declared({GAME},X)")
    for thing in LISTS.values():
        writer.kind = thing.kind
        writer.record(thing.record.keys, KeyPath(), f"declared({thing.kind},X)")
    writer.kind = "(event;inner_event)"
    writer.options(EVENT, KeyPath(), "scripted(X)", needed=True)
    for word, one in ((word, one) for word, one in DESCRIPTIONS.items() if not one.ability):
        of = one.of.kinds[0] if isinstance(one.of, Name) else None
        term, inside = (f"{word}(Of)", f", may_be_inside({of},Of)") if of else (word, "")
        topic, number = "all" if word == "you" else "descriptions", "several" if one.several else "one"
        writer.choices.append(f"description_slot({one.kind},{number},{term}) :- covers({topic}){inside}.")
        writer.choices += [f"inside({term},Of) :- description_slot(_,_,{term})."] if one.of else []
    writer.choices += (f"needs_source({word})." for word in NEEDS_A_SOURCE)
    return writer


def generated_files() -> dict[str, str]:
    """The choices, and the first state that follows from them."""
    return {"keys": "\n".join(_written().choices), "starting_keys": "\n".join(_written().starts)}


def opaque_facts() -> list[str]:
    """The facts that hold a label, a value or a number, with * in its place."""
    return _written().opaque
