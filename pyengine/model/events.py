"""Every kind of event, and its keys. In a fact here, X is the event."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, NamedTuple, TypeVar

from pyengine.model.descriptions import Described
from pyengine.model.keywords import OWNER, STEPS, TAKEN_ROLES, ZONES
from pyengine.model.outcome import Expectation
from pyengine.model.shapes import (
    AMOUNT,
    FLAG,
    LABEL,
    OBJECT,
    PLAYER,
    PLAYER_OR_OBJECT,
    PLAYERS,
    Expectations,
    Key,
    ListOf,
    MapOf,
    Name,
    NewName,
    Number,
    OneOf,
    Record,
    Script,
    Shape,
    Word,
    key,
    keys,
    record_of,
)
from pyengine.model.things import EFFECTS, OBJECTS, Effect, Event, GameObject

E = TypeVar("E", bound=type[Event])


class EventKind(NamedTuple):
    make: type[Event]
    value: Callable[[Any], object]  # from an event: what follows its keyword
    takes_time: bool  # play goes on, so it cannot stand in a `then`
    resolving: bool  # it can stand only in a `then`


EVENT_KINDS: dict[str, EventKind] = {}
_OPTIONS: dict[str, Key] = {}
EVENT = OneOf(_OPTIONS)
EQUAL_TO = Name(("number",))


def event(
    word: str,
    about: str,
    detail: str = "",
    shape: Shape | None = None,
    *,
    takes_time: bool = False,
    resolving: bool = False,
    ability: bool = False,
    bare: bool = False,
    also: Shape | None = None,
    other_fact: str = "",
    **more: Key,
) -> Callable[[E], E]:
    """Declares a kind of event. With a `shape`, its value is the class's one field; or else those are its keys."""

    def declare(make: E) -> E:
        record = record_of(make, "", **more)
        fact = f"event(X,{detail}) {other_fact}".strip() if detail else ""
        value = shape or (record if record.keys else None)
        _OPTIONS[word] = Key(value, about, fact, bare=bare, also=also, name=word, ability=ability or resolving)
        field = fields(make)[-1].name if shape else None
        EVENT_KINDS[word] = EventKind(make, lambda one: getattr(one, field) if field else one, takes_time, resolving)
        if not hasattr(make, "word"):
            make.word = word
        return make

    return declare


def detail(shape: Shape, about: str, says: str, default: Any = None, **more: Any) -> Any:
    """A key of an event. It is required unless it has a default, or says otherwise."""
    return key(shape, about, default, **{"fact": f"event(X,{says})", "required": default is None, **more})


_FOR_CARDS: dict[str, Any] = {"required": False, "ability": True}


def _equal_to() -> Any:
    return detail(EQUAL_TO, "In place of `amount`: one that is worked out.", "equal_to(V)", **_FOR_CARDS)


@event("leave", "A player loses or concedes. Several do so at one moment.", "leave(V)", ListOf(PLAYERS))
@dataclass(frozen=True, slots=True)
class Leave(Event):
    players: tuple[str, ...]


@event("resolve", "The top of the stack resolves, or all of it.", "resolve(V)", Word(("top", "all")), takes_time=True)
@dataclass(frozen=True, slots=True)
class Resolve(Event):
    which: str


@event("pass_priority", "Whoever has priority passes.", "pass", takes_time=True)
@dataclass(frozen=True, slots=True)
class PassPriority(Event):
    pass


@event(
    "advance_to",
    "Play goes on to that step of this turn, and its triggers are left on the stack.",
    "advance_to(V)",
    Word(STEPS),
    takes_time=True,
)
@dataclass(frozen=True, slots=True)
class AdvanceTo(Event):
    step: str


@event(
    "end_turn",
    "Play goes on to the main step of the next turn that begins, once or that many times.",
    "end_turn",
    Number(1),
    takes_time=True,
    bare=True,
    also=Record(keys(of=Key(PLAYER, "The same as `end_turn_of`.", required=True))),
)
@dataclass(frozen=True, slots=True)
class EndTurn(Event):
    times: int = 1


@event("end_turn_of", "In Grand Melee, that player's turn ends.", "end_turn_of(V)", PLAYER, takes_time=True)
@dataclass(frozen=True, slots=True)
class EndTurnOf(Event):
    player: str


