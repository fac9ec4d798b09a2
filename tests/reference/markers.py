"""Grand Melee's turn markers (807.4). `game.markers` has them by number."""

from dataclasses import dataclass

from tests.reference import effects

SEATS_EACH = 4


@dataclass(eq=False)
class Marker:
    holder: str
    taking: bool = True  # the holder's turn has begun
    removals: int = 0
    was_passed: bool = False


def hand_out(game):
    if game.seating.variant == "grand_melee":
        holders = game.scenario.markers or game.remaining_from(game.turn)[::SEATS_EACH][: _due(game)]
        game.markers = [Marker(holder, taking=game.step != "opening") for holder in holders]


def _due(game):
    return max(1, len(game.remaining) // SEATS_EACH)


def of_turn(game, player):
    return next((marker for marker in game.markers if marker.holder == player and marker.taking), None)


def designate(game, leavers):
    """807.4e, 807.4f."""
    if not game.markers:
        return
    surplus = len(game.markers) - sum(marker.removals for marker in game.markers) - _due(game)
    nearest = sorted((_to_the_right(game, player) for player in leavers), key=game.markers.index)
    for marker in nearest[: max(0, surplus)]:
        marker.removals += 1


def move_idle(game, leavers):
    """807.4c and 807.4g, as soon as the leaving is over."""
    holders = [marker.holder for marker in game.markers]
    _remove_idle(game)
    for marker in game.markers:
        if not marker.taking and marker.holder in leavers and game.remaining:
            for seat in _hand_on(game, marker):
                effects.turn_skipped(game, seat)
    has_moved = holders != [marker.holder for marker in game.markers]  # a wait lasts until one does (807.4d)
    if has_moved and game.step != "opening":
        begin_turns(game)


def _to_the_right(game, seat):
    return next(
        marker for other in reversed(game.seats_from(seat)) for marker in game.markers if marker.holder == other
    )


def _remove_idle(game):
    while marker := next((marker for marker in game.markers if marker.removals and not marker.taking), None):
        game.markers.remove(marker)
        if marker.removals > 1:
            _to_the_right(game, marker.holder).removals += marker.removals - 1


def pass_on(game, marker):
    """Its turn is over. Says which departed seats it goes by."""
    marker.taking = False
    if marker.removals:
        _remove_idle(game)
        return []
    return _hand_on(game, marker)[1:]


def _hand_on(game, marker):
    """Says which seats it leaves behind."""
    seats = game.seats_from(marker.holder)
    marker.holder, marker.was_passed = game.next_after(marker.holder), True
    return seats[: seats.index(marker.holder)]


def begin_turns(game):
    """Only a player who has been passed a marker may have to wait (807.4b, 807.4d)."""
    for marker in game.markers:
        others = {other.holder for other in game.markers if other is not marker}
        is_clear = not marker.was_passed or others.isdisjoint(game.remaining_from(marker.holder)[1:SEATS_EACH])
        if is_clear and not of_turn(game, marker.holder):
            marker.taking, game.seated = True, game.remaining
            effects.turn_begins(game, [marker.holder])


def status(game, player):
    held = [marker for marker in game.markers if marker.holder == player]
    return "to_be_removed" if any(marker.removals for marker in held) else "held" if held else None
