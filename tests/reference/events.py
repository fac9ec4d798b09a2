"""The events that take no time: those that a `then` or a `together` may hold."""

from dataclasses import dataclass, replace

from pyengine.model.events import (
    AddEffect,
    Ask,
    Checkpoint,
    Create,
    Damage,
    EndEffect,
    Happen,
    Leave,
    LookUp,
    Move,
    TakeRole,
    Together,
)
from pyengine.model.keywords import OWNER, YOU
from tests.reference import combat, effects, outcome, questions, roles, triggers, zones
from tests.reference.leaving import leave
from tests.reference.settling import at_once


@dataclass(frozen=True)
class Resolving:
    """What the events of a `then` know of the object that causes them."""

    controller: str | None = None
    names: tuple[str | None, ...] = ()  # its own, and its source's
    illegal_targets: frozenset[str] = frozenset()

    def player(self, name):
        return self.controller if name == YOU else name

    def fill_in(self, spec, *keys):
        return replace(spec, **{key: self.player(getattr(spec, key)) for key in keys})


NOTHING_RESOLVING = Resolving()


def perform_all(game, events, resolving=NOTHING_RESOLVING):
    """The end of the game cuts a `then` short. Of the story's own events, later checkpoints still see that end."""
    for event in events:
        looks_on = resolving is NOTHING_RESOLVING and isinstance(event, Checkpoint | Together)
        if looks_on or not game.is_over:
            _perform(game, event, resolving)
            at_once(game)


def _perform(game, event, resolving):
    match event:
        case Leave():
            leave(game, map(resolving.player, event.players))
        case Move():
            _move(game, event, resolving)
        case Create():
            keys = (
                "owner",
                "under",
                "cast_by",
                "attached_to",
                "attacking",
                "protector",
                "phased_out_under",
                "exiled_until_monarch",
            )
            spec = resolving.fill_in(event.object, *keys)
            zones.create(game, replace(spec, targets=tuple(map(resolving.player, spec.targets))))
        case AddEffect():
            _add_effect(game, event.effect, resolving)
        case EndEffect():
            effects.end_where(game, lambda effect: effect.spec.name == event.effect)
        case Damage():
            if event.part != "deal_damage":
                combat.assign(game, combat.attackers(game))
            if event.part != "assign_damage":
                combat.deal(game)
        case Happen():
            triggers.fire_on(game, "happens", event.label)
        case TakeRole():
            roles.take(game, event.role, resolving.player(event.player))
        case Together():
            perform_all(game, event.events, resolving)
        case Ask():
            by_controller = _controller_of(game, event.by, resolving)
            game.answers[event.name] = questions.ask(game, event, resolving.player(event.player), by_controller)
        case LookUp():
            game.answers[event.name] = questions.look_up(game, event, resolving.player(event.player))
        case Checkpoint():
            game.sightings.append((event, outcome.tables(game)))
        case _:
            raise NotImplementedError(f"{event} cannot be part of another event")


def _move(game, event, resolving):
    if event.object not in resolving.illegal_targets:
        thing = game.things[event.object]
        under = thing.owner if event.under == OWNER else resolving.player(event.under)
        zones.move(game, thing, event.to, under, resolving.player(event.attached_to))


def _add_effect(game, spec, resolving):
    spec = resolving.fill_in(spec, "control", "to", "from_next_turn", "bars_monarch", "creatures_enter_under")
    if spec.control not in resolving.illegal_targets:
        effects.add(game, replace(spec, until=spec.until and resolving.fill_in(spec.until, "player")))


def _controller_of(game, name, resolving):
    if name is None:
        return None
    if name in resolving.names:
        return resolving.controller
    if trigger := next((spec for spec in game.scenario.triggers if spec.name == name), None):
        return _controller_of_trigger(game, trigger, resolving)
    return game.things[name].controller or game.things[name].owner  # 108.4a


def _controller_of_trigger(game, trigger, resolving):
    """That of its latest firing, if one is yet to resolve; otherwise whoever has the ability."""
    for item in reversed([*game.stack, *game.waiting]):
        if item.spec is trigger:
            return item.controller
    return trigger.controller or game.roles.get(trigger.holder) or _controller_of(game, trigger.source, resolving)
