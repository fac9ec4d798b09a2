"""The outcome tables of one game as it stands, and of several together."""

from tests.reference import markers


def tables(game):
    things, players = game.things, game.scenario.players
    attackers = [name for name, thing in things.items() if thing.spec.attacking or name in game.declared]
    taker = game.seating.taker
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
        "damage": {name: game.damage.get(name, "not_assigned") for name in attackers},
        "blocked": {name: name in game.blocked for name in attackers},
        "revealed": {
            name: name in game.revealed or (game.is_over and thing.must_be_shown)
            for name, thing in things.items()
            if thing.spec.face_down and thing.life
        },
        "result": {player: _result(game, player) for player in players},
        **{table: dict(getattr(game, table)) for table in ("life", "poison", "hand", "library")},
        "in_range": {player: _in_range(game, player) for player in game.remaining if game.seating.ranges},
        "marker": {player: markers.status(game, player) for player in players if game.markers},
        "answer": dict(game.answers),
        "player": {player: "left_game" if player in game.left else "in_game" for player in players},
        "game": {
            "turn": taker(game.turn),
            "step": game.step,
            "active_player": taker(game.turn) if game.active_players else None,
            "priority": taker(game.priority) if game.gives_priority and not game.is_over else None,
            **{role: game.roles.get(role) for role in ("monarch", "initiative", "planar_controller")},
            "winner": _winner(game),
        },
    }


def _winner(game):
    if not game.is_over:
        return None
    return game.seating.side(game.victor or game.remaining[0]) if game.remaining else "draw"


def _result(game, player):
    if game.seating.side(player) == _winner(game):  # 104.2c
        return "won"
    if player in game.drawn:
        return "draw"
    return "lost" if player in game.left or game.is_over else "playing"


def _in_range(game, player):
    return (
        ", ".join(sorted(other for other in game.remaining if other != player and game.reaches(player, other))) or None
    )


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
