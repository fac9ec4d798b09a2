"""Choices and information asked of players who may have left (800.4f to 800.4i)."""


def ask(game, question, player, by_controller):
    """Who decides. `by_controller` is the controller of the object that asks, if one does."""
    if player not in game.left:
        return _decider(game, player)
    if question.by is None:
        return _decider(game, game.next_after(player))
    if question.cost:
        return "not_paid"
    if by_controller not in game.remaining:
        return None
    return _decider(game, game.choose([other for other in game.remaining if other != by_controller]))


def _decider(game, player):
    chain = [player]
    while chain[-1] in game.player_controllers:
        chain.append(game.player_controllers[chain[-1]])
        if chain[-1] in chain[:-1]:
            return chain[1]
    return chain[-1]


def look_up(game, question, player):
    if question.what == "info":
        return game.scenario.info.get(player, {}).get(question.label)
    if question.what == "this_turn":
        return question.label in game.this_turn.get(player, ())
    if question.what == "last_turn":
        return player not in game.turn_passed and question.label in game.last_turn.get(player, ())
    cards = [thing for thing in game.things.values() if thing.kind == "card" and not thing.phased_out_under]
    return sum(card.owner == player and card.zone == question.label for card in cards)
