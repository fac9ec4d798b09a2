"""What follows an event: the things that happen at once, then state-based actions and triggers (117.5)."""

from tests.reference import combat, effects, triggers
from tests.reference.control import work_out_control
from tests.reference.state import GONE
from tests.reference.zones import Trip, onto_battlefield, possible_protectors, travel


def at_once(game):
    """611.2b, 800.4c, 610.3 and 901.10, until none of them has more to do."""
    work_out_control(game)
    while True:
        expired = effects.run_out(game)
        trips = [Trip(thing, "exile") for thing in game.things.values() if thing.name in game.stranded]
        trips += _returns(game)
        if not (expired or trips or game.plane_needed):
            return
        for effect in expired:
            effect.status = "ended"
        if game.plane_needed:
            _turn_up_plane(game)
        travel(game, trips)


def _returns(game):
    due = [thing for thing in game.things.values() if thing.due_back]
    for thing in due:
        thing.due_back = False
    return [trip for thing in due if (trip := onto_battlefield(game, thing, thing.owner))]


def _turn_up_plane(game):
    game.plane_needed = False
    for thing in game.things.values():
        if thing.face_down and thing.zone == "command" and thing.owner == game.roles.get("planar_controller"):
            thing.face_down = False
            effects.source_entered(game, thing)
            return


def settle(game):
    at_once(game)
    if game.is_over:
        triggers.drop_waiting(game)
        return
    while _state_based_actions(game):
        at_once(game)
    triggers.stack_waiting(game)


def _state_based_actions(game):
    """Perform all that apply as one event (704.3), and say whether any did."""
    things = list(game.things.values())
    trips = [Trip(thing, zone) for thing in things if (zone := _sent_to(game, thing))]
    unprotected = [thing for thing in things if _needs_protector(game, thing)]
    for battle in unprotected:
        battle.protector = game.choose(possible_protectors(game, battle))
        combat.remove(game, battle)
    misplaced = [thing for thing in things if _equips_no_permanent(game, thing)]
    for equipment in misplaced:
        equipment.attached_to = None
    for thing in things:
        thing.newly_arrived = False
    if trips:
        travel(game, trips)
    return bool(trips or unprotected or misplaced)


def _sent_to(game, thing):
    off_battlefield = thing.zone in ("graveyard", "exile", "hand", "library")
    home = {"token": "battlefield", "copy": "stack"}.get(thing.kind)
    if home and thing.zone not in (home, *GONE):  # 704.5d, 704.5e
        return "ceased"
    if thing.is_present and thing.is_a("aura") and thing.attached_to is None:  # 704.5m
        return "graveyard"
    if thing.is_a("commander") and thing.newly_arrived and off_battlefield:  # 903.9
        return game.choose([None, "command"])
    return None


def _equips_no_permanent(game, thing):
    """704.5n."""
    return thing.is_present and thing.is_a("equipment") and thing.attached_to in game.scenario.players


def _needs_protector(game, thing):
    """704.5x, 704.5y."""
    if not (thing.is_present and thing.is_a("battle", "siege")):
        return False
    if thing.protector is None:
        return all(attacker.attacking != thing.name for attacker in combat.attackers(game))
    return thing.protector not in possible_protectors(game, thing)
