"""Steps, turns and priority (117, 500, 800.4j, 800.4k), and phasing in (702.26)."""

from tests.reference import combat, effects, triggers
from tests.reference.settling import at_once, settle
from tests.reference.stack import resolve_all, resolve_top

STEPS = ("untap", "upkeep", "draw", "main", "combat", "second_main", "end")


def pass_priority(game):
    game.passes += 1
    if game.passes < len(game.remaining):
        game.priority = game.next_after(game.priority)
    elif game.stack:
        resolve_top(game)
    else:
        _next_step(game)


def advance_to(game, step):
    while game.step != step and not game.is_over:
        _next_step(game)


def end_turn(game):
    advance_to(game, "end")
    _next_step(game)
    advance_to(game, "main")


def _next_step(game):
    resolve_all(game)
    if game.step == "end":
        _clean_up(game)
    if game.is_over:
        return
    if game.step == "cleanup":
        _begin_next_turn(game)
    if game.step == "untap":
        _phase_in(game)
    if game.step == "combat":
        combat.finish(game)
    game.step = STEPS[STEPS.index(game.step) + 1]
    triggers.fire(game, lambda spec, controller: _watches_step(game, spec.when, controller))
    settle(game)
    game.give_priority()


def _watches_step(game, when, controller):
    if when == "opponent_end_step":
        return game.step == "end" and game.active_player not in (None, controller)
    return (when, game.step) in (("upkeep", "upkeep"), ("end_step", "end"))


def _clean_up(game):
    """514.2, and again for as long as it sets something off (514.3a)."""
    while not game.is_over:
        game.step = "cleanup"
        effects.turn_ends(game)
        settle(game)
        if not game.stack:
            return
        resolve_all(game)


def _begin_next_turn(game):
    game.last_turn[game.turn] = game.this_turn.get(game.turn, ())
    game.this_turn = {}
    while (player := _next_seat(game)) in game.left:
        game.turn_passed.add(player)
        effects.turn_skipped(game, player)
        at_once(game)
    game.turn, game.step = player, "untap"
    game.turns_begun += 1
    if game.roles.get("planar_controller"):
        game.roles["planar_controller"] = player
    effects.turn_begins(game, player)
    at_once(game)


def _next_seat(game):
    if game.extra_turns:
        return game.extra_turns.pop(0)
    game.ordinary_turn = game.seats_from(game.ordinary_turn)[1]
    return game.ordinary_turn


def _phase_in(game):
    kept = {spec.keeps_phased_out for spec in game.working_effects()}
    out = [thing for thing in game.things.values() if thing.phased_out_under and thing.name not in kept]
    due = {game.active_player, *game.turn_passed}  # 702.26a, 702.26n
    hosts = {thing.name for thing in game.things.values() if thing.phased_out_under}
    returning = [thing for thing in out if thing.phased_out_under in due and thing.attached_to not in hosts]
    for thing in returning:  # the list grows as attachments follow their hosts (702.26g)
        thing.phased_out_under = None
        returning += [other for other in out if other.attached_to == thing.name]
    at_once(game)
