"""A scenario as facts. The solver sees numbers only; users' names stay here."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from typing import Any

from pyengine.model.descriptions import DESCRIPTIONS, Described
from pyengine.model.events import EVENT, AddEffect, Ask, Create, LookUp, Together, moments, option_of, spelt_out
from pyengine.model.keywords import INHERENT, YOU
from pyengine.model.outcome import Value
from pyengine.model.scenario import SCENARIO, Scenario
from pyengine.model.shapes import (
    PLAYER,
    Key,
    ListOf,
    MapOf,
    Name,
    NewName,
    OneOf,
    Record,
    Scalar,
    Shape,
    Thing,
    is_given,
)
from pyengine.model.things import EFFECTS, OBJECTS, TRIGGERS, Effect, Event, GameObject
from pyengine.solver.terms import Atom, State, Term, as_atom, parse

Bindings = dict[str, Term]  # the variables of a key's facts


@dataclass
class Encoded:
    """`facts` are as rules/step/board.lp describes, and `state` is where play starts."""

    scenario: Scenario
    names: list[str] = field(default_factory=lambda: [""])  # by number
    numbers: dict[str, int] = field(default_factory=dict)
    values: list[Value] = field(default_factory=list)  # value(N) is values[N]
    labels: dict[str, int] = field(default_factory=dict)
    facts: list[Atom] = field(default_factory=list)
    state: State = field(default_factory=dict)
    objects: list[GameObject] = field(default_factory=list)  # those that events create too
    effects: list[Effect] = field(default_factory=list)  # those that events add too
    named: dict[str, list[str]] = field(default_factory=dict)  # player, object, effect, trigger or question -> names
    events: list[Event] = field(default_factory=list)  # by number, each `together` and `end_turn: N` spelt out
    places: dict[int, int] = field(default_factory=dict)  # event number -> its place in the scenario's `events`

    def value_of(self, term: Term) -> Value:
        """What a term in the solver's answer means to the user."""
        match term:
            case int():
                return self.names[term] if 0 < term < len(self.names) else term
            case ("value", int(index)):
                return self.values[index]
            case ("count", int(number)):
                return number
            case "true" | "yes":
                return True
            case "false":
                return False
            case str():
                return INHERENT.get(term, term)
        return " ".join(str(self.value_of(part)) for part in term)


def encode(scenario: Scenario) -> Encoded:
    return _Encoder(scenario).encoded()


@cache
def _atoms(written: str) -> tuple[Any, ...]:
    return tuple(map(parse, written.split()))


def _filled(template: Any, bindings: Bindings) -> Any:
    if isinstance(template, tuple):
        return template[0], *[_filled(part, bindings) for part in template[1:]]
    return bindings.get(template, template)


