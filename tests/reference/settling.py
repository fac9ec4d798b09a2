"""What follows an event: the things that happen at once, then state-based actions and triggers (117.5)."""

from tests.reference import combat, decks, effects, leaving, triggers
from tests.reference.control import work_out_control
from tests.reference.state import GONE
from tests.reference.zones import Trip, carry_out, possible_protectors, protectors_in_range, set_out, trip_to


def at_once(game):
    """611.2b, 800.4c, 610.3 and 901.10, until none of them has more to do."""
    work_out_control(game)
    while True:
        expired = effects.run_out(game)
        trips = [Trip(thing, "exile") for thing in game.things.values() if thing.name in game.stranded]
        trips += _returns(game)
        if not (expired or trips or game.plane_needed):
            return
        trips = set_out(game, trips)
        for effect in expired:
            effect.status = "ended"
        if game.plane_needed:
            decks.walk_on(game)
        carry_out(game, trips)


def _returns(game):
    due = [thing for thing in game.things.values() if thing.due_back]
    for thing in due:
        thing.due_back, thing.until_leaves, thing.until_monarch = False, None, None
    return [trip for one in due if (trip := trip_to(game, one, one.exiled_from or "battlefield", one.owner))]


def settle(game):
    at_once(game)
    while game.gives_priority and not game.is_over:
        if _state_based_actions(game):
            at_once(game)
        elif game.waiting:
            triggers.stack_waiting(game)
        else:
            break
    if game.is_over:
        triggers.drop_waiting(game)


def _state_based_actions(game):
    """Perform all that apply as one event (704.3), and say whether any did."""
    things = list(game.things.values())
    losers = [player for player in game.remaining if _is_beaten(game, player) and leaving.can_lose(game, player)]
    trips = [Trip(thing, zone) for thing in things if (zone := _sent_to(game, thing))]
    unprotected = [thing for thing in things if _needs_protector(game, thing) and protectors_in_range(game, thing)]
    misplaced = [thing for thing in things if _equips_illegally(game, thing)]
    schemes = decks.spent_schemes(game)
    walks = decks.phenomenon_is_over(game, leaving.planar_controller_after(game, losers))
    for battle in unprotected:
        battle.protector = game.choose(protectors_in_range(game, battle))
        combat.remove(game, battle)
    for equipment in misplaced:
        equipment.attached_to = None
    for thing in things:
        thing.newly_arrived = thing.deathtouched = False
    game.drew_nothing.clear()

    def turn_cards_down():
        for scheme in schemes:
            decks.turn_down(game, scheme)
        if walks:
            decks.planeswalk(game)

    leaving.leave(game, losers, trips=trips, meanwhile=turn_cards_down)
    return bool(losers or trips or unprotected or misplaced or schemes or walks)


def _is_beaten(game, player):
    """704.5a to 704.5c, 704.6a to 704.6c, 810.11."""
    purse = game.seating.purse(player)
    deadly = 15 + 5 * max(0, len(game.seating.team(player)) - 2) if game.seating.has_giants else 10
    return (
        game.life.get(purse, 1) <= 0
        or game.poison.get(purse, 0) >= deadly
        or player in game.drew_nothing
        or any(hit == player and amount >= 21 for (hit, _), amount in game.commander_damage.items())
    )


def _dies(thing):
    """704.5f to 704.5h."""
    toughness = thing.spec.toughness
    if toughness is not None and toughness <= 0:
        return True
    lethal = thing.deathtouched or (toughness is not None and thing.marked >= toughness)
    return lethal and not thing.has("indestructible")


def _sent_to(game, thing):
    home = {"token": "battlefield", "copy": "stack"}.get(thing.kind)
    if home and thing.zone not in (home, *GONE):  # 704.5d, 704.5e
        return "ceased"
    if thing.is_present and thing.is_a("aura") and not _reaches_host(game, thing):  # 704.5m
        return "graveyard"
    if thing.is_present and thing.may_be_a_creature and _dies(thing):
        return "graveyard"
    if _needs_protector(game, thing) and not protectors_in_range(game, thing):
        return "graveyard"
    if thing.is_a("commander") and thing.newly_arrived and thing.zone in ("graveyard", "exile"):  # 903.9a
        return game.choose([None, "command"])
    return None


def _reaches_host(game, thing):
    """801.8, 801.9."""
    return thing.attached_to is not None and game.reaches(thing.controller, thing.attached_to)


def _equips_illegally(game, thing):
    """704.5n, 704.5p."""
    equips = thing.is_present and not thing.is_a("aura") and thing.attached_to is not None
    return equips and (thing.attached_to in game.scenario.players or not _reaches_host(game, thing))


def _needs_protector(game, thing):
    """704.5x, 704.5y."""
    if not (thing.is_present and thing.is_a("battle", "siege")):
        return False
    if thing.protector is None:
        return all(attacker.attacking != thing.name for attacker in combat.attackers(game))
    return thing.protector not in possible_protectors(game, thing)
