"""Choices and information asked of players who may have left (800.4f to 800.4i)."""

from tests.reference.hands import named_cards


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
    opponents = game.opponents_of(by_controller) if game.seating.are_opponents(player, by_controller) else []
    specs = (thing.spec for thing in game.things.values())
    asker = next(spec for spec in (*game.scenario.triggers, *specs) if spec.name == question.by)
    anywhere = game.is_exempt(asker.source or (asker.name if asker.name in game.things else None))
    return _decider(game, _pick(game, by_controller, opponents or game.remaining_from(by_controller), anywhere))


def _pick(game, chooser, players, anywhere):
    """One who is in range, or failing that the first (801.5a, 801.5c)."""
    return game.choose(
        [player for player in players if anywhere or game.reaches(chooser, player)] or players[:1] or [None]
    )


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
    unnamed = {"hand": game.hand, "library": game.library}.get(question.label, {}).get(player, 0)
    return len(named_cards(game, player, question.label)) + (0 if player in game.left else unnamed)
