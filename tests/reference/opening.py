"""The game that a scenario starts from."""

from pyengine.model.events import AddEffect, Ask, Attack, Create, LookUp
from pyengine.model.things import Effect
from tests.reference import combat, effects, markers
from tests.reference.control import work_out_control
from tests.reference.seating import Seating
from tests.reference.state import Game, Lasting, Thing
from tests.reference.zones import owner_of


def set_up(scenario, line):
    seating = Seating(scenario)
    game = Game(
        scenario,
        line,
        seating,
        life={seating.purse(name): total for name, total in scenario.life.items()},
        poison={seating.purse(name): total for name, total in scenario.poison.items()},
        hand=dict(scenario.hand),
        library=dict(scenario.library),
        commander_damage={
            (player, name): amount for player, row in scenario.commander_damage.items() for name, amount in row.items()
        },
        decks=[spec.name for spec in scenario.objects if spec.planar_deck or spec.scheme_deck],
        durations={
            spec.name: Lasting(Effect(spec.name, until=spec.until), "active", exists=True)
            for spec in scenario.triggers
            if spec.until
        },
        turn=scenario.turn,
        ordinary_turn=scenario.turn,
        step=scenario.step,
        left=set(scenario.left),
        roles=dict(scenario.roles),
        extra_turns=list(scenario.extra_turns),
        this_turn=dict(scenario.this_turn),
        last_turn=dict(scenario.last_turn),
        things={spec.name: _thing(spec, scenario.left) for spec in scenario.objects},
        effects={spec.name: Lasting(spec) for spec in scenario.effects},
        trigger_status={spec.name: "idle" for spec in scenario.triggers},
    )
    game.seated = game.remaining
    markers.hand_out(game)
    _reserve_names(game)
    for spec in scenario.effects:
        effects.introduce(game, game.effects[spec.name])
    work_out_control(game)
    for spec in scenario.objects:
        thing = game.things[spec.name]
        if spec.attacking:
            combat.start_attacking(game, thing, spec.attacking)
        combat.start_blocking(game, thing, spec.blocking)
        if thing.zone == "stack":
            game.stack.append(thing)
            thing.targets = game.lives_of(spec.targets)
    game.give_priority()
    game.priority = scenario.priority or game.priority
    return game


def _thing(spec, left):
    return Thing(
        spec,
        spec.kind,
        spec.zone,
        life=1,
        owner=owner_of(spec, spec.under),
        default=spec.cast_by or spec.under,
        attached_to=None if spec.attached_to in left else spec.attached_to,
        protector=None if spec.protector in left else spec.protector,
        phased_out_under=spec.phased_out_under,
        face_down=spec.planar_deck or spec.scheme_deck,
        hidden=spec.face_down,
        exiled_from=spec.exiled_from,
        exiled_by=spec.exiled_by and (spec.exiled_by, 0),
        source_life=1 if spec.source else None,
        until_leaves=spec.exiled_until_leaves,
        until_monarch=spec.exiled_until_monarch,
    )


def _reserve_names(game):
    """What an event names is in the outcome even if the event never runs."""
    for event in game.scenario.all_events():
        match event:
            case Create():
                game.things[event.object.name] = Thing(event.object, event.object.kind)
            case AddEffect():
                game.effects[event.effect.name] = Lasting(event.effect)
            case Attack():
                game.declared.update(event.defenders)
            case Ask() | LookUp():
                game.answers[event.name] = None
