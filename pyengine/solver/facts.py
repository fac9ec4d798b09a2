"""A scenario as facts. The solver sees numbers only; users' names stay here."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from functools import cache
from itertools import pairwise
from typing import Any

from pyengine.model.abilities import ANSWERS
from pyengine.model.copies import repeats, stem
from pyengine.model.descriptions import DESCRIPTIONS, OF_THE_OCCASION, Described
from pyengine.model.events import EVENT, AddEffect, Ask, Create, LookUp, Together, moments, option_of, spelt_out
from pyengine.model.instructions import Choose, ForEach, May, made_by, ways
from pyengine.model.keywords import YOU
from pyengine.model.scenario import SCENARIO, Scenario
from pyengine.model.shapes import (
    LABEL,
    OBJECT,
    Key,
    ListOf,
    MapOf,
    Name,
    NewName,
    Numbered,
    OneOf,
    Pointer,
    Record,
    Scalar,
    Shape,
    Thing,
)
from pyengine.model.things import EFFECTS, OBJECTS, TRIGGERS, Effect, Event, GameObject, Trigger
from pyengine.solver.encoded import Encoded, Original
from pyengine.solver.terms import Term, as_atom, parse

Bindings = dict[str, Term]  # the variables of a key's facts

_KINDS = {GameObject: "object", Effect: "effect", Trigger: "trigger"}
_OF_COPIES = {"create": "create_copies", "add_effect": "add_copy"}
_REMEMBERED = ("self", "enchanted", "target", "noted")  # these can be asked about after they have gone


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
        self.out = out = Encoded(scenario)
        out.objects, out.effects, out.triggers = [*scenario.objects], [*scenario.effects], [*scenario.triggers]
        questions = []
        for event in scenario.all_events():
            if made := made_by(event):
                out.things(_KINDS[type(made)]).append(made)
            elif isinstance(event, Ask | LookUp | Choose | May) and event.name:
                questions.append(event.name)
        out.named = {
            "player": list(scenario.players),
            "object": [thing.name for thing in out.objects],
            "effect": [effect.name for effect in out.effects],
            "trigger": [trigger.name for trigger in out.triggers],
            "question": questions,
            "team": list(scenario.teams),
        }
        out.names += (name for names in out.named.values() for name in names)
        out.numbers = {name: number for number, name in enumerate(out.names) if number}
        self.described: list[Term] = []  # in the event at hand
        self.of_the_occasion: list[str] = []  # wherever it is spoken of
        self.values: dict[str, int] = {}
        self.parts = 0

    def encoded(self) -> Encoded:
        scenario, out, terms = self.scenario, self.out, self.out.numbers
        seats = len(scenario.players)
        for seat in range(1, seats + 1):
            out.facts += ("player", seat), ("seat_after", seat, seat % seats + 1)
        self.record(SCENARIO.keys, scenario, {}, self.fact_and_start)
        for index, thing in enumerate(out.objects):
            listed = index < len(scenario.objects)
            self.thing(OBJECTS, thing, self.on_board(thing.zone) if listed else self.fact, listed)
        stack = (thing for thing in scenario.objects if thing.zone == "stack")
        out.state |= {("height", terms[thing.name]): height for height, thing in enumerate(stack, 1)}
        for index, effect in enumerate(out.effects):
            self.described = []
            self.thing(EFFECTS, effect, self.fact, listed := index < len(scenario.effects))
            out.has_abilities |= listed and bool(
                self.described or YOU in (effect.cannot_lose, effect.cannot_win, effect.bars_monarch)
            )
        out.state |= {("effect", terms[effect.name]): "live" for effect in scenario.effects}
        for index, trigger in enumerate(out.triggers):
            self.thing(TRIGGERS, trigger, self.fact, index < len(scenario.triggers))
        out.state |= {"starting": "yes", "cursor": self.script(scenario.events, top=True)}
        self.namesakes()
        if not out.has_abilities:
            out.facts = [fact for fact in out.facts if fact[0] != "speaks_of"]
        self.first_copies()
        return out

    def namesakes(self) -> None:
        alike = defaultdict(list)
        for thing in (thing for thing in self.out.objects if "legendary" in thing.traits and thing.printed):
            alike[thing.printed["name"]].append(self.out.numbers[thing.name])
        for numbers in (numbers for numbers in alike.values() if len(numbers) > 1):
            self.out.facts += (("namesake", number, numbers[0]) for number in numbers)
            self.out.has_abilities = True

    def first_copies(self) -> None:
        """As many as one event makes, and those that the scenario speaks of."""
        out = self.out
        for number, original in out.originals.items():
            out.facts.append(("copy_of", number, 1, number))
            out.copy(number, getattr(original.thing, "count", None) or 1)
        for name in self.scenario.copies:
            number, original = next(one for one in out.originals.items() if stem(one[1].thing.name) == stem(name))
            while name not in out.numbers:
                out.copy(number, original.copies + 1)
        if self.scenario.copies:
            out.facts = [
                _filled(fact, {f"?{name}": out.numbers[name] for name in self.scenario.copies}) for fact in out.facts
            ]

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

    def thing(self, shape: Thing, thing: Any, tell: "_Tell", listed: bool) -> None:
        out, number, spoken = self.out, self.out.numbers[thing.name], len(self.of_the_occasion)
        first = self.script(thing.then) if getattr(thing, "then", None) else None
        start = len(out.facts)
        self.record(shape.record.keys, thing, {"X": number}, tell)
        out.facts += [] if first is None else [("first_event", number, first)]
        out.facts += [("declared_effect", number)] if shape is EFFECTS else []
        self.speaks(number, spoken if shape is TRIGGERS else len(self.of_the_occasion))
        if not listed and repeats(thing):
            out.originals[number] = Original(shape.kind, thing, [one for one in out.facts[start:] if one[1] == number])

    def speaks(self, speaker: Term, since: int) -> None:
        self.out.facts += (("speaks_of", speaker, word) for word in dict.fromkeys(self.of_the_occasion[since:]))

    def record(self, keys: Mapping[str, Key], holder: object, at: Bindings, tell: "_Tell") -> None:
        for key in keys.values():
            if key.is_given(value := key.value_in(holder)):
                self.out.has_abilities |= key.ability and not key.passive
                self.walk(key, key.shape, value, at, tell)

    def walk(self, key: Key, shape: Shape | None, value: Any, at: Bindings, tell: "_Tell") -> None:
        """Tells of each single value in this one."""
        around = "L" if "K" in at else "K"
        if isinstance(shape, OneOf):
            option = shape.options[value[0]]
            self.out.has_abilities |= option.ability
            if not option.names_its_value:
                tell(option, at)
            if option.names_its_value or isinstance(option.shape, Record):
                self.walk(option, option.shape, value[1], at, tell)
        elif isinstance(shape, Record) and not isinstance(shape, Numbered):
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
                return self.name(shape, value)
            case Thing():
                return self.out.numbers[value.name]
            case Numbered(keys, sort):
                self.parts += 1
                part, spoken = (sort, self.parts), len(self.of_the_occasion)
                self.record(keys, value, {"X": part}, self.fact)
                self.speaks(part, spoken if sort == "test" else len(self.of_the_occasion))
                return part
            case Scalar("label"):
                return self.out.labels.setdefault(value, len(self.out.labels) + 1)
            case Scalar("truth"):
                return str(value).lower()
            case Scalar("value"):
                if repr(value) not in self.values:  # True is not 1
                    self.values[repr(value)] = len(self.out.values)
                    self.out.values.append(value)
                return "value", self.values[repr(value)]
        return "yes" if value is True else value

    def name(self, shape: Shape, value: str | Described) -> Term:
        if isinstance(value, str) and value in self.out.numbers:
            return self.out.numbers[value]
        if value in self.scenario.copies:
            return f"?{value}"  # until it has a number
        if isinstance(shape, Pointer) and shape.sort:
            return ANSWERS.get(str(value), str(value))
        word = value if isinstance(value, str) else value.word
        description = DESCRIPTIONS.get(word)
        self.of_the_occasion += [word] if word in OF_THE_OCCASION else []
        term: Term = word
        if description and isinstance(value, Described):
            before = len(self.described)
            term = word, self.term(description.of, value.of)
            if description.of == OBJECT and as_atom(term[1])[0] in _REMEMBERED:
                del self.described[before:]
        if description and word != YOU and not isinstance(shape, Pointer) and word not in getattr(shape, "words", ()):
            self.out.has_abilities |= description.ability
            self.described.append(term)
        return term

    def script(self, events: tuple[Event, ...], top: bool = False, end: Term = "end") -> Term:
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
        numbers = range(first, len(out.events))
        links: list[Term] = [*numbers, end]
        out.facts += (("event_after", *pair) for pair in pairwise(links))
        for number, after in zip(numbers, links[1:], strict=True):
            self.branches(number, after)
        return links[0]

    def branches(self, number: int, after: Term) -> None:
        """A `for_each` comes back to a second event, which takes the next member or goes on."""
        out, event = self.out, self.out.events[number]
        if isinstance(event, ForEach):
            again = len(out.events)
            out.events.append(event)
            details = ("next_of", number), ("as", self.term(LABEL, event.label))
            out.facts += ("branch", number, "each", again), ("event_after", again, after)
            out.facts += (("event", again, detail) for detail in details)
            number = after = again
        for way, events in ways(event).items():
            first = self.script(events, end=after)
            out.facts.append(("branch", number, way, first))

    def event(self, event: Event, number: int) -> None:
        def made(key: Key, at: Bindings) -> None:
            self.out.facts += (("event", number, _filled(detail, at)) for detail in _atoms(key.made))

        self.out.events.append(event)
        self.described = []
        thing = made_by(event)
        if thing and event.word in _OF_COPIES and repeats(thing):
            self.out.facts.append(("event", number, (_OF_COPIES[event.word], self.out.numbers[thing.name])))
        else:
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
