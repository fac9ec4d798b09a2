"""Who controls what: layer 2 (613.1b, 613.7, 613.8), and 800.4b on changes of control."""

from tests.reference import combat


def work_out_control(game):
    effects = sorted((e for e in game.active_effects() if _applies(game, e.spec)), key=lambda e: e.timestamp)
    specs = [effect.spec for effect in effects]
    held = {}
    while True:
        controllers = _apply_all(game, specs, held)
        blocked = {
            name for name in game.things if name not in held and controllers.get(name) in game.left
        } - _kept_by_leavers(game, controllers)
        if not blocked:
            break
        held.update({name: game.things[name].controller for name in _uppermost(blocked, specs)})
    game.stranded = {name for name in held if not game.things[name].awaits_hold}  # 800.4c needs an effect to end
    for thing in game.things.values():
        thing.awaits_hold &= thing.name in held
        if thing.controller != controllers.get(thing.name):
            combat.remove(game, thing)
            thing.controller = controllers.get(thing.name)
        if thing.controller:
            thing.last_controllers[thing.life] = thing.controller
    game.player_controllers = {
        player: controllers[player] for player in game.remaining if controllers.get(player, player) != player
    }


def _kept_by_leavers(game, controllers):
    """What a leaver already had does not change to their control, so 800.4b has nothing to stop."""
    return {name for name, thing in game.things.items() if thing.controller == controllers.get(name)}


def _uppermost(blocked, specs):
    """Of objects that cannot go where they would, those that no other such object might still hold."""
    holders = {name: {s.source for s in specs if s.control == name and s.source in blocked} for name in blocked}
    above = {name: _reachable(holders, name) for name in blocked}
    return [name for name in blocked if all(name in above[other] for other in above[name])]


def _applies(game, spec):
    if spec.control is None:
        return False
    if spec.source is None:
        return True
    thing = game.things.get(spec.control)
    if thing is not None and thing.zone != "battlefield":
        return False
    return not game.things[spec.source].phased_out_under or (thing is not None and not thing.is_present)


def _default_controller(game, thing):
    if thing.is_face_up_plane:
        return game.roles.get("planar_controller")
    if thing.works_from_command:
        return thing.owner
    return thing.default if thing.zone in ("battlefield", "stack") else None


def _apply_all(game, specs, held):
    controllers = {name: _default_controller(game, thing) for name, thing in game.things.items()} | held
    pending = [spec for spec in specs if spec.control not in held]
    while pending:
        spec = _next_to_apply(game, pending, controllers)
        pending.remove(spec)
        if recipient := _recipient(game, spec, controllers):
            controllers[spec.control] = recipient
    return controllers


def _recipient(game, spec, controllers):
    player = controllers[spec.source] if spec.source else spec.to
    if spec.source and not _reaches(game, player, spec, controllers):
        return None
    return None if player in game.left - game.still_receiving else player


def _reaches(game, player, spec, controllers):
    """A static ability takes only its source's host (see 801.8), or what is in range as it applies (801.10)."""
    holder = controllers[spec.control] if spec.control in game.things else spec.control
    is_host = game.things[spec.source].attached_to == spec.control
    return is_host or game.is_exempt(spec.source) or game.reaches(player, holder)


def _next_to_apply(game, pending, controllers):
    """The oldest effect that waits for no other, a loop apart (613.8b)."""

    def changes_source(other, spec):
        return other.control == spec.source and _recipient(game, other, controllers) not in (
            None,
            controllers[spec.source],
        )

    def changes_reach(other, spec):
        """613.8a: it would carry the object into or out of the range of a static ability."""
        if not (spec.source and other.control == spec.control and (heir := _recipient(game, other, controllers))):
            return False
        player = controllers[spec.source]
        after = controllers | {other.control: heir}
        return _reaches(game, player, spec, controllers) != _reaches(game, player, spec, after)

    awaits = {
        spec.name: {
            other.name
            for other in pending
            if other is not spec and (changes_source(other, spec) or changes_reach(other, spec))
        }
        for spec in pending
    }
    return next(s for s in pending if all(s.name in _reachable(awaits, other) for other in awaits[s.name]))


def _reachable(edges, start):
    found, frontier = set(), [start]
    while frontier:
        new = edges[frontier.pop()] - found
        found |= new
        frontier.extend(new)
    return found
