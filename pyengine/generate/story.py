"""Whole stories, from a seed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import TypeAlias

from pyengine.errors import InputError
from pyengine.files.hints import either, quote
from pyengine.generate.details import with_totals
from pyengine.generate.draft import DEEDS, ROLES, STEPS, TABLE_THEMES, THEMES, Draft
from pyengine.generate.effects import starting_effects
from pyengine.generate.fight import Fight
from pyengine.generate.objects import add_objects
from pyengine.generate.plot import plot
from pyengine.generate.table import USUAL_SEATS, Table, can_seat, table
from pyengine.generate.triggers import give_spells_effects, newcomer_triggers, starting_triggers
from pyengine.model.keywords import VARIANTS
from pyengine.model.outcome import Value
from pyengine.model.scenario import Scenario

Size: TypeAlias = int | tuple[int, int]  # an exact number, or the least and the most

PLAYERS: Size = (3, 6)
OBJECTS: Size = (2, 10)
EVENTS: Size = (2, 8)
ANY = "any"  # for a variant: each story draws its own
NAMES = ("Alex", "Bianca", "Carlos", "Dana", "Emre", "Farah", "Goro", "Hana")


def stories(
    seed: int,
    count: int,
    *,
    players: Size | None = None,
    objects: Size = OBJECTS,
    events: Size = EVENTS,
    variant: str | None = None,
) -> Iterator[Scenario]:
    """The first `count` stories of a seed, written one at a time."""
    _check_sizes(PLAYERS if players is None else players, objects, events)
    _seatings(variant, players)
    return (
        story(seed, index, players=players, objects=objects, events=events, variant=variant) for index in range(count)
    )


def story(
    seed: int,
    index: int,
    *,
    players: Size | None = None,
    objects: Size = OBJECTS,
    events: Size = EVENTS,
    variant: str | None = None,
) -> Scenario:
    """One story, which depends on these arguments alone. The sizes count seats, starting objects and top events.

    With no `variant` it is a free-for-all without range, life or blocks. By default the seats suit the variant.
    """
    _check_sizes(PLAYERS if players is None else players, objects, events)
    dice = Random(f"{seed}/{index}")
    if seatings := _seatings(variant, players):
        chosen = dice.choice(list(seatings))
        draft = _seat_table(dice, table(dice, chosen, _seats(dice.choice(seatings[chosen]))))
    else:
        draft = _seat_players(dice, dice.randint(*_bounds(PLAYERS if players is None else players)))
    count = dice.randint(*_bounds(objects))
    fight = _fight(draft) if count else None
    add_objects(draft, max(0, count - dice.randint(2, 4)) if fight else count)
    effects = () if draft.step == "opening" else starting_effects(draft)
    if fight:
        fight.muster(count)
        effects += tuple(fight.effects)
    give_spells_effects(draft)
    triggers = starting_triggers(draft)
    markers = _markers(draft)
    least, most = _bounds(events)
    least = min(most, max(least, len(fight.events) + 2)) if fight else least
    events_in_order = plot(draft, effects, dice.randint(least, most), fight.events if fight else (), markers)
    triggers += newcomer_triggers(draft)
    extra_turns = dice.randint(1, 2) if draft.chance(draft.stress("turns", 0.05, 0.5)) else 0
    begun = draft.step != "opening"
    written = Scenario(
        title=f"Story {index} of seed {seed}",
        players=draft.seats,
        left=draft.left,
        turn=draft.turn,
        step=draft.step,
        priority=draft.player() if draft.chance(0.25) and begun else None,
        extra_turns=tuple(draft.anyone() for _ in range(extra_turns if begun and not (fight or markers) else 0)),
        roles=_roles(draft) if begun else {},
        info={seat: _info(draft) for seat in draft.seats},
        this_turn=_deeds(draft) if begun else {},
        last_turn=_deeds(draft) if begun else {},
        objects=tuple(draft.objects),
        effects=effects,
        triggers=triggers,
        events=events_in_order,
    )
    if not (at := draft.table):
        return written
    written = replace(written, variant=at.variant, teams=at.teams, range=at.range, options=at.options)
    return with_totals(draft, replace(written, markers=markers if draft.chance(0.5) else ()))


def _seatings(variant: str | None, players: Size | None) -> dict[str, Sequence[int]]:
    """The variants to choose from, each with the numbers of seats that it may have."""
    if variant is None:
        return {}
    if variant not in (*VARIANTS, ANY):
        raise InputError(f"the variant must be {either((*VARIANTS, ANY))}, not {quote(variant)}")
    wanted = VARIANTS if variant == ANY else (variant,)
    if players is None:
        return {each: USUAL_SEATS[each] for each in wanted}
    least, most = _bounds(players)
    possible = {each: [count for count in range(least, most + 1) if can_seat(each, count)] for each in wanted}
    if not any(possible.values()):
        asked = least if least == most else f"{least} to {most}"
        raise InputError(f"no story of {variant} has {asked} players; {USUAL_SEATS[variant][1]} would do")
    return {each: counts for each, counts in possible.items() if counts}


def _seats(count: int) -> tuple[str, ...]:
    return tuple(NAMES[place] if place < len(NAMES) else f"Player {place + 1}" for place in range(count))


def _seat_table(dice: Random, at: Table) -> Draft:
    themes = dice.sample(TABLE_THEMES, 2) + ["control"] * (dice.random() < 0.3)
    step = "combat" if "combat" in themes else dice.choice((*STEPS, "main", "main", "main"))
    if dice.random() < 0.05:
        step, themes = "opening", ["losing", "turns"]
    present = at.seats
    for leaver in dice.sample(at.seats, 0 if step == "opening" else dice.choice((0, 0, 0, 1, 1, 2))):
        staying = tuple(seat for seat in present if seat not in at.going_with(leaver))
        if at.goes_on(staying) and len(staying) >= (4 if at.variant == "grand_melee" else 3):
            present = staying
    turn = dice.choice(present if at.variant == "grand_melee" or dice.random() < 0.7 else at.seats)
    if at.variant == "archenemy" and step == "opening":  # 904.6
        turn = min(at.teams.values(), key=len)[0]
    left = tuple(seat for seat in at.seats if seat not in present)
    doomed = tuple(dice.sample(present, 1 if len(present) < 4 else 2))
    return Draft(dice, themes, at.seats, left, present, doomed, turn, step, at)


def _fight(draft: Draft) -> Fight | None:
    if not draft.table or draft.step == "opening" or not draft.chance(draft.stress("combat", 0.25, 0.5)):
        return None
    fight = Fight(draft, draft.table)
    if not fight.is_possible:
        return None
    draft.fight, draft.step = True, draft.pick(("upkeep", "main", "main"))
    draft.themes = [*draft.themes, *["roles"] * draft.chance(0.3)]
    return fight


def _markers(draft: Draft) -> tuple[str, ...]:
    if not draft.table or draft.table.variant != "grand_melee":
        return ()
    first = draft.present.index(draft.turn)
    return (draft.present[first:] + draft.present[:first])[::4][: len(draft.present) // 4]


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
    seats = _seats(count)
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
