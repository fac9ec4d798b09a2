"""Drawing, discarding and mulligans (103.5, 121, 514.1, 800.6)."""

from tests.reference.state import Forbidden
from tests.reference.zones import Trip, travel

FULL_HAND = 7


def is_tracked(game, player):
    return player in game.hand or player in game.library


def named_cards(game, player, zone):
    cards = [thing for thing in game.things.values() if thing.kind == "card" and not thing.phased_out_under]
    return [card for card in cards if card.owner == player and card.zone == zone]


def draw(game, player):
    if player in game.left:
        return
    if game.library.get(player) != 0:
        _change(game.library, player, -1)
        _change(game.hand, player, 1)
    elif cards := named_cards(game, player, "library"):
        travel(game, [Trip(game.choose(cards), "hand")])
    else:
        game.drew_nothing.add(player)


def discard(game, player):
    if player in game.hand:
        game.hand[player] = max(0, min(game.hand[player], FULL_HAND - len(named_cards(game, player, "hand"))))


def mulligan(game, player):
    if player in game.left:
        return
    if not (before := game.hand.get(player)):
        raise Forbidden(f"{player} has no hand to give up")
    game.mulligans[player] = game.mulligans.get(player, 0) + 1
    _change(game.hand, player, _kept(game, player) - before)
    _change(game.library, player, before - _kept(game, player))


def _kept(game, player):
    free = len(game.scenario.players) > 2
    return max(0, FULL_HAND - max(0, game.mulligans.get(player, 0) - free))


def _change(counts, player, amount):
    if player in counts:
        counts[player] = max(0, counts[player] + amount)
