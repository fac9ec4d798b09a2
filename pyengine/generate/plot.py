"""The events of a story, in order."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from pyengine.generate.actions import Actions
from pyengine.generate.draft import DEEDS, STEPS, Draft
from pyengine.generate.newcomers import Newcomers
from pyengine.model.events import (
    AdvanceTo,
    Concede,
    Create,
    Damage,
    EndEffect,
    EndTurn,
    EndTurnOf,
    Leave,
    LookUp,
    Mulligan,
    PassPriority,
    Resolve,
)
from pyengine.model.things import Effect, Event


def plot(
    draft: Draft, effects: tuple[Effect, ...], count: int, fight: Sequence[Event], markers: Sequence[str]
) -> tuple[Event, ...]:
    first: Iterator[Event] = iter(())
    step = draft.step
    if fight:
        first, step = chain(fight, _after_blocks(draft)), "combat"
    elif step == "opening":
        first, step = _opening(draft), "main"
    events = chain(first, _events(draft, effects, step, draft.dice.randint(0, min(2, count // 2))))
    return tuple(islice(_marked_turns(draft, events, markers) if markers else events, count))


def _opening(draft: Draft) -> Iterator[Event]:
    for _ in range(draft.dice.randint(0, 3)):
        yield Mulligan(draft.player())
    if draft.chance(0.3):
        yield Concede(draft.player())
    yield AdvanceTo("main")


def _after_blocks(draft: Draft) -> Iterator[Event]:
    actions = Actions(draft)
    if draft.chance(0.6):
        yield actions.leave() if draft.chance(0.65) else actions.one()
    yield from _damage(draft, actions)
    yield Resolve("all")


def _marked_turns(draft: Draft, events: Iterator[Event], markers: Sequence[str]) -> Iterator[Event]:
    """The first turn to end may be any holder's. After that, who holds a marker depends on play."""
    moved_on = draft.step == "opening"  # where a holder may leave before the turn begins
    for event in events:
        chosen = isinstance(event, EndTurn) and not moved_on and draft.chance(0.6)
        moved_on |= isinstance(event, EndTurn | PassPriority)
        yield EndTurnOf(draft.pick(markers)) if chosen else event


def _events(draft: Draft, effects: tuple[Effect, ...], step: str | None, first_leave: int) -> Iterator[Event]:
    """`step` is None once passes may have moved play on."""
    actions = Actions(draft)
    while True:
        first_leave -= 1
        match "leave" if first_leave == -1 else _next_kind(draft, step):
            case "leave":
                yield actions.leave()
            case "action":
                yield actions.one()
            case "resolve":
                yield Resolve(draft.pick(("top", "all", "all")))
            case "advance":
                step = draft.pick(STEPS[STEPS.index(step) :]) if step else "end"
                yield AdvanceTo(step)
            case "end_turn":
                step = "main"
                yield EndTurn(draft.weighted({1: 6, 2: 2, 3: 1, 5: 0.5}))
            case "hindsight":
                step = "main"
                yield from _hindsight(draft)
            case "orphaning":
                yield from _orphaning(draft, effects)
            case "passes":
                step = None
                yield from [PassPriority()] * draft.dice.randint(1, len(draft.present))
            case "damage":
                yield from _damage(draft, actions)
            case _:
                yield Create(Newcomers(draft, draft.anyone).attacker())


def _next_kind(draft: Draft, step: str | None) -> str:
    fighting = step == "combat" and draft.turn in draft.present and draft.tally["Attacker"] > 0
    return draft.weighted(
        {
            "leave": 1,
            "action": draft.stress("questions", 7, 12),
            "resolve": draft.stress("stack", 2, 5),
            "advance": 1.5,
            "end_turn": 6 if "turns" in draft.themes or "phasing" in draft.themes else 2.5,
            "hindsight": draft.stress("questions", 0.1, 3),
            "orphaning": draft.stress("stack", 1, 4),
            "passes": draft.stress("stack", 0.5, 1.5),
            "damage": 8 * fighting,
            "late_attacker": 0.7 * fighting,
        }
    )


def _hindsight(draft: Draft) -> Iterator[Event]:
    """Some turns go by, and then somebody wants to know about a departed player's last one."""
    yield EndTurn(draft.dice.randint(1, 3))
    yield LookUp(draft.name("Look-up"), draft.pick(draft.left + draft.doomed), "last_turn", draft.pick(DEEDS))


def _orphaning(draft: Draft, effects: tuple[Effect, ...]) -> Iterator[Event]:
    """The default controller of a borrowed object leaves, and then the effects that hold it end."""
    held = {effect.control for effect in effects}
    if orphan := draft.find(lambda each: each.name in held and each.owner not in (None, each.cast_by or each.under)):
        if (default := orphan.cast_by or orphan.under) not in draft.left:
            yield Leave((default,))
        yield from (EndEffect(effect.name) for effect in effects if effect.control == orphan.name)


def _damage(draft: Draft, actions: Actions) -> Iterator[Event]:
    if draft.chance(0.6):
        yield Damage("combat_damage")
    else:
        yield Damage("assign_damage")
        yield actions.leave() if draft.chance(0.5) else actions.one()
        yield Damage("deal_damage")
