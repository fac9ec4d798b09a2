"""The events that take no time: those that a `then` or a `together` may hold."""

from contextlib import suppress
from dataclasses import replace

from pyengine.model import events as kinds
from pyengine.model.keywords import OWNER
from tests.reference import combat, decks, effects, hands, leaving, outcome, questions, roles, triggers, zones
from tests.reference.descriptions import NOTHING_RESOLVING, Nobody
from tests.reference.settling import at_once
from tests.reference.triggers import Occurrence

_NAMES_ON_AN_OBJECT = ("owner", "under", "cast_by", "attached_to", "attacking", "protector", "phased_out_under")
_NAMES_ON_AN_OBJECT += ("exiled_until_monarch", "exiled_until_leaves", "exiled_by", "source")
_NAMES_ON_AN_EFFECT = ("control", "to", "from_next_turn", "creatures_enter_under", "keeps_phased_out", "goad", "by")


def perform_all(game, events, resolving=NOTHING_RESOLVING):
    """The end of the game cuts a `then` short. Of the story's own events, later checkpoints still see that end."""
    for event in events:
        for moment in kinds.moments(list(kinds.spelt_out(event))):
            looks_on = resolving is NOTHING_RESOLVING and isinstance(moment[0], kinds.Checkpoint)
            if looks_on or not game.is_over:
                _perform_moment(game, moment, replace(resolving, meanings={}))
                at_once(game)


def _perform_moment(game, moment, resolving):
    match moment[0]:
        case kinds.Move():
            trips = {}
            for move in moment:
                with suppress(Nobody):
                    trips = {trip.thing.name: trip for trip in _trips(game, move, resolving)} | trips
            if trips:
                zones.travel(game, [trips[name] for name in game.things if name in trips])
        case kinds.Leave() | kinds.Concede() | kinds.Lose():
            leaving.leave(game, [player for event in moment for player in _leavers(game, event, resolving)])
        case event:
            with suppress(Nobody):
                _perform(game, event, resolving)


def _perform(game, event, resolving):
    match event:
        case kinds.Create():
            _create(game, event.object, resolving)
        case kinds.AddEffect():
            _add_effect(game, event.effect, resolving)
        case kinds.EndEffect():
            effects.end_where(game, lambda effect: effect.spec.name == event.effect)
        case kinds.Damage():
            if event.part != "deal_damage":
                combat.assign(game, combat.fighters(game))
            if event.part != "assign_damage":
                combat.deal(game)
        case kinds.Happen():
            triggers.fire(game, [Occurrence("happens", label=event.label)])
        case kinds.TakeRole():
            if resolving.reaches(game, player := resolving.one(game, event.player)):
                roles.take(game, event.role, player, roles.outstanding(game))
        case kinds.Win():
            if resolving.reaches(game, player := resolving.one(game, event.player)):
                leaving.win(game, player, game.is_exempt(resolving.source))
        case kinds.DrawGame():
            leaving.draw_game(game, resolving.one(game, event.by), game.is_exempt(resolving.source))
        case kinds.LoseLife() | kinds.GainLife() | kinds.AddPoison():
            totals = game.poison if isinstance(event, kinds.AddPoison) else game.life
            for player in resolving.affected(game, event.player):
                game.add_to(totals, player, -event.amount if isinstance(event, kinds.LoseLife) else event.amount)
        case kinds.DrawCard():
            for player in resolving.affected(game, event.player):
                hands.draw(game, player)
        case kinds.Planeswalk():
            decks.planeswalk(game)
        case kinds.RollPlaneswalk():
            triggers.fire(game, [Occurrence("rolled")])
        case kinds.Ask():
            player, by = resolving.asked(game, event.player), resolving.one(game, event.by)
            game.answers[event.name] = questions.ask(game, event, player, _controller_of(game, by, resolving))
        case kinds.LookUp():
            player = resolving.one(game, event.player)
            seen = resolving.reaches(game, player)  # 801.11
            game.answers[event.name] = questions.look_up(game, event, player) if seen else None
        case kinds.Checkpoint():
            game.sightings.append((event, outcome.tables(game)))
        case _:
            raise NotImplementedError(f"{event} cannot be part of another event")


