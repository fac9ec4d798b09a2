"""Declaring attackers and blockers (508, 509, 801.3, 802, 803)."""

from tests.reference import combat, triggers
from tests.reference.state import Forbidden
from tests.reference.triggers import Occurrence, to_itself


def attack(game, defenders):
    declared = [(game.things[name], attacked) for name, attacked in defenders.items()]
    for thing, attacked in declared:
        is_ready = combat.can_fight(thing) and thing.controller in game.active_players
        if not (is_ready and _may_attack(game, thing, attacked)):
            raise Forbidden(f"{thing.name} cannot attack {attacked}")
        if thing.attacking is not None:
            raise Forbidden(f"{thing.name} is attacking already")
        if _defies_goad(game, thing, attacked):
            raise Forbidden(f"{thing.name} is goaded")
    game.damage_step_over = False
    for thing, attacked in declared:
        combat.remove(game, thing)
        combat.start_attacking(game, thing, attacked)
        game.damage.pop(thing.name, None)
        game.assignments.pop(thing.name, None)
        game.blocked.discard(thing.name)
        game.fought.discard(thing.name)
    triggers.fire(game, [Occurrence("attacks", thing.name, thing.defender) for thing, _ in declared])


def block(game, attackers):
    declared = [(game.things[name], blocked) for name, blocked in attackers.items()]
    for thing, blocked in declared:
        if not all(combat.can_block(game, thing, game.things[name]) for name in blocked):
            raise Forbidden(f"{thing.name} cannot block {blocked}")
    for thing, blocked in declared:
        combat.start_blocking(game, thing, blocked)
    triggers.fire(game, [to_itself("blocks", thing) for thing, _ in declared])


def _may_attack(game, thing, attacked):
    if attacked in game.things and not game.things[attacked].is_a("planeswalker", "battle"):
        return False
    return combat.can_be_attacked(game, attacked) and combat.defender_of(game, attacked) in _open_to(game, thing)


def _open_to(game, thing):
    """The opponents whom it can attack."""
    player, seating = thing.controller, game.seating
    left, right = game.next_after(player), game.next_before(player)
    allowed = set(game.remaining)
    if "attack_left" in seating.options:
        allowed &= {left}
    if "attack_right" in seating.options:
        allowed &= {right}
    if seating.variant in ("emperor", "alternating_teams"):  # 809.3c, 811.4
        allowed &= {left, right}
    return [other for other in game.opponents_of(player) if other in allowed and game.reaches(player, other)]


def _defies_goad(game, thing, attacked):
    """It must obey as many requirements as it can (508.1d, 701.15b)."""
    goaders = {spec.by for spec in game.working_effects() if spec.goad == thing.name}
    obeyed = 0 if attacked in game.things else len(goaders - {attacked})
    return any(len(goaders - {other}) > obeyed for other in _open_to(game, thing))
