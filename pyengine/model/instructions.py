"""The events that real cards need: casting and activating, and the instructions of a `then` that choose or branch."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from pyengine.model.abilities import CHOICES, FILTER, PLACE, TARGETS, TEST, Part
from pyengine.model.descriptions import Described
from pyengine.model.events import EQUAL_TO, AddEffect, Create, Together, detail, event
from pyengine.model.keywords import YOU, ZONES
from pyengine.model.shapes import (
    AMOUNT,
    FLAG,
    LABEL,
    OBJECT,
    PLAYER,
    PLAYER_OR_OBJECT,
    Key,
    ListOf,
    NewName,
    Record,
    Script,
    Word,
    key,
    keys,
)
from pyengine.model.things import OBJECTS, TRIGGERS, Effect, Event, GameObject, Trigger

_THINGS = replace(PLAYER_OR_OBJECT, several=True)
_COST = keys(
    to=Key(Word(ZONES), "Where the source goes.", "event(X,cost_to(V))"),
    life=Key(AMOUNT, "The life that is paid.", "event(X,cost_life(V))"),
    sacrifice=Key(
        FILTER, "One permanent that fits is sacrificed. `choose` names it first.", "event(X,cost_sacrifice(V))"
    ),
)


def _label(about: str) -> Any:
    return detail(LABEL, about, "as(V)", name="as")


def _script(about: str, **more: Any) -> Any:
    return key(Script(), about, (), **more)


def _chooser() -> Any:
    return detail(PLAYER, "Who chooses; by default `you`.", "of(V)", YOU)


def _question() -> Any:
    about = "With a name it is a question too, and the outcome says who answers it."
    return key(NewName("question"), about, fact="event(X,ask(V)) event(X,by(resolution))")


@event("cast", "A card goes on the stack from wherever it is.", takes_time=True, also=OBJECT, ability=True)
@dataclass(frozen=True, slots=True)
class Cast(Event):
    object: str = detail(OBJECT, "The card.", "cast(V)")
    by: str | None = detail(PLAYER, "Who casts it; by default its owner.", "actor(V)", required=False)
    targets: tuple[str, ...] = key(
        TARGETS,
        "Those of the spell, then of its triggers on being cast or entering.",
        (),
        fact="plan(cast(X),target,K,V)",
    )
    choose: tuple[str, ...] = key(
        CHOICES, "The answers to their other choices, in order.", (), fact="plan(cast(X),choice,K,V)"
    )
    mode: int | None = key(PLACE, "Which of its modes is chosen.", fact="plan_mode(cast(X),V)")
    cost: Part = key(Record(keys(sacrifice=_COST["sacrifice"])), "An additional cost. A card fills this in.", {})


@event("activate", "An activated ability goes on the stack.", takes_time=True, also=OBJECT, ability=True)
@dataclass(frozen=True, slots=True)
class Activate(Event):
    object: str = detail(OBJECT, "Its source.", "activate(V)")
    ability: int = key(PLACE, "Which one, counting mana and loyalty abilities; by default the first.", 1)
    by: str | None = detail(PLAYER, "Who activates it; by default the controller.", "actor(V)", required=False)
    targets: tuple[str, ...] = key(TARGETS, "Its targets.", (), fact="plan(cast(X),target,K,V)")
    choose: tuple[str, ...] = key(
        CHOICES, "The answers to its other choices, in order.", (), fact="plan(cast(X),choice,K,V)"
    )
    mode: int | None = key(PLACE, "Which of its modes is chosen.", fact="plan_mode(cast(X),V)")
    cost: Part = key(Record(_COST), "The part of its cost that is played. A card fills this in.", {})
    does: GameObject | None = detail(
        OBJECTS, "The ability, as an object with a `name`. A card fills this in.", "puts_on_stack(V)", required=False
    )


@event("phase_out", "Permanents phase out.", "phase_out(V)", replace(OBJECT, several=True), ability=True)
@dataclass(frozen=True, slots=True)
class PhaseOut(Event):
    object: str


@event("attach", "A permanent becomes attached to something else.", ability=True)
@dataclass(frozen=True, slots=True)
class Attach(Event):
    object: str = detail(replace(OBJECT, several=True), "The Aura or Equipment.", "attach(V)")
    to: str = detail(PLAYER_OR_OBJECT, "Its new host.", "onto(V)")


@event("extra_turn", "A player gets an extra turn after this one.", "extra_turn(V)", PLAYER, ability=True)
@dataclass(frozen=True, slots=True)
class ExtraTurn(Event):
    player: str


@event("damage", "Damage is dealt outside combat.", ability=True)
@dataclass(frozen=True, slots=True)
class Wound(Event):
    to: str = detail(_THINGS, "Who or what is dealt it.", "deal_to(V)")
    amount: int | None = detail(AMOUNT, "How much.", "amount(V)", unless="equal_to")
    equal_to: Described | None = detail(EQUAL_TO, "An amount that is worked out.", "equal_to(V)", required=False)
    by: str | None = detail(OBJECT, "What deals it; by default the source.", "dealt_by(V)", required=False)


@event("add_trigger", "A delayed trigger is created, with a `name`.", "add_trigger(V)", TRIGGERS, resolving=True)
@dataclass(frozen=True, slots=True)
class AddTrigger(Event):
    trigger: Trigger


@event("note", "Players or objects are noted, for `{noted: LABEL}`.", resolving=True)
@dataclass(frozen=True, slots=True)
class Note(Event):
    what: str = detail(_THINGS, "What is noted.", "note(V)")
    label: str = _label("The label.")


@event("choose", "A player chooses players or objects, which are noted.", resolving=True)
@dataclass(frozen=True, slots=True)
class Choose(Event):
    among: str = detail(_THINGS, "What can be chosen.", "choose(V)")
    label: str = _label("The label.")
    player: str = _chooser()
    count: int = detail(PLACE, "How many; by default one.", "count(V)", 1)
    optional: bool = detail(FLAG, "They can choose fewer.", "optional", False)
    unlisted: str | None = detail(
        LABEL,
        "For any cards of one player's hand or library: some can be cards that the scenario only counts, and that "
        "count goes down. If any card is chosen, the player is noted under this label.",
        "unlisted(V)",
        required=False,
    )
    name: str | None = _question()


@event("may", "A player chooses whether something is done.", "may", resolving=True)
@dataclass(frozen=True, slots=True)
class May(Event):
    player: str = _chooser()
    cost: bool = detail(FLAG, "The choice is whether to pay a cost.", "cost", False)
    life: int | None = detail(AMOUNT, "They can say yes only with this much life.", "needs_life(V)", required=False)
    name: str | None = _question()
    then: tuple[Event, ...] = _script("What happens if they do.")
    otherwise: tuple[Event, ...] = _script("What happens if they do not.", name="else")


@event("if", "What happens depends on a test.", resolving=True)
@dataclass(frozen=True, slots=True)
class If(Event):
    test: Part = detail(TEST, "The test.", "if(V)")
    then: tuple[Event, ...] = _script("What happens if it holds.")
    otherwise: tuple[Event, ...] = _script("What happens if it fails.", name="else")


@event("for_each", "Something is done for each of several players or objects in turn.", resolving=True)
@dataclass(frozen=True, slots=True)
class ForEach(Event):
    of: str = detail(_THINGS, "Which.", "for_each(V)")
    label: str = _label("The label of the one at hand.")
    then: tuple[Event, ...] = _script("What is done.")


@event(
    "modes", "A list of events for each mode, of which one is chosen.", "modes", ListOf(Script(), True), resolving=True
)
@dataclass(frozen=True, slots=True)
class Modes(Event):
    scripts: tuple[tuple[Event, ...], ...]


def ways(one: Event) -> dict[str | int, tuple[Event, ...]]:
    """The lists of events that an event can lead into."""
    match one:
        case May() | If():
            return {"then": one.then, "else": one.otherwise}
        case ForEach():
            return {"then": one.then}
        case Modes(scripts):
            return dict(enumerate(scripts, 1))
    return {}


def made_by(one: Event) -> GameObject | Effect | Trigger | None:
    match one:
        case Create(thing) | AddEffect(thing) | AddTrigger(thing):
            return thing
        case Activate():
            return one.does
    return None


def nested(events: tuple[Event, ...]) -> Iterator[Event]:
    """These, and every event that is written inside one of them."""
    for one in events:
        yield one
        for inner in (one.events,) if isinstance(one, Together) else ways(one).values():
            yield from nested(inner)
        yield from nested(getattr(made_by(one), "then", ()))
