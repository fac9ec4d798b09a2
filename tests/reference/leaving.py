"""Players leave the game (800.4a, 800.4n, 800.4p)."""

from tests.reference import effects, roles, triggers
from tests.reference.control import work_out_control
from tests.reference.state import GONE, Firing
from tests.reference.zones import Trip, travel


def leave(game, players):
    leavers = set(players) - game.left
    if not leavers:
        return
    _pass_planar_control(game, leavers)
    triggers.fire_on(game, "player_loses", times=len(leavers))
    _vacate_seats(game, leavers)
    game.still_receiving = leavers
    _owned_objects_leave(game, leavers)
    game.still_receiving = set()
    _control_effects_end(game, leavers)
    _noncards_cease(game, leavers)
    travel(game, [Trip(thing, "exile") for thing in game.things.values() if thing.controller in leavers])


def _pass_planar_control(game, leavers):
    """800.4p. With nobody to take over, the holder still has the planes as they lose."""
    holder = game.roles.get("planar_controller")
    if holder in leavers:
        staying = (player for player in game.remaining_from(holder) if player not in leavers)
        game.roles["planar_controller"] = next(staying, holder)
        work_out_control(game)


def _vacate_seats(game, leavers):
    game.left |= leavers
    if game.roles.get("planar_controller") in leavers:
        game.roles["planar_controller"] = None
    roles.pass_from_leavers(game)
    if game.priority in leavers:
        game.priority = game.next_after(game.priority)
    for thing in game.things.values():
        if thing.attached_to in leavers:
            thing.attached_to = None
        if thing.protector in leavers:
            thing.protector = None
    effects.end_where(game, lambda effect: effect.spec.control in leavers)


def _owned_objects_leave(game, leavers):
    owned = [thing for thing in game.things.values() if thing.owner in leavers and thing.zone not in (*GONE, "ante")]
    owned = [thing for thing in owned if thing.kind != "ability"]
    game.plane_needed |= any(thing.is_face_up_plane for thing in owned)  # 901.10
    travel(game, [Trip(thing, "left_game") for thing in owned])


def _control_effects_end(game, leavers):
    effects.end_where(game, lambda effect: effect.spec.to in leavers or effect.spec.creatures_enter_under in leavers)
    work_out_control(game)


def _noncards_cease(game, leavers):
    theirs = [item for item in game.stack if item.controller in leavers]
    for firing in (item for item in theirs if isinstance(item, Firing)):
        source, heir = game.things.get(firing.spec.source), game.roles.get("planar_controller")
        if source and source.is_a("phenomenon") and heir:  # 901.10b
            firing.controller = heir
        else:
            game.stack.remove(firing)
            triggers.record(game, firing, "ceased")
    travel(game, [Trip(item, "ceased") for item in theirs if not isinstance(item, Firing) and item.kind != "card"])