class _Encoder:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.out = out = Encoded(scenario, objects=list(scenario.objects), effects=list(scenario.effects))
        questions = []
        for event in scenario.all_events():
            if isinstance(event, Create):
                out.objects.append(event.object)
            elif isinstance(event, AddEffect):
                out.effects.append(event.effect)
            elif isinstance(event, Ask | LookUp):
                questions.append(event.name)
        out.named = {
            "player": list(scenario.players),
            "object": [thing.name for thing in out.objects],
            "effect": [effect.name for effect in out.effects],
            "trigger": [trigger.name for trigger in scenario.triggers],
            "question": questions,
            "team": list(scenario.teams),
        }
        out.names += (name for names in out.named.values() for name in names)
        out.numbers = {name: number for number, name in enumerate(out.names) if number}
        self.terms: dict[str, Term] = dict(out.numbers)
        self.described: list[Term] = []  # in the event at hand
        self.values: dict[str, int] = {}

    def encoded(self) -> Encoded:
        scenario, out, terms = self.scenario, self.out, self.terms
        seats = len(scenario.players)
        for seat in range(1, seats + 1):
            out.facts += ("player", seat), ("seat_after", seat, seat % seats + 1)
        self.record(SCENARIO.keys, scenario, {}, self.fact_and_start)
        for index, thing in enumerate(out.objects):
            self.thing(OBJECTS, thing, self.on_board(thing.zone) if index < len(scenario.objects) else self.fact)
        stack = (thing for thing in scenario.objects if thing.zone == "stack")
        out.state |= {("height", terms[thing.name]): height for height, thing in enumerate(stack, 1)}
        for effect in out.effects:
            out.facts.append(("declared_effect", terms[effect.name]))
            self.thing(EFFECTS, effect, self.fact)
        out.state |= {("effect", terms[effect.name]): "live" for effect in scenario.effects}
        for trigger in scenario.triggers:
            self.thing(TRIGGERS, trigger, self.fact)
        out.state |= {"starting": "yes", "cursor": self.script(scenario.events, top=True)}
        return out

    def fact(self, key: Key, bindings: Bindings) -> None:
        self.out.facts += (_filled(atom, bindings) for atom in _atoms(key.fact))

    def fact_and_start(self, key: Key, bindings: Bindings) -> None:
        self.fact(key, bindings)
        for pair in key.start.split():
            _, thing, value = _filled(_atoms(f"start({pair})")[0], bindings)
            self.out.state[thing] = value

    def on_board(self, zone: str) -> "_Tell":
        return lambda key, at: (self.fact if key.starts_in and zone not in key.starts_in else self.fact_and_start)(
            key, at
        )

    def thing(self, shape: Thing, thing: Any, tell: "_Tell") -> None:
        number = self.terms[thing.name]
        self.record(shape.record.keys, thing, {"X": number}, tell)
        if then := getattr(thing, "then", None):
            self.out.facts.append(("first_event", number, self.script(then)))

    def record(self, keys: Mapping[str, Key], holder: object, at: Bindings, tell: "_Tell") -> None:
        for key in keys.values():
            if is_given(value := key.value_in(holder)):
                self.walk(key, key.shape, value, at, tell)

    def walk(self, key: Key, shape: Shape | None, value: Any, at: Bindings, tell: "_Tell") -> None:
        """Tells of each single value in this one."""
        around = "L" if "K" in at else "K"
        if isinstance(shape, OneOf):
            option = shape.options[value[0]]
            if not option.names_its_value:
                tell(option, at)
            if option.names_its_value or isinstance(option.shape, Record):
                self.walk(option, option.shape, value[1], at, tell)
        elif isinstance(shape, Record):
            self.record(shape.keys, value, at, tell)
        elif not key.plays:
            return
        elif isinstance(shape, ListOf):
            for place, one in enumerate(value, 1):
                self.walk(key, shape.item, one, {**at, around: place} if shape.ordered else at, tell)
        elif isinstance(shape, MapOf):
            for name, one in value.items():
                self.walk(key, shape.value, one, {**at, around: self.term(shape.key, name)}, tell)
        elif shape not in (Scalar("type"), Scalar("keyword")) or is_constant(value):
            tell(key, {**at, "V": self.term(shape, value)})

    def term(self, shape: Shape | None, value: Any) -> Term:
        match shape:
            case Name() | NewName():
                return self.terms.get(value) or self.keyword(value)
            case Thing():
                return self.terms[value.name]
            case Scalar("label"):
                return self.out.labels.setdefault(value, len(self.out.labels) + 1)
            case Scalar("value"):
                if repr(value) not in self.values:  # True is not 1
                    self.values[repr(value)] = len(self.out.values)
                    self.out.values.append(value)
                return "value", self.values[repr(value)]
        return "yes" if value is True else value

    def keyword(self, value: str | Described) -> Term:
        term: Term = value if isinstance(value, str) else (value.word, self.term(PLAYER, value.of))
        if as_atom(term)[0] in DESCRIPTIONS and term != YOU:
            self.described.append(term)
        return term

    def script(self, events: tuple[Event, ...], top: bool = False) -> Term:
        """Numbers and links a list of events, and gives the first."""
        out = self.out
        first = len(out.events)
        for place, written in enumerate(events, 1):
            parts = [(one, n < len(run)) for run in moments(list(spelt_out(written))) for n, one in enumerate(run, 1)]
            for index, (event, with_next) in enumerate(parts, 1):
                self.event(event, number := len(out.events))
                if with_next:
                    out.facts.append(("with_next", number))
                if top:
                    out.places[number] = place
                    if isinstance(written, Together) and index < len(parts):
                        out.facts.append(("joined", number))
        links: list[Term] = [*range(first, len(out.events)), "end"]
        out.facts += (("event_after", *pair) for pair in pairwise(links))
        return links[0]

    def event(self, event: Event, number: int) -> None:
        def made(key: Key, at: Bindings) -> None:
            self.out.facts += (("event", number, _filled(detail, at)) for detail in _atoms(key.made))

        self.out.events.append(event)
        self.described = []
        self.walk(Key(EVENT, ""), EVENT, option_of(event), {"X": number}, self.fact)
        if isinstance(event, Create):
            self.record(OBJECTS.record.keys, event.object, {}, made)
        elif isinstance(event, AddEffect):
            self.record(EFFECTS.record.keys, event.effect, {}, made)
        self.out.facts += (("describes", number, term) for term in dict.fromkeys(self.described))


_Tell = Callable[[Key, Bindings], None]


def is_constant(name: str) -> bool:
    """Any type is accepted, but rules can only name one that is spelt like an ASP constant."""
    return name.isascii() and name.isidentifier() and name[0].islower() and name != "not"
