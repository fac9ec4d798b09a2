"""Steps, turns and priority (117, 500, 800.4j, 800.4k), and phasing in (702.26)."""

from pyengine.model.keywords import FIRST_STEPS as STEPS
from tests.reference import combat, decks, effects, hands, markers, triggers
from tests.reference.settling import at_once, settle
from tests.reference.stack import resolve_all, resolve_top
from tests.reference.state import Forbidden
from tests.reference.triggers import Occurrence


def pass_priority(game):
    game.passes += 1
    if not game.gives_priority:
        advance_to(game, "upkeep")
    elif game.passes < len({game.seating.taker(player) for player in game.remaining}):
        game.priority = game.next_taker(game.priority)
    elif game.stack:
        resolve_top(game)
    else:
        _next_step(game)


def advance_to(game, step):
    if not game.is_over and STEPS.index(step) < STEPS.index(game.step):
        raise Forbidden(f"{step} is past")
    while game.step != step and not game.is_over:
        _next_step(game)


def end_turn(game):
    advance_to(game, "end")
    _next_step(game)
    advance_to(game, "main")


def end_turn_of(game, player):
    if not markers.of_turn(game, player):
        raise Forbidden(f"{player} is taking no turn")
    if player != game.turn:
        _follow(game, player)
    end_turn(game)


def _next_step(game):
    resolve_all(game)
    while combat.is_owed(game) and not game.is_over:
        combat.deal_what_is_left(game)
        settle(game)
        resolve_all(game)
    if game.step == "combat":
        combat.finish(game)
    if game.step == "end":
        _clean_up(game)
    if game.is_over:
        return
    if game.step == "opening":
        _begin_first_turn(game)
        return
    if game.step == "cleanup" and not _pass_turn(game):
        return
    if game.step == "untap":
        _phase_in(game)
    game.step = STEPS[STEPS.index(game.step) + 1]
    _begin_step(game)
    settle(game)
    game.give_priority()


def _begin_step(game):
    active, monarch = game.active_players, game.roles.get("monarch")
    if when := {"upkeep": "upkeep", "end": "end_step"}.get(game.step):
        occurrences = [Occurrence(when, player=player) for player in active or game.seating.turn_mates(game.turn)]
        if game.step == "end" and monarch in active and hands.is_tracked(game, monarch):
            occurrences.append(Occurrence("monarch_draws"))
        triggers.fire(game, occurrences)
    for player in active:
        if game.step == "draw" and not game.skips_draw:
            hands.draw(game, player)
        if game.step == "main" and game.seating.is_archenemy(player):  # 904.9
            decks.set_in_motion(game, player)


def _clean_up(game):
    """514.1 and 514.2, and again for as long as they set something off (514.3a)."""
    while not game.is_over:
        game.step = "cleanup"
        for player in game.active_players:
            hands.discard(game, player)
        for thing in game.things.values():
            thing.marked = 0
        effects.clean_up(game)
        settle(game)
        if not game.stack:
            return
        resolve_all(game)


def _begin_first_turn(game):
    """103.8, 800.7."""
    game.skips_draw = game.seating.has_giants or len(game.scenario.players) == 2
    markers.begin_turns(game)
    game.turn = next((seat for seat in game.seats_from(game.turn) if markers.of_turn(game, seat)), game.turn)
    _begin_turn_from(game, game.turn)


def _pass_turn(game):
    """Says whether a turn begins. In Grand Melee, play may instead go over to one that is under way."""
    for player in game.seating.turn_mates(game.turn):
        game.last_turn[player] = game.this_turn.get(player, ())
    game.this_turn, game.skips_draw = {}, False
    effects.turn_ends(game)
    marker = markers.of_turn(game, game.turn)
    if marker is None:
        _begin_turn_from(game, _next_seat(game))
        return True
    for seat in markers.pass_on(game, marker):
        _skip_turn(game, seat)
    markers.begin_turns(game)
    takers = [player for player in game.scenario.players if markers.of_turn(game, player)]
    if takers and not marker.taking:
        _follow(game, takers[0])
        return False
    marker = marker if marker in game.markers else game.markers[0]
    marker.taking = True
    _begin_turn_from(game, marker.holder)
    return True


def _follow(game, player):
    game.turn, game.step = player, "main"
    game.turns_begun += 1
    settle(game)
    game.give_priority()


def _begin_turn_from(game, seat):
    """That seat's turn, or the first after it that does begin (800.4k)."""
    while game.left.issuperset(game.seating.turn_mates(seat)):
        _skip_turn(game, seat)
        seat = _next_seat(game)
    game.turn, game.step, game.seated = seat, "untap", game.remaining
    game.turns_begun += 1
    if game.roles.get("planar_controller"):
        game.roles["planar_controller"] = game.active_players[0]
    _pass_over(game, seat)
    if not game.markers:  # with them, `begin_turns` has seen to it
        effects.turn_begins(game, game.active_players)
    at_once(game)


def _pass_over(game, seat):
    """For the departed players whose turn it would have been (800.4m)."""
    for player in game.left.intersection(game.seating.turn_mates(seat)):
        effects.turn_skipped(game, player)


def _skip_turn(game, seat):
    _pass_over(game, seat)
    at_once(game)


def _next_seat(game):
    if game.extra_turns:
        return game.extra_turns.pop(0)
    mates = game.seating.turn_mates(game.ordinary_turn)
    game.ordinary_turn = next(seat for seat in game.seats_from(game.ordinary_turn) if seat not in mates)
    return game.ordinary_turn


def _phase_in(game):
    kept = {spec.keeps_phased_out for spec in game.working_effects()}
    out = [thing for thing in game.things.values() if thing.phased_out_under and thing.name not in kept]
    due = {*game.active_players, *game.turn_passed}  # 702.26a, 702.26n
    hosts = {thing.name for thing in game.things.values() if thing.phased_out_under}
    returning = [thing for thing in out if thing.phased_out_under in due and thing.attached_to not in hosts]
    for thing in returning:  # the list grows as attachments follow their hosts (702.26g)
        thing.phased_out_under = None
        returning += [other for other in out if other.attached_to == thing.name]
    at_once(game)
