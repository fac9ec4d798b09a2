"""The monarch and the initiative (725, 726)."""

from tests.reference import triggers


def can_take(game, role, player):
    barred = role == "monarch" and game.is_under("bars_monarch", player)
    return player not in game.left and not barred


def outstanding(game):
    return [*game.stack, *game.waiting]


def take(game, role, player, earlier):
    """Only the `earlier` spells and abilities count this as having happened since they came (610.3a, 610.3b)."""
    if not can_take(game, role, player):
        return
    if role == "monarch" and game.roles.get(role) == player:  # but the initiative can be taken again (726.5)
        return
    game.roles[role] = player
    triggers.fire(game, [triggers.Occurrence("role_taken", player=player, label=role)])
    if role == "monarch":
        for item in earlier:
            item.crowned |= {player}
        if game.crowned is not None:
            game.crowned |= {player}
        for thing in game.things.values():
            if game.seating.are_opponents(thing.until_monarch, player):
                thing.due_back = True


def pass_from_leavers(game, earlier):
    """725.4, 726.4."""
    for role in ("monarch", "initiative"):
        if game.roles.get(role) in game.left:
            game.roles[role] = None
            heirs = [player for player in game.remaining_from(game.turn) if can_take(game, role, player)]
            if heirs:
                heir = game.choose([one for one in heirs if one in game.active_players] or heirs[:1])
                take(game, role, heir, earlier)
