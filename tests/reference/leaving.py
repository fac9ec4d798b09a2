"""Players win, lose and leave the game (104, 800.4a, 800.4n, 800.4p)."""

from tests.reference import effects, markers, roles, triggers, zones
from tests.reference.control import work_out_control
from tests.reference.state import GONE, Firing
from tests.reference.zones import Trip, travel


def can_lose(game, player):
    return not any(game.is_under("cannot_lose", head) for head in game.seating.heads(player))


def win(game, player, anywhere):
    """104.2b, 801.14. An effect works `anywhere` if it is a plane's (801.18)."""
    if player in game.left or any(game.is_under("cannot_win", head) for head in game.seating.heads(player)):
        return
    if game.seating.ranges:
        beaten = [other for other in game.opponents_of(player) if anywhere or game.reaches(player, other)]
        leave(game, [other for other in beaten if can_lose(game, other)])
    else:
        game.victor = player


def draw_game(game, player, anywhere):
    """104.4c, 801.15."""
    leave(game, [other for other in game.remaining if anywhere or game.reaches(player, other)], is_draw=True)


def _with_followers(game, players):
    """809.5, 810.8."""
    seating = game.seating
    groups = [seating.team(one) if seating.is_emperor(one) else seating.heads(one) for one in set(players) - game.left]
    return {player for group in groups for player in group} - game.left


def leave(game, players, *, is_draw=False, trips=(), meanwhile=lambda: None):
    """State-based actions at the same moment (704.3) make the `trips`, and do the rest `meanwhile`.

    Triggers look back to before them all (603.10a, 603.10f).
    """
    leavers = _with_followers(game, players)
    if not leavers:
        trips = zones.set_out(game, trips) if trips else ()
        meanwhile()
        if trips:
            zones.carry_out(game, trips)
        return
    _pass_planar_control(game, leavers)
    earlier = roles.outstanding(game)
    losers = [] if is_draw else [player for player in game.remaining if player in leavers]  # 603.9
    triggers.fire(
        game, [*(triggers.Occurrence("player_loses", player=one) for one in losers), *zones.departures(trips)]
    )
    meanwhile()
    if is_draw or leavers == set(game.remaining):  # 104.4a
        game.drawn |= leavers
    _vacate_seats(game, leavers, earlier)
    if game.is_over:  # at once (104.1), so before anything moves
        game.revealed.update(thing.name for thing in game.things.values() if thing.must_be_shown)
    game.still_receiving = leavers
    if trips:
        zones.carry_out(game, trips)
    _owned_objects_leave(game, leavers)
    game.still_receiving = set()
    _control_effects_end(game, leavers)
    _noncards_cease(game, leavers)
    travel(game, [Trip(thing, "exile") for thing in game.things.values() if thing.controller in leavers])
    markers.move_idle(game, leavers)


def planar_controller_after(game, players):
    """800.4p, 901.12b. With nobody to take over, the holder still has the planes as they lose."""
    holder, leavers = game.roles.get("planar_controller"), _with_followers(game, players)
    if holder not in leavers:
        return holder
    staying = (player for player in game.remaining_from(holder) if player not in leavers)
    return game.seating.heads(heir)[0] if (heir := next(staying, None)) else holder


def _pass_planar_control(game, leavers):
    if game.roles.get("planar_controller") in leavers:
        game.roles["planar_controller"] = planar_controller_after(game, leavers)
        work_out_control(game)


def _vacate_seats(game, leavers, earlier):
    game.left |= leavers
    if game.roles.get("planar_controller") in leavers:
        game.roles["planar_controller"] = None
        for plane in (thing for thing in game.things.values() if thing.is_face_up_plane):
            plane.controller = None
    roles.pass_from_leavers(game, earlier)
    markers.designate(game, leavers)
    if game.priority and game.left.issuperset(game.seating.turn_mates(game.priority)):
        game.priority = game.next_taker(game.priority)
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
    if any(thing.is_face_up_plane and thing.is_a("plane") for thing in owned):  # 901.10a
        for firing in [item for item in game.stack if item.spec is triggers.PLANESWALKING]:
            _cease(game, firing)
    game.revealed.update(
        thing.name for thing in owned if thing.must_be_shown or (thing.hidden and thing.zone == "command")
    )
    travel(game, [Trip(thing, "left_game") for thing in owned])


def _control_effects_end(game, leavers):
    effects.end_where(game, lambda effect: effect.spec.to in leavers or effect.spec.creatures_enter_under in leavers)
    work_out_control(game)


def _noncards_cease(game, leavers):
    ceasing = []
    for item in game.stack:
        source, heir = game.things.get(item.spec.source), game.roles.get("planar_controller")
        if source and source.is_a("phenomenon") and heir:  # 901.10b
            if item.controller in leavers:
                item.controller = heir
            if not isinstance(item, Firing) and item.default in leavers:
                item.default = heir
    for item in [item for item in game.stack if item.controller in leavers]:
        if isinstance(item, Firing):
            _cease(game, item)
        elif item.kind != "card":
            ceasing.append(Trip(item, "ceased"))
    travel(game, ceasing)


def _cease(game, firing):
    game.stack.remove(firing)
    triggers.record(game, firing, "ceased")
