"""When continuous effects start and end (611, 800.4m)."""

from tests.reference.state import GONE, Forbidden

ON_PLAYERS = ("bars_monarch", "cannot_lose", "cannot_win")  # each a name, or once added a set of names


def _start_if_ready(game, effect):
    source = game.things.get(effect.spec.source)
    if effect.awaits_turn or (source and not source.has_static_abilities):
        return
    effect.status, effect.in_last_turn = "active", False


def introduce(game, effect):
    effect.exists, effect.status, effect.in_last_turn = True, "not_started", False
    effect.awaits_turn = effect.spec.from_next_turn is not None
    effect.timestamp = game.tick()
    _start_if_ready(game, effect)


def add(game, spec):
    """Run a second time, it makes the effect afresh."""
    effect = game.effects[spec.name]
    if spec.to in game.left or spec.creatures_enter_under in game.left:
        return
    if spec.control and not _can_be_controlled(game, spec.control):
        return
    if spec.goad and not game.things[spec.goad].is_present:
        return
    if spec.until and spec.until.kind == "loses_control" and not _holds(game, spec.until):
        return
    if spec.deployed and not _is_deployable(game, spec):
        raise Forbidden(f"{spec.control} cannot be deployed to {spec.to}")
    effect.spec = spec
    introduce(game, effect)


def _is_deployable(game, spec):
    """804.2."""
    holder = game.things[spec.control].controller
    is_near = spec.to in game.seating.team(holder) and game.reaches(holder, spec.to)
    return "deploy_creatures" in game.seating.options and is_near


def _can_be_controlled(game, name):
    thing = game.things.get(name)
    return name not in game.left if thing is None else thing.is_present or thing.zone == "stack"


def end_where(game, condition):
    for effect in game.all_lasting():
        if effect.exists and condition(effect):
            effect.status = "ended"


def source_entered(game, thing):
    for effect in game.effects.values():
        restarts = effect.spec.control is None or effect.status == "not_started"
        restarts &= effect.spec.creatures_enter_under not in game.left  # 800.4b
        if effect.exists and effect.spec.source == thing.name and restarts:
            effect.status, effect.timestamp = "not_started", game.tick()  # 613.7a
            _start_if_ready(game, effect)


def object_moved(game, thing, *, was_at_work, spell_resolved):
    """A new object is free of the old one's effects, save a stolen permanent spell (400.7, 400.7a)."""
    end_where(game, lambda e: e.spec.source == thing.name and (was_at_work or thing.zone in GONE))
    end_where(game, lambda e: _lasts(e, "loses_control") and e.spec.until.of == thing.name)  # 611.2b
    if not spell_resolved:
        end_where(game, lambda e: thing.name in (e.spec.control, e.spec.keeps_phased_out, e.spec.goad))


def _lasts(effect, kind, player=None):
    until = effect.spec.until
    return effect.status == "active" and until is not None and until.kind == kind and player in (None, until.player)


def _holds(game, until):
    return game.life_of(until.of) is not None and game.things[until.of].controller == until.player


def run_out(game):
    """The effects whose "for as long as you control" is over (611.2b)."""
    return [
        effect
        for effect in game.all_lasting()
        if _lasts(effect, "loses_control") and not _holds(game, effect.spec.until)
    ]


def _in_last_turn(game, effect):
    """In Grand Melee, its last turn may be another than the one that is followed."""
    return effect.in_last_turn and effect.spec.until.player in game.seating.turn_mates(game.turn)


def clean_up(game):
    """514.2. A player is controlled until the next turn begins (723.1)."""
    players = game.scenario.players
    end_where(game, lambda e: _lasts(e, "end_of_turn") or (_in_last_turn(game, e) and e.spec.control not in players))


def turn_ends(game):
    end_where(game, lambda effect: _in_last_turn(game, effect))


def turn_skipped(game, player):
    game.turn_passed.add(player)
    end_where(game, lambda effect: _lasts(effect, "next_turn", player) or _lasts(effect, "end_of_next_turn", player))


def turn_begins(game, players):
    """What waited for this turn starts last, since none of its durations can mean the same turn's beginning."""
    end_where(game, lambda effect: any(_lasts(effect, "next_turn", player) for player in players))
    for effect in game.all_lasting():
        if effect.awaits_turn and effect.spec.from_next_turn in players and effect.status == "not_started":
            effect.awaits_turn = False
            _start_if_ready(game, effect)  # with the timestamp that it has had all along (613.7b, 723.1a)
        if any(_lasts(effect, "end_of_next_turn", player) for player in players):
            effect.in_last_turn = True
