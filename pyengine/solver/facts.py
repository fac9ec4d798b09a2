"""A scenario as facts. The solver sees numbers only; users' names stay here."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from pyengine.model import scenario as board
from pyengine.model.scenario import OWNER, YOU, Effect, Event, GameObject, Scenario, Trigger, Value
from pyengine.solver.terms import Atom, State, Term

_UNTIL_KEYS = {"next_turn": "until_turn", "end_of_next_turn": "through_turn", "loses_control": "while_player"}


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
    questions: list[str] = field(default_factory=list)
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
                return term
        return " ".join(str(self.value_of(part)) for part in term)


def encode(scenario: Scenario) -> Encoded:
    return _Encoder(scenario).encoded()


class _Encoder:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.out = out = Encoded(scenario, objects=list(scenario.objects), effects=list(scenario.effects))
        for event in scenario.all_events():
            if isinstance(event, board.Create):
                out.objects.append(event.object)
            elif isinstance(event, board.AddEffect):
                out.effects.append(event.effect)
            elif isinstance(event, board.Ask | board.LookUp):
                out.questions.append(event.name)
        out.names += scenario.players
        out.names += (thing.name for things in (out.objects, out.effects, scenario.triggers) for thing in things)
        out.names += out.questions
        out.numbers = {name: number for number, name in enumerate(out.names) if number}
        self.terms: dict[str, Term] = {**out.numbers, YOU: YOU, OWNER: OWNER}

    def encoded(self) -> Encoded:
        self.players()
        self.turn()
        for game_object in self.out.objects:
            self.declare_object(game_object)
        for height, game_object in enumerate((o for o in self.scenario.objects if o.zone == "stack"), 1):
            number = self.terms[game_object.name]
            self.out.state["height", number] = height
            self.out.state |= {("aims", number, self.terms[target]): "yes" for target in game_object.targets}
        for game_object in self.scenario.objects:
            self.place_object(game_object)
        for effect in self.out.effects:
            self.declare_effect(effect)
        self.out.state |= {("effect", self.terms[effect.name]): "live" for effect in self.scenario.effects}
        for trigger in self.scenario.triggers:
            self.declare_trigger(trigger)
        self.out.state["cursor"] = self.script(self.scenario.events, top=True)
        return self.out

    def label(self, label: str) -> int:
        return self.out.labels.setdefault(label, len(self.out.labels) + 1)

    def players(self) -> None:
        scenario, out, terms = self.scenario, self.out, self.terms
        seats = len(scenario.players)
        for seat in range(1, seats + 1):
            out.facts += ("player", seat), ("seat_after", seat, seat % seats + 1)
        out.state |= {("left", terms[player]): "yes" for player in scenario.left}
        out.state |= {("role", role): terms[player] for role, player in scenario.roles.items()}
        for player, known in scenario.info.items():
            for label, value in known.items():
                out.facts.append(("info", terms[player], self.label(label), ("value", len(out.values))))
                out.values.append(value)
        for name, actions in (("did", scenario.this_turn), ("did_last_turn", scenario.last_turn)):
            out.state |= {(name, terms[p], self.label(label)): "yes" for p, done in actions.items() for label in done}

    def turn(self) -> None:
        scenario, state, terms = self.scenario, self.out.state, self.terms
        state["starting"], state["step"] = "yes", scenario.step
        state["turn"] = state["rotation"] = terms[scenario.turn]
        state |= {("extra_turn", place): terms[player] for place, player in enumerate(scenario.extra_turns, 1)}
        if scenario.priority:
            state["priority_with"] = terms[scenario.priority]

    def declare_object(self, thing: GameObject) -> None:
        number, facts = self.terms[thing.name], self.out.facts
        facts.append(("kind", number, thing.kind))
        facts += (("type", number, name) for name in thing.types if _is_constant(name))
        if thing.attacking:
            facts.append(("attacker", number))
        self.declare_stack_keys(thing)

    def declare_stack_keys(self, thing: GameObject | Trigger) -> None:
        number = self.terms[thing.name]
        self.out.facts += (("target", number, self.terms[target]) for target in thing.targets)
        if thing.then:
            self.out.facts.append(("first_event", number, self.script(thing.then)))

    def place_object(self, thing: GameObject) -> None:
        number, state, terms = self.terms[thing.name], self.out.state, self.terms
        state["zone", number] = thing.zone
        state["belongs", number] = terms[thing.owner or thing.under]
        for key, name in (
            ("under", thing.under if thing.zone in ("battlefield", "stack") else None),
            ("maker", thing.effect_controller),
            ("cast_by", thing.cast_by),
            ("attached", thing.attached_to),
            ("phased_out", thing.phased_out_under),
            ("attacking", thing.attacking),
            ("protector", thing.protector),
        ):
            if name is not None:
                state[key, number] = terms[name]
        if thing.exiled_until_leaves:
            state["exiled_until", number] = ("leaves", terms[thing.exiled_until_leaves])
        if thing.exiled_until_monarch:
            state["exiled_until", number] = ("monarch", terms[thing.exiled_until_monarch])
        if thing.planar_deck:
            state["face_down", number] = "yes"

    def declare_effect(self, effect: Effect) -> None:
        number, until = self.terms[effect.name], effect.until
        keys = {
            "control": effect.control,
            "to": effect.to,
            "source": effect.source,
            "from": effect.from_next_turn,
            "keeps_out": effect.keeps_phased_out,
            "bars_monarch": effect.bars_monarch,
            "enter_under": effect.creatures_enter_under,
        }
        self.out.facts.append(("declared_effect", number))
        if until and until.kind == "end_of_turn":
            self.out.facts.append(("effect_key", number, "until", until.kind))
        elif until:
            keys |= {_UNTIL_KEYS[until.kind]: until.player, "while_object": until.of}
        self.out.facts += (("effect_key", number, key, self.terms[name]) for key, name in keys.items() if name)

    def declare_trigger(self, trigger: Trigger) -> None:
        number, facts = self.terms[trigger.name], self.out.facts
        when: Term = trigger.when
        if trigger.label is not None:
            when = (trigger.when, self.label(trigger.label) if trigger.when == "happens" else trigger.label)
        facts.append(("trigger_when", number, when))
        if trigger.source:
            facts.append(("trigger_source", number, self.terms[trigger.source]))
        if trigger.controller:
            facts.append(("trigger_controller", number, self.terms[trigger.controller]))
        if trigger.holder:
            facts.append(("trigger_holder", number, trigger.holder))
        self.declare_stack_keys(trigger)

    def script(self, events: tuple[Event, ...], top: bool = False) -> Term:
        """Numbers and links a list of events, and gives the first."""
        out = self.out
        first = len(out.events)
        for place, written in enumerate(events, 1):
            parts = list(_spelt_out(written))
            for index, event in enumerate(parts, 1):
                number = len(out.events)
                out.events.append(event)
                out.facts += (("event", number, detail) for detail in self.details(event))
                if top:
                    out.places[number] = place
                    if isinstance(written, board.Together) and index < len(parts):
                        out.facts.append(("joined", number))
        links: list[Term] = [*range(first, len(out.events)), "end"]
        out.facts += (("event_after", one, other) for one, other in zip(links, links[1:], strict=False))
        return links[0]

    def details(self, event: Event) -> list[Term]:
        terms = self.terms
        match event:
            case board.Leave(players):
                return [("leave", terms[player]) for player in players]
            case board.Resolve(which):
                return [("resolve", which)]
            case board.AdvanceTo(step):
                return [("advance_to", step)]
            case board.EndTurn():
                return ["end_turn"]
            case board.PassPriority():
                return ["pass"]
            case board.Move(name, zone, under, host):
                return [("move", terms[name]), ("to", zone), ("under", terms[under]), *self.extras(host=host)]
            case board.Create(thing):
                return self.creation(thing)
            case board.AddEffect(effect):
                return [("add_effect", terms[effect.name])]
            case board.EndEffect(name):
                return [("end_effect", terms[name])]
            case board.Damage(part):
                return [("damage", part)]
            case board.Happen(label):
                return [("happen", self.label(label))]
            case board.TakeRole(role, player):
                return [("take_role", role), ("of", terms[player])]
            case board.Ask(name, player, by, cost):
                source: list[Term] = [("by", terms[by])] if by else []
                return [("ask", terms[name]), ("of", terms[player]), *source, *(["cost"] if cost else [])]
            case board.LookUp(name, player, what, label):
                wanted = label if what == "cards_in" else self.label(label)
                return [("look_up", terms[name]), ("of", terms[player]), (what, wanted)]
        return ["checkpoint"]

    def creation(self, thing: GameObject) -> list[Term]:
        terms = self.terms
        found: list[Term] = [("create", terms[thing.name]), ("to", thing.zone), ("under", terms[thing.under])]
        found.append(("belongs", terms[thing.owner or thing.under]))
        if thing.effect_controller:
            found.append(("maker", terms[thing.effect_controller]))
        if thing.planar_deck:
            found.append("face_down")
        return found + self.extras(
            host=thing.attached_to,
            cast_by=thing.cast_by,
            until_leaves=thing.exiled_until_leaves,
            until_monarch=thing.exiled_until_monarch,
            phased_out=thing.phased_out_under,
            attacking=thing.attacking,
            protector=thing.protector,
        )

    def extras(self, **keys: str | None) -> list[Term]:
        return [("with", key, self.terms[name]) for key, name in keys.items() if name]


def _is_constant(name: str) -> bool:
    """Any type is accepted, but rules can only name one that is spelt like an ASP constant."""
    return name.isascii() and name.isidentifier() and name[0].islower() and name != "not"


def _spelt_out(event: Event) -> Iterator[Event]:
    if isinstance(event, board.Together):
        for part in event.events:
            yield from _spelt_out(part)
    else:
        yield from [event] * (event.times if isinstance(event, board.EndTurn) else 1)