@event("move", "An object changes zones: it is destroyed, exiled, returned or cast.")
@dataclass(frozen=True, slots=True)
class Move(Event):
    object: str = detail(replace(OBJECT, several=True), "What moves.", "move(V)")
    to: str = detail(Word(ZONES), "Its new zone.", "to(V)")
    under: str = detail(
        replace(PLAYER, words=(OWNER,)),
        "Who it enters under, or who casts it; by default its owner.",
        "under(V)",
        OWNER,
    )
    attached_to: str | None = detail(
        PLAYER_OR_OBJECT.or_none,
        "What it enters attached to; or, on the way to the stack, an Aura's target.",
        "with(host,V)",
        required=False,
    )
    exiled_until_leaves: str | None = detail(
        OBJECT.or_none, "It is exiled until that permanent leaves.", "with(until_leaves,V)", required=False
    )
    exiled_until_monarch: str | None = detail(
        PLAYER.or_none,
        "It is exiled until an opponent of that player becomes the monarch.",
        "with(until_monarch,V)",
        required=False,
    )
    how: str | None = detail(
        Word(("destroy", "sacrifice", "counter")), "The action, where that matters.", "how(V)", **_FOR_CARDS
    )
    by: str | None = detail(PLAYERS, "Who sacrifices it; by default `you`.", "sacrificed_by(V)", **_FOR_CARDS)
    label: str | None = detail(LABEL, "The label that what moves is noted under.", "as(V)", name="as", **_FOR_CARDS)


@event("create", "An object is made. It has a `name` and the keys of an object.", "create(V)", OBJECTS)
@dataclass(frozen=True, slots=True)
class Create(Event):
    object: GameObject


@event("add_effect", "An effect starts. It has a `name` and the keys of an effect.", "add_effect(V)", EFFECTS)
@dataclass(frozen=True, slots=True)
class AddEffect(Event):
    effect: Effect


@event("end_effect", "An effect ends.", "end_effect(V)", Name(("effect",)))
@dataclass(frozen=True, slots=True)
class EndEffect(Event):
    effect: str


@event("take_role", "A player becomes the monarch, or takes the initiative.")
@dataclass(frozen=True, slots=True)
class TakeRole(Event):
    role: str = detail(Word(TAKEN_ROLES), "The role.", "take_role(V)")
    player: str = detail(PLAYER, "Who takes it.", "of(V)")


DAMAGE_PARTS = ("combat_damage", "assign_damage", "deal_damage")


@event("deal_damage", "Damage that was assigned is dealt.", "damage(deal_damage)")
@event("assign_damage", "Combat damage is assigned, and not yet dealt.", "damage(assign_damage)")
@event("combat_damage", "Combat damage is assigned and dealt.", "damage(combat_damage)")
@dataclass(frozen=True, slots=True)
class Damage(Event):
    part: str

    @property
    def word(self) -> str:  # type: ignore[override]
        return self.part


@event("happen", "The triggers that wait for this label are set off.", "happen(V)", LABEL)
@dataclass(frozen=True, slots=True)
class Happen(Event):
    label: str


@event(
    "together",
    "These events happen with no state-based actions between them. Neighbouring moves of different objects happen at "
    "one moment, and so do neighbouring departures.",
    shape=Script(),
)
@dataclass(frozen=True, slots=True)
class Together(Event):
    events: tuple[Event, ...]


@event("ask", "An object or a rule asks a player to choose.")
@dataclass(frozen=True, slots=True)
class Ask(Event):
    name: str = detail(NewName("question"), "A name for the question.", "ask(V)")
    player: str = detail(PLAYER, "Who is asked.", "of(V)")
    by: str | None = detail(Name(("object", "trigger"), ("rule",)), "What asks.", "by(V)", absent="rule")
    cost: bool = detail(FLAG, "The choice is whether to pay a cost.", "cost", False)


def _looked_up(what: str, shape: Shape, about: str) -> Key:
    return Key(shape, about, f"event(X,{what}(V))", get=lambda event: event.label if event.what == what else None)


LOOK_UPS = {
    "info": _looked_up("info", LABEL, "It wants this label of their `info`."),
    "this_turn": _looked_up("this_turn", LABEL, "It wants to know whether they did this in this turn."),
    "last_turn": _looked_up("last_turn", LABEL, "It wants to know whether they did this in their own latest turn."),
    "cards_in": _looked_up("cards_in", Word(ZONES), "It wants to know how many cards they own there."),
}


@event("look_up", "An effect wants one piece of information about a player.", **LOOK_UPS)  # type: ignore[arg-type]
@dataclass(frozen=True, slots=True)
class LookUp(Event):
    name: str = detail(NewName("question"), "A name for the question.", "look_up(V)")
    player: str = detail(PLAYER, "Who it is about.", "of(V)")
    what: str = ""  # one of LOOK_UPS
    label: str = ""  # for cards_in, a zone