def _leavers(game, event, resolving):
    if isinstance(event, kinds.Concede):  # a player's own act, which range does not limit
        return resolving.all(game, event.player)
    values = event.players if isinstance(event, kinds.Leave) else [event.player]
    groups = [resolving.several(game, value) for value in values]
    players = [player for group in groups for player in group if all(groups) and resolving.reaches(game, player)]
    return [player for player in players if isinstance(event, kinds.Leave) or leaving.can_lose(game, player)]


def _trips(game, event, resolving):
    event = resolving.fill_in(game, event, "under", "attached_to", "exiled_until_leaves", "exiled_until_monarch")
    if _is_too_late(game, event, resolving):
        return
    for name in resolving.affected(game, event.object):
        thing = game.things[name]
        under = thing.owner if event.under == OWNER else event.under
        if event.to in ("battlefield", "stack") and under and not resolving.reaches(game, under):
            continue
        if name not in resolving.illegal_targets and (
            trip := zones.trip_to(game, thing, event.to, under, event.attached_to)
        ):
            yield replace(
                trip,
                by=resolving.source and resolving.link_of(game, resolving.source),
                until_leaves=event.exiled_until_leaves,
                until_monarch=event.exiled_until_monarch,
            )


def _is_too_late(game, move, resolving):
    """What would end the exile has already happened (610.3a, 610.3b)."""
    if jailer := game.things.get(move.exiled_until_leaves):
        is_new = jailer.name == resolving.source and resolving.source_life not in (None, jailer.life)
        if jailer.zone != "battlefield" or is_new:
            return True
    return any(game.seating.are_opponents(player, move.exiled_until_monarch) for player in game.crowned or ())


def _create(game, spec, resolving):
    shared = {
        value: resolving.one(game, value) for value in dict.fromkeys(getattr(spec, key) for key in _NAMES_ON_AN_OBJECT)
    }
    lists = {key: tuple(resolving.one(game, name) for name in getattr(spec, key)) for key in ("targets", "blocking")}
    spec = replace(spec, **{key: shared[getattr(spec, key)] for key in _NAMES_ON_AN_OBJECT}, **lists)
    if spec.zone not in ("battlefield", "stack") or resolving.reaches(game, spec.under):
        zones.create(game, spec)


def _add_effect(game, spec, resolving):
    spec = resolving.fill_in(game, spec, *_NAMES_ON_AN_EFFECT, "source")
    for key in effects.ON_PLAYERS:
        if value := getattr(spec, key):
            if not (players := [one for one in resolving.all(game, value) if resolving.reaches(game, one)]):
                return
            spec = replace(spec, **{key: frozenset(players)})
    touched = [name for name in (spec.control, spec.to, spec.goad, spec.keeps_phased_out) if name]
    if resolving.illegal_targets.isdisjoint((spec.control, spec.goad)) and all(
        resolving.reaches(game, name) for name in touched
    ):
        effects.add(game, replace(spec, until=spec.until and resolving.fill_in(game, spec.until, "player", "of")))


def _controller_of(game, name, resolving):
    if name is None:
        return None
    if name in (resolving.name, resolving.source):
        return resolving.controller
    if trigger := next((spec for spec in game.scenario.triggers if spec.name == name), None):
        return _controller_of_trigger(game, trigger)
    return game.things[name].controller or game.things[name].owner  # 108.4a


def _controller_of_trigger(game, trigger):
    """That of its latest firing, if one is yet to resolve; otherwise whoever has the ability."""
    for item in reversed([*game.stack, *game.waiting]):
        if item.spec is trigger:
            return item.controller
    return (
        trigger.controller or game.roles.get(trigger.holder) or _controller_of(game, trigger.source, NOTHING_RESOLVING)
    )
