"""Planar decks and scheme decks (701.31, 701.32, 901, 904)."""

from tests.reference import effects, triggers
from tests.reference.control import work_out_control

PLANAR = ("plane", "phenomenon")


def deck_of(game, player, *types):
    """From the top: as they are listed, and then those that were put under it."""
    listed = [thing for thing in game.things.values() if thing.face_down and thing.life == 1]
    cards = listed + [game.things[name] for name in game.decks if game.things[name].life > 1]
    return [card for card in cards if card.zone == "command" and card.owner == player and card.is_a(*types)]


def planeswalk(game):
    """701.31b. The next plane is among the things that then happen at once."""
    if game.roles.get("planar_controller"):
        game.plane_needed = True
        for thing in game.things.values():
            if thing.is_face_up_plane:
                turn_down(game, thing)


def walk_on(game):
    """Away from any plane that is still face up (901.11c), or else to the next."""
    player = game.roles.get("planar_controller")
    if player and any(thing.is_face_up_plane for thing in game.things.values()):
        planeswalk(game)
    else:
        game.plane_needed = False
        _turn_up(game, deck_of(game, player, *PLANAR), "planeswalk")


def set_in_motion(game, player):
    _turn_up(game, deck_of(game, player, "scheme"), "set_in_motion")


def turn_down(game, thing):
    """It is a new object (901.7a), at the bottom of its owner's deck."""
    thing.face_down = True
    thing.life += 1
    game.decks.append(thing.name)
    effects.object_moved(game, thing, was_at_work=True, spell_resolved=False)


def _turn_up(game, deck, when):
    for thing in deck[:1]:
        thing.face_down = False
        game.decks.remove(thing.name)
        effects.source_entered(game, thing)
    work_out_control(game)
    triggers.fire(game, [triggers.to_itself(when, thing) for thing in deck[:1]])


def _sources_at_work(game):
    return [game.things[item.spec.source] for item in (*game.stack, *game.waiting) if item.spec.source]


def spent_schemes(game):
    """704.6e."""
    if game.seating.variant != "archenemy" or any(source.is_a("scheme") for source in _sources_at_work(game)):
        return []
    schemes = [thing for thing in game.things.values() if thing.is_a("scheme") and thing.works_from_command]
    return [scheme for scheme in schemes if not scheme.is_a("ongoing")]


def phenomenon_is_over(game, planar_controller):
    """704.6f. Going round a deck of phenomena a second time would never stop."""
    busy = _sources_at_work(game)
    over = any(one.is_face_up_plane and one.is_a("phenomenon") and one not in busy for one in game.things.values())
    deck = deck_of(game, planar_controller, *PLANAR)
    return over and any(card.is_a("plane") or card.life == 1 for card in deck)
