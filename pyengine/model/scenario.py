"""A scenario as typed data: names checked, keywords in their plain spelling, the format's defaults filled in."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from pyengine.model.choice import Choice
from pyengine.model.instructions import nested
from pyengine.model.keywords import FIRST_STEPS, OPTIONS, ROLES, VARIANTS
from pyengine.model.outcome import Expectation, Value
from pyengine.model.shapes import (
    AMOUNT,
    LABEL,
    OBJECT,
    PLAYER,
    SIGNED_AMOUNT,
    TEXT,
    VALUE,
    Expectations,
    Key,
    ListOf,
    MapOf,
    Name,
    NewName,
    Record,
    Scalar,
    Script,
    Thing,
    Word,
    key,
    keys,
    record_of,
)
from pyengine.model.things import EFFECTS, OBJECTS, TRIGGERS, Effect, Event, GameObject, Trigger

_DEEDS = MapOf(PLAYER, ListOf(LABEL))
_SIDE = Name(("player", "team"))
_ROLES = keys(**{role: Key(PLAYER.or_none, "Who has it.", start=f"role({role}),V") for role in ROLES})
LISTS = {"objects": OBJECTS, "effects": EFFECTS, "triggers": TRIGGERS}


def _listed(thing: Thing, order: str) -> Any:
    return key(MapOf(NewName(thing.kind), thing), f"Each {thing.kind} under its name. {order}".strip(), ())


@dataclass(frozen=True, slots=True)
class Scenario:
    players: tuple[str, ...] = key(ListOf(NewName("player")), "Two or more seats, in turn order.", required=True)
    turn: str = key(
        PLAYER,
        "The seat whose turn it is; by default the first. With shared turns it may be a team, and in Grand Melee the "
        "list of `markers`.",
        also=ListOf(PLAYER),
        start="turn,V rotation,V",
        always=True,
        implied=lambda scenario: (scenario.markers or scenario.players)[0],
    )
    title: str = key(TEXT, "Free text.", "")
    source: str = key(TEXT, "Free text: where the situation comes from.", "")
    edition: str | None = key(
        LABEL, "A name, a date, or the path of a manifest or a rule text; by default `current`. `--edition` wins."
    )
    readings: tuple[str, ...] = key(ListOf(Scalar("reading")), "Passages to read the other way.", ())
    left: tuple[str, ...] = key(
        ListOf(PLAYER), "Players already gone, whose seat has not come round since.", (), start="left(V),yes"
    )
    step: str = key(
        Word(FIRST_STEPS),
        "By default it is `main`. At `opening` the hands are dealt, and no turn has begun.",
        "main",
        start="step,V",
    )
    priority: str | None = key(PLAYER, "Its holder; by default the active player.", start="priority_with,V")
    extra_turns: tuple[str, ...] = key(
        ListOf(PLAYER, ordered=True, places="place"),
        "Who has an extra turn coming, soonest first.",
        (),
        start="extra_turn(K),V",
    )
    roles: Mapping[str, str] = key(Record(_ROLES), "Who has each role.", {})
    info: Mapping[str, Mapping[str, Value]] = key(
        MapOf(PLAYER, MapOf(LABEL, VALUE)),
        "What a `look_up` can find. Without quotes, `3` or `3.0` is a number and `true` a truth value.",
        {},
        fact="info(K,L,V)",
    )
    this_turn: Mapping[str, tuple[str, ...]] = key(_DEEDS, "What each did in this turn.", {}, start="did(K,V),yes")
    last_turn: Mapping[str, tuple[str, ...]] = key(
        _DEEDS, "What each did in their own latest turn.", {}, start="did_last_turn(K,V),yes"
    )
    variant: str | None = key(
        Word(VARIANTS), "By default it is `team_vs_team` with `teams`, and else `free_for_all`.", fact="variant(V)"
    )
    teams: Mapping[str, tuple[str, ...]] = key(
        MapOf(NewName("team"), ListOf(PLAYER, ordered=True)),
        "Each team's players. The first is its primary player, and the middle one its emperor.",
        {},
        fact="member(K,L,V)",
    )
    range: Mapping[str, int] = key(
        MapOf(PLAYER, AMOUNT),
        "The range of influence in seats, for all or for each. By default it is the variant's.",
        {},
        fact="given_range(K,V)",
        also=AMOUNT,
    )
    options: tuple[str, ...] = key(
        ListOf(Word(OPTIONS)), "Options besides the variant's. An attack option replaces its own.", (), fact="opted(V)"
    )
    markers: tuple[str, ...] = key(
        ListOf(PLAYER, ordered=True, places="marker"),
        "In Grand Melee, who holds each turn marker. By default every fourth player does, from `turn` on.",
        (),
        start="marker(K),V",
    )
    life: Mapping[str, int] = key(
        MapOf(_SIDE, SIGNED_AMOUNT),
        "For all or for each. A total that is not given is not tracked.",
        {},
        start="life(K),V",
        also=SIGNED_AMOUNT,
    )
    poison: Mapping[str, int] = key(
        MapOf(_SIDE, AMOUNT), "Poison counters, likewise.", {}, start="poison(K),V", also=AMOUNT
    )
    hand: Mapping[str, int] = key(
        MapOf(PLAYER, AMOUNT), "The unnamed cards there, likewise.", {}, start="hand(K),V", also=AMOUNT
    )
    library: Mapping[str, int] = key(
        MapOf(PLAYER, AMOUNT), "The unnamed cards there, likewise.", {}, start="library(K),V", also=AMOUNT
    )
    commander_damage: Mapping[str, Mapping[str, int]] = key(
        MapOf(PLAYER, MapOf(OBJECT, AMOUNT)),
        "The combat damage that each has had from each commander so far; by default none.",
        {},
        start="commander_damage(K,L),V",
    )
    objects: tuple[GameObject, ...] = _listed(OBJECTS, "List the stack from the bottom up, and a deck from the top.")
    effects: tuple[Effect, ...] = _listed(EFFECTS, "List them oldest first.")
    triggers: tuple[Trigger, ...] = _listed(TRIGGERS, "")
    events: tuple[Event, ...] = key(Script(), "What happens, in order.", ())
    expect: Expectation | None = key(Expectations(), "The entries of the outcome that you care about.")
    expect_under: Mapping[str, Expectation] = key(
        MapOf(LABEL, Expectations()), "For each edition, a block that takes the place of `expect` there.", {}
    )
    file: str | None = field(default=None, compare=False)
    line: int | None = field(default=None, compare=False)
    key_lines: Mapping[str, int] = field(default_factory=dict, compare=False)  # of the top-level keys
    picks: Mapping[Choice, str] = field(default_factory=dict, hash=False, repr=False)  # only these options are followed
    copies: tuple[str, ...] = field(default=(), compare=False)  # the numbered copies that it speaks of

    def all_events(self) -> Iterator[Event]:
        """Every event, wherever it is written: at the top, in a `together` or in a `then`."""
        yield from nested(self.events)
        for things in (self.objects, self.triggers):
            for thing in things:
                yield from nested(thing.then)


# About the file, and not kept.
HEADER = keys(
    schema=Key(TEXT, "Where an editor finds the schema.", name="$schema", get=lambda _: None),
    format=Key(Scalar("format"), "The version of this format, which is 1.", get=lambda _: None),
)
SCENARIO = record_of(Scenario, "$schema format title source edition readings players variant teams left", **HEADER)
