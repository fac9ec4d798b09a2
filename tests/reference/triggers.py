"""Triggered abilities, from firing to the stack (603, 800.4d)."""

from tests.reference.state import Firing


def fire(game, occurrences):
    """Fire, at one moment, each trigger as many times as `occurrences(trigger, controller)` says."""
    moment = game.tick()
    for spec in game.scenario.triggers:
        controller = _controller(game, spec)
        times = int(occurrences(spec, controller)) if controller else 0
        if times:
            for firing in game.waiting:  # nothing tells apart one player's firings that go on the stack together
                if firing.spec is spec and firing.controller == controller:
                    firing.moment = moment
            game.waiting += [Firing(spec, controller, moment) for _ in range(1 if spec.controller else times)]
            game.latest_firing[spec.name] = moment
            game.trigger_status[spec.name] = "waiting"


def fire_on(game, when, label=None, times=1):
    fire(game, lambda spec, _: times * (spec.when == when and spec.label == label))


def _controller(game, spec):
    """Who would control it if it fired now (603.3a); None if it cannot fire."""
    if spec.controller:
        return None if spec.name in game.latest_firing else spec.controller
    if spec.holder:
        return game.roles.get(spec.holder)
    source = game.things[spec.source]
    return source.controller if source.is_present or source.is_face_up_plane or source.kind == "emblem" else None


def record(game, firing, status):
    """The outcome follows the latest firing, and of those at one moment the first to leave the stack."""
    name = firing.spec.name
    if game.latest_firing[name] == firing.moment and game.trigger_status[name] in ("waiting", "on_stack"):
        game.trigger_status[name] = status


def drop_waiting(game):
    for firing in game.waiting:
        record(game, firing, "not_put_on_stack")
    game.waiting.clear()


def stack_waiting(game):
    for player in game.remaining_from(game.turn):
        theirs = [firing for firing in game.waiting if firing.controller == player]
        game.waiting = [firing for firing in game.waiting if firing.controller != player]
        _stack_in_any_order(game, [firing for firing in theirs if _takes_targets(game, firing)])
    drop_waiting(game)


def _takes_targets(game, firing):
    firing.targets = game.lives_of(firing.spec.targets)
    if firing.targets and not game.unchanged(firing.targets):  # 603.3d
        record(game, firing, "ceased")
        return False
    return True


def _stack_in_any_order(game, firings):
    while firings:
        distinct = {(firing.spec.name, firing.moment): firing for firing in firings}
        firing = game.choose(list(distinct.values()))
        firings.remove(firing)
        game.stack.append(firing)
        record(game, firing, "on_stack")
