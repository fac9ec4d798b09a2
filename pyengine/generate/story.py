"""Whole stories, from a seed."""

from collections.abc import Iterator
from random import Random
from typing import TypeAlias

from pyengine.errors import InputError
from pyengine.generate.draft import DEEDS, ROLES, STEPS, THEMES, Draft
from pyengine.generate.effects import starting_effects
from pyengine.generate.objects import add_objects
from pyengine.generate.plot import plot
from pyengine.generate.triggers import give_spells_effects, newcomer_triggers, starting_triggers
from pyengine.model.outcome import Value
from pyengine.model.scenario import Scenario

Size: TypeAlias = int | tuple[int, int]  # an exact number, or the least and the most

PLAYERS: Size = (3, 6)
OBJECTS: Size = (2, 10)
EVENTS: Size = (2, 8)
NAMES = ("Alex", "Bianca", "Carlos", "Dana", "Emre", "Farah", "Goro", "Hana")


def stories(
    seed: int, count: int, *, players: Size = PLAYERS, objects: Size = OBJECTS, events: Size = EVENTS
) -> Iterator[Scenario]:
    """The first `count` stories of a seed, written one at a time."""
    _check_sizes(players, objects, events)
    return (story(seed, index, players=players, objects=objects, events=events) for index in range(count))


def story(
    seed: int, index: int, *, players: Size = PLAYERS, objects: Size = OBJECTS, events: Size = EVENTS
) -> Scenario:
    """One story, which depends on these arguments alone. The sizes count seats, starting objects and top events."""
    _check_sizes(players, objects, events)
    dice = Random(f"{seed}/{index}")
    draft = _seat_players(dice, dice.randint(*_bounds(players)))
    add_objects(draft, dice.randint(*_bounds(objects)))
    effects = starting_effects(draft)
    give_spells_effects(draft)
    triggers = starting_triggers(draft)
    events_in_order = plot(draft, effects, dice.randint(*_bounds(events)))
    triggers += newcomer_triggers(draft)
    extra_turns = dice.randint(1, 2) if draft.chance(draft.stress("turns", 0.05, 0.5)) else 0
    return Scenario(
        title=f"Story {index} of seed {seed}",
        players=draft.seats,
        left=draft.left,
        turn=draft.turn,
        step=draft.step,
        priority=draft.player() if draft.chance(0.25) else None,
        extra_turns=tuple(draft.anyone() for _ in range(extra_turns)),
        roles=_roles(draft),
        info={seat: _info(draft) for seat in draft.seats},
        this_turn=_deeds(draft),
        last_turn=_deeds(draft),
        objects=tuple(draft.objects),
        effects=effects,
        triggers=triggers,
        events=events_in_order,
    )


def _bounds(size: Size) -> tuple[int, int]:
    return (size, size) if isinstance(size, int) else size


def _check_sizes(players: Size, objects: Size, events: Size) -> None:
    for noun, size, fewest in (("players", players, 2), ("objects", objects, 0), ("events", events, 0)):
        least, most = _bounds(size)
        if least < fewest:
            raise InputError(f"a story needs at least {fewest} {noun}, not {least}")
        if most < least:
            raise InputError(f"no number of {noun} is at least {least} and at most {most}")


def _seat_players(dice: Random, count: int) -> Draft:
    seats = tuple(NAMES[place] if place < len(NAMES) else f"Player {place + 1}" for place in range(count))
    departed = dice.sample(seats, min(dice.choice((0, 0, 1, 1, 2)), max(0, count - 3)))
    present = tuple(seat for seat in seats if seat not in departed)
    themes = dice.sample(THEMES, 2) + ["control"] * (dice.random() < 0.4)
    return Draft(
        dice,
        themes,
        seats,
        left=tuple(seat for seat in seats if seat in departed),
        present=present,
        doomed=tuple(dice.sample(present, 1 if len(present) < 4 else 2)),
        turn=dice.choice(seats),
        step="combat" if "combat" in themes else dice.choice((*STEPS, "main", "main", "main")),
    )


def _roles(draft: Draft) -> dict[str, str]:
    roles = {role: draft.player() for role in ROLES if draft.chance(draft.stress("roles", 0.08, 0.75))}
    if "planes" in draft.themes:
        roles["planar_controller"] = draft.turn if draft.turn in draft.present else draft.player()
    return roles


def _info(draft: Draft) -> dict[str, Value]:
    values: dict[str, Value] = {
        "life": draft.dice.randint(0, 40),
        "blessed": draft.chance(0.5),
        "colour": draft.pick(("red", "green")),
    }
    return {label: values[label] for label in draft.info_labels}


def _deeds(draft: Draft) -> dict[str, tuple[str, ...]]:
    likelihood = draft.stress("questions", 0.3, 0.7)
    deeds = {seat: tuple(deed for deed in DEEDS if draft.chance(likelihood)) for seat in draft.seats}
    return {seat: done for seat, done in deeds.items() if done}
