"""From a model of the board generator to a scenario that a user could have written."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from pyengine.analysis.open_keys import GAME, KeyPath, is_open
from pyengine.analysis.world import FIRST, FIRST_INNER_EVENT
from pyengine.model.events import EVENT
from pyengine.model.keywords import NONE
from pyengine.model.outcome import Value
from pyengine.model.scenario import LISTS, SCENARIO, Scenario
from pyengine.model.shapes import LABEL, TRUTH, Key, ListOf, MapOf, Name, Number, OneOf, Record, Shape, Thing, is_given
from pyengine.scenario.load import parse
from pyengine.solver.session import Model
from pyengine.solver.terms import Term

# All that tells one generated scenario from another.
WRITTEN = (("declared", 2), ("on_board", 1), ("has_key", 3), ("first_event", 2), ("joined", 1))
_PLAYERS = ("Alex", "Bianca", "Carlos", "Dana", "Emi", "Farid", "Greta", "Hugo", "Ines", "Jun", "Kofi", "Lena")
_DEEDS = ("cast_a_spell", "attacked")
_LABELS = {"info": ("life", "poison"), "this_turn": _DEEDS, "last_turn": _DEEDS}

Names = Mapping[Term, Value]


def names_in(model: Model, given: Names | None = None) -> dict[Term, Value]:
    """A name for each thing: the one given, or a plain one that clashes with none of those."""
    names = dict(given or {})
    kinds = {thing: value for thing, key, value in model["has_key"] if key == "kind"}
    questions = sorted(value for _, key, value in model["has_key"] if key in (("ask", "name"), ("look_up", "name")))
    for kind, thing in (pair for pair in model["declared"] if pair[1] not in names):
        if kind == "value":
            names[thing] = next(number for number in range(11, 99) if number not in names.values())
        elif kind in ("player", "object", "effect", "trigger", "team") or thing in questions:
            number = questions.index(thing) + 1 if kind == "question" else thing - FIRST[kind] + 1
            name = _PLAYERS[thing - 1] if kind == "player" else f"{str(kinds.get(thing, kind)).title()} {number}"
            spare = (*(_PLAYERS if kind == "player" else ()), f"{name}'")
            names[thing] = next(one for one in (name, *spare) if one not in names.values())
    return names


def decode(model: Model, given: Names | None = None) -> Scenario:
    return parse(_Decoder(model, names_in(model, given)).scenario())


class _Decoder:
    def __init__(self, model: Model, names: Names) -> None:
        self.model, self.names = model, names
        self.written: dict[Term, dict[Term, list[Term]]] = defaultdict(lambda: defaultdict(list))
        for thing, key, value in model["has_key"]:
            self.written[thing][key].append(value)
        self.thens: dict[Term, int] = dict(model["first_event"])

    def scenario(self) -> dict[str, Any]:
        declared = sorted(pair for pair in self.model["declared"] if isinstance(pair[1], int))
        keys = {"players": [self.names[thing] for kind, thing in declared if kind == "player"]}
        lists = {
            key: {
                self.names[thing]: self.thing(shape, thing)
                for kind, thing in declared
                if kind == shape.kind and (kind == "trigger" or (thing,) in self.model["on_board"])
            }
            for key, shape in LISTS.items()
        }
        return {**keys, **self.record(SCENARIO.keys, GAME, KeyPath()), **lists, "events": self.script(1)}

    def thing(self, shape: Thing, thing: Term) -> dict[str, Any]:
        keys: dict[str, Any] = {"types": []} if shape.kind == "object" else {}  # or the reader would guess them
        then = {"then": self.script(self.thens[thing])} if thing in self.thens else {}
        return {**keys, **self.record(shape.record.keys, thing, KeyPath()), **then}

    def script(self, first: int) -> list[Any]:
        groups: list[list[Any]] = []
        for event in range(first, first + FIRST_INNER_EVENT):
            if event not in self.written or (event != first and event in self.thens.values()):
                break
            if (event - 1,) not in self.model["joined"]:
                groups.append([])
            groups[-1].append(self.value(EVENT, event, KeyPath()))
        return [{"together": group} if len(group) > 1 else group[0] for group in groups]

    def record(self, keys: Mapping[str, Key], thing: Term, path: KeyPath) -> dict[str, Any]:
        found = {name: self.value(key.shape, thing, path / name) for name, key in keys.items() if is_open(key)}
        absent = {name: key.absent for name, key in keys.items() if key.absent != NONE}
        return absent | {name: value for name, value in found.items() if keys[name].is_given(value)}

    def value(self, shape: Shape | None, thing: Term, path: KeyPath) -> Any:
        values = self.written[thing].get(path.term, [])
        match shape:
            case Record(keys):
                return self.record(keys, thing, path)
            case OneOf(options) if values:
                option = options[word := str(values[0])]
                if option.shape is None or (option.bare and not option.names_its_value):
                    return word
                inner = self.value(option.shape, thing, path / word)
                return {word: {} if inner is None else inner}
            case MapOf(key, inner):
                rows = ((place, self.value(inner, thing, path.at(place))) for place in self.places(key))
                return {self.plain(key, place, path): row for place, row in rows if is_given(row)}
            case ListOf(item, ordered=True):
                return list(filter(None, (self.value(item, thing, path.at(n)) for n in range(1, FIRST_INNER_EVENT))))
            case ListOf(item):
                return [self.plain(item, value, path) for value in values]
            case Thing():
                return {"name": self.names[values[0]], **self.thing(shape, values[0])}
        return self.plain(shape, values[0], path) if values else None

    def places(self, shape: Shape) -> list[Term]:
        return [
            thing
            for kind, thing in self.model["declared"]
            if kind in getattr(shape, "kinds", (getattr(shape, "kind", "label"),))
        ]

    def plain(self, shape: Shape | None, term: Term, path: KeyPath) -> Any:
        if isinstance(shape, Number):
            return term
        if shape == TRUTH:
            return term == "true"
        if shape == LABEL and term not in self.names and isinstance(term, int):
            samples = (*_LABELS.get(path.names[-1], ("something", "something_else")), f"label_{term}")
            sample = samples[min(term - FIRST["label"], 2)]
            return f"other_{sample}" if sample in self.names.values() else sample
        if isinstance(shape, Name) and isinstance(term, tuple):
            return {term[0]: self.plain(shape, term[1], path)}
        return True if term == "yes" else self.names.get(term, term)