@event("concede", "A player concedes, at once.", "concede(V)", PLAYERS)
@dataclass(frozen=True, slots=True)
class Concede(Event):
    player: str


@event("lose", "An effect says that a player loses.", "lose(V)", PLAYERS)
@dataclass(frozen=True, slots=True)
class Lose(Event):
    player: str


@event("win", "An effect says that a player wins.", "win(V)", PLAYER)
@dataclass(frozen=True, slots=True)
class Win(Event):
    player: str


@event("draw_game", "An effect says that the game is a draw.")
@dataclass(frozen=True, slots=True)
class DrawGame(Event):
    by: str = detail(PLAYER, "Whose effect it is.", "draw_game(V)")


@event("lose_life", "A player loses life.", "lose_life")
@dataclass(frozen=True, slots=True)
class LoseLife(Event):
    player: str = detail(PLAYERS, "Who.", "of(V)")
    amount: int = detail(AMOUNT, "How much.", "amount(V)", unless="equal_to")
    equal_to: Described | None = _equal_to()


@event("gain_life", "A player gains life.", "gain_life")
@dataclass(frozen=True, slots=True)
class GainLife(Event):
    player: str = detail(PLAYERS, "Who.", "of(V)")
    amount: int = detail(AMOUNT, "How much.", "amount(V)", unless="equal_to")
    equal_to: Described | None = _equal_to()


@event("add_poison", "A player gets poison counters.", "add_poison")
@dataclass(frozen=True, slots=True)
class AddPoison(Event):
    player: str = detail(PLAYERS, "Who.", "of(V)")
    amount: int = detail(AMOUNT, "How many.", "amount(V)", unless="equal_to")
    equal_to: Described | None = _equal_to()


@event("draw_card", "A player draws a card.", "draw_card(V)", PLAYERS)
@dataclass(frozen=True, slots=True)
class DrawCard(Event):
    player: str


@event("mulligan", "A player takes a mulligan, at `step: opening`.", "mulligan(V)", PLAYER, takes_time=True)
@dataclass(frozen=True, slots=True)
class Mulligan(Event):
    player: str


@event(
    "attack",
    "Play goes on to combat if need be, and these creatures are declared as attackers.",
    "attack(K,V)",
    MapOf(OBJECT, PLAYER_OR_OBJECT),
    takes_time=True,
    other_fact="attacker(K)",
)
@dataclass(frozen=True, slots=True)
class Attack(Event):
    defenders: Mapping[str, str]


@event(
    "block", "These creatures are declared as blockers.", "block(K,V)", MapOf(OBJECT, ListOf(OBJECT)), takes_time=True
)
@dataclass(frozen=True, slots=True)
class Block(Event):
    attackers: Mapping[str, tuple[str, ...]]


@event("planeswalk", "The planar controller planeswalks.", "planeswalk")
@dataclass(frozen=True, slots=True)
class Planeswalk(Event):
    pass


@event("roll_planeswalk", "The planar die comes up so, and the planeswalking ability triggers.", "roll_planeswalk")
@dataclass(frozen=True, slots=True)
class RollPlaneswalk(Event):
    pass


@event("expect", "A checkpoint, for `check`. It changes nothing.", "checkpoint", Expectations())
@dataclass(frozen=True, slots=True)
class Checkpoint(Event):
    expect: Expectation


def option_of(one: Event) -> tuple[str, object]:
    """An event as a value of EVENT."""
    return one.word, EVENT_KINDS[one.word].value(one)


def made_from(word: str, value: Any, line: int | None) -> Event:
    make: Any = EVENT_KINDS[word].make
    if isinstance(shape := EVENT.options[word].shape, Record) and value is not None:
        named = {shape.keys[name].attribute if name in shape.keys else name: one for name, one in value.items()}
        made: Event = make(**named, line=line)
    else:
        made = make(*[word] if make is Damage else [] if value is None else [value], line=line)
    return made


def moments(parts: list[Event]) -> list[list[Event]]:
    """The members of a `together`, with those that happen at one moment side by side. Spells are cast one at a time."""
    found: list[list[Event]] = []
    for one in parts:
        run = [*found[-1], one] if found else []
        moved = {part.object for part in run if isinstance(part, Move) and part.to != "stack"}
        if run and (len(moved) == len(run) or all(isinstance(part, Leave | Concede | Lose) for part in run)):
            found[-1] = run
        else:
            found.append([one])
    return found


def spelt_out(one: Event) -> Iterator[Event]:
    """What is played, an event at a time."""
    if isinstance(one, Together):
        for part in one.events:
            yield from spelt_out(part)
    else:
        yield from [one] * (one.times if isinstance(one, EndTurn) else 1)
