"""Attackers and their damage (506.4, 510, 800.4e)."""

NOTHING = ""  # what a creature attacks once its battle is out of combat (506.4c)


def attackers(game):
    return [thing for thing in game.things.values() if thing.attacking is not None]


def remove(game, thing):
    thing.attacking = None
    for attacker in attackers(game):
        if attacker.attacking == thing.name:
            attacker.attacking = NOTHING


def can_be_attacked(game, name):
    return game.things[name].is_present if name in game.things else name in game.remaining


def can_enter_attacking(game, thing, attacked):
    """It must be the attacking player's (506.3b), and attack a defending player or their battle (508.4a)."""
    defender = game.things[attacked].protector if attacked in game.things else attacked
    attacks = game.step not in ("second_main", "end", "cleanup") and thing.controller == game.active_player
    return attacks and can_be_attacked(game, attacked) and defender not in (None, game.active_player)


def assign(game, creatures):
    for attacker in creatures:
        if can_be_attacked(game, attacker.attacking):
            game.damage[attacker.name] = "assigned"
            game.assignments[attacker.name] = game.lives_of([attacker.name, attacker.attacking])
        else:
            game.damage[attacker.name] = "not_assigned"
            game.assignments.pop(attacker.name, None)


def deal(game):
    for name, ends in game.assignments.items():
        game.damage[name] = "dealt" if len(game.unchanged(ends)) == len(ends) else "not_dealt"
    game.assignments.clear()


def finish(game):
    assign(game, [attacker for attacker in attackers(game) if attacker.name not in game.damage])
    deal(game)
    for attacker in attackers(game):
        attacker.attacking = None
