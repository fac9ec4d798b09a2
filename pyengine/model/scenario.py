"""A scenario as typed data: names checked, keywords in their plain spelling, the format's defaults filled in.

Inside a `then`, a player may be YOU. In a move, `under` may also be OWNER.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

YOU = "you"
OWNER = "owner"

Value: TypeAlias = str | int | bool
Entry: TypeAlias = Value | list[Value]  # a list holds the possibilities, sorted by their text
Outcome: TypeAlias = dict[str, dict[str, Entry]]  # table -> name -> entry


@dataclass(frozen=True, slots=True)
class Expectation:
    """The entries of an outcome that matter, and exactly the gaps that must be found."""

    tables: Outcome = field(default_factory=dict)
    gaps: tuple[str, ...] = ()
    line: int | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class GameObject:
    """`owner` is set for a card alone, and `effect_controller` for a token alone; the rules work out the rest."""

    name: str
    under: str
    kind: str = "card"
    zone: str = "battlefield"
    owner: str | None = None
    types: tuple[str, ...] = ()
    cast_by: str | None = None  # None where it is the same as `under`
    effect_controller: str | None = None
    attached_to: str | None = None
    exiled_until_leaves: str | None = None
    exiled_until_monarch: str | None = None
    phased_out_under: str | None = None
    attacking: str | None = None
    protector: str | None = None
    planar_deck: bool = False
    targets: tuple[str, ...] = ()
    then: tuple[Event, ...] = ()
    line: int | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Until:
    """`kind` is end_of_turn, next_turn, end_of_next_turn or loses_control."""

    kind: str
    player: str | None = None
    of: str | None = None


@dataclass(frozen=True, slots=True)
class Effect:
    name: str
    control: str | None = None
    to: str | None = None
    source: str | None = None
    from_next_turn: str | None = None
    until: Until | None = None
    keeps_phased_out: str | None = None
    bars_monarch: str | None = None
    creatures_enter_under: str | None = None
    line: int | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Trigger:
    """`when` is a keyword; `happens` has its label in `label`, and `role_taken` its role."""

    name: str
    when: str
    label: str | None = None
    source: str | None = None
    controller: str | None = None
    holder: str | None = None
    targets: tuple[str, ...] = ()
    then: tuple[Event, ...] = ()
    line: int | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Event:
    line: int | None = field(default=None, compare=False, kw_only=True)


@dataclass(frozen=True, slots=True)
class Leave(Event):
    players: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Resolve(Event):
    which: str  # top or all


@dataclass(frozen=True, slots=True)
class AdvanceTo(Event):
    step: str


@dataclass(frozen=True, slots=True)
class EndTurn(Event):
    times: int = 1


@dataclass(frozen=True, slots=True)
class PassPriority(Event):
    pass


@dataclass(frozen=True, slots=True)
class Move(Event):
    object: str
    to: str
    under: str = OWNER
    attached_to: str | None = None


@dataclass(frozen=True, slots=True)
class Create(Event):
    object: GameObject


@dataclass(frozen=True, slots=True)
class AddEffect(Event):
    effect: Effect


@dataclass(frozen=True, slots=True)
class EndEffect(Event):
    effect: str


@dataclass(frozen=True, slots=True)
class Damage(Event):
    part: str  # combat_damage, assign_damage or deal_damage


@dataclass(frozen=True, slots=True)
class Happen(Event):
    label: str


@dataclass(frozen=True, slots=True)
class TakeRole(Event):
    role: str  # monarch or initiative
    player: str


@dataclass(frozen=True, slots=True)
class Together(Event):
    events: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class Checkpoint(Event):
    expect: Expectation


@dataclass(frozen=True, slots=True)
class Ask(Event):
    name: str
    player: str
    by: str | None  # None for a rule
    cost: bool = False


@dataclass(frozen=True, slots=True)
class LookUp(Event):
    name: str
    player: str
    what: str  # info, this_turn, last_turn or cards_in
    label: str  # for cards_in, a zone


@dataclass(frozen=True, slots=True)
class Scenario:
    players: tuple[str, ...]
    turn: str
    title: str = ""
    source: str = ""
    edition: str | None = None
    readings: tuple[str, ...] = ()
    left: tuple[str, ...] = ()
    step: str = "main"
    priority: str | None = None  # None: whoever the rules give it to
    extra_turns: tuple[str, ...] = ()
    roles: Mapping[str, str] = field(default_factory=dict)
    info: Mapping[str, Mapping[str, Value]] = field(default_factory=dict)
    this_turn: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    last_turn: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    objects: tuple[GameObject, ...] = ()
    effects: tuple[Effect, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    events: tuple[Event, ...] = ()
    expect: Expectation | None = None
    expect_under: Mapping[str, Expectation] = field(default_factory=dict)
    file: str | None = field(default=None, compare=False)
    line: int | None = field(default=None, compare=False)
    key_lines: Mapping[str, int] = field(default_factory=dict, compare=False)  # of the top-level keys

    def all_events(self) -> Iterator[Event]:
        """Every event, wherever it is written: at the top, in a `together` or in a `then`."""
        yield from _nested(self.events)
        for game_object in self.objects:
            yield from _nested(game_object.then)
        for trigger in self.triggers:
            yield from _nested(trigger.then)


def _nested(events: tuple[Event, ...]) -> Iterator[Event]:
    for event in events:
        yield event
        if isinstance(event, Together):
            yield from _nested(event.events)
        elif isinstance(event, Create):
            yield from _nested(event.object.then)
