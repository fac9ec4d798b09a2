"""The outcome tables of one game as it stands, and of several together."""


def tables(game):
    things, players = game.things, game.scenario.players
    return {
        "zone": {name: thing.zone for name, thing in things.items()},
        "controller": {name: thing.controller for name, thing in things.items()}
        | {player: game.player_controllers.get(player) for player in players},
        "owner": {name: thing.owner for name, thing in things.items()},
        "attached_to": {name: thing.attached_to for name, thing in things.items()},
        "protector": {name: thing.protector for name, thing in things.items()},
        "phased": {name: "in" if t.is_present else "out" for name, t in things.items() if t.zone == "battlefield"},
        "effect": {name: effect.status for name, effect in game.effects.items()},
        "trigger": {
            name: "not_put_on_stack" if game.is_over and status == "waiting" else status
            for name, status in game.trigger_status.items()
        },
        "damage": {
            name: game.damage.get(name, "not_assigned") for name, thing in things.items() if thing.spec.attacking
        },
        "answer": dict(game.answers),
        "player": {player: "left_game" if player in game.left else "in_game" for player in players},
        "game": {
            "turn": game.turn,
            "step": game.step,
            "active_player": game.active_player,
            "priority": None if game.is_over else game.priority,
            **{role: game.roles.get(role) for role in ("monarch", "initiative", "planar_controller")},
            "winner": next(iter(game.remaining), "draw") if game.is_over else None,
        },
    }


def merge(outcomes):
    merged = {}
    for table in outcomes[0]:
        names = dict.fromkeys(name for outcome in outcomes for name in outcome[table])
        rows = [outcome[table] for outcome in outcomes]
        merged[table] = {name: _entry({row[name] for row in rows if name in row}) for name in names}
    return merged


def _entry(values):
    possibilities = sorted(("none" if value is None else value for value in values), key=str)
    return possibilities if len(possibilities) > 1 else possibilities[0]
