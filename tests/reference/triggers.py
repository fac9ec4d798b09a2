"""Triggered abilities, from firing to the stack (603, 800.4d, 801.7)."""

from dataclasses import dataclass

from pyengine.model.descriptions import Described
from pyengine.model.events import DrawCard, Planeswalk, TakeRole
from pyengine.model.keywords import INHERENT, YOU
from pyengine.model.things import NEEDS_A_SOURCE, Trigger
from tests.reference.state import Firing

PLANESWALKING = Trigger(INHERENT["planeswalking_ability"], "rolled", holder="planar_controller", then=(Planeswalk(),))
OF_THE_RULES = (  # 725.2, 726.2, 901.8
    PLANESWALKING,
    Trigger(INHERENT["monarch_draw"], "monarch_draws", holder="monarch", then=(DrawCard(YOU),)),
    Trigger(
        INHERENT["monarch_damage"],
        "monarch_hit",
        holder="monarch",
        then=(TakeRole("monarch", Described("controller_of", "that_object")),),
    ),
    Trigger(
        INHERENT["initiative_damage"],
        "initiative_hit",
        holder="initiative",
        then=(TakeRole("initiative", "that_player"),),
    ),
)
STEPS = ("upkeep", "end_step")


@dataclass(frozen=True)
class Occurrence:
    """Something that can set triggers off. `thing` and `player` are that_object and that_player."""

    when: str
    thing: str | None = None
    player: str | None = None
    label: str | None = None
    bound_for: str | None = None  # the zone that `thing` is about to go to


def to_itself(when, thing, bound_for=None):
    return Occurrence(when, thing.name, thing.controller, bound_for=bound_for)


def fire(game, occurrences):
    """These happen at one moment, and the board is the one that their triggers see."""
    if not occurrences:
        return
    moment = game.tick()
    losers = [one.player for one in occurrences if one.when == "player_loses"]
    for spec in (*game.scenario.triggers, *OF_THE_RULES):
        controller = _controller(game, spec)
        seen = [one for one in occurrences if controller and _sets_off(game, one, spec, controller)]
        if not seen or not condition_holds(game, spec, controller, losers):
            continue
        for firing in game.waiting:  # one player's firings that go on the stack together count as simultaneous
            if firing.spec is spec and firing.controller == controller:
                firing.moment = moment
        source = game.things.get(spec.source)
        game.waiting += [
            Firing(spec, controller, moment, subject, source and source.life, _lives(game, subject[0], seen))
            for subject in _subjects(game, spec, seen)
        ]
        game.latest_firing[spec.name] = moment
        game.trigger_status[spec.name] = "waiting"


def _lives(game, name, seen):
    if name is None:
        return None, None
    life, zone = game.things[name].life, next(one.bound_for for one in seen if one.thing == name)
    return life, None if zone in ("hand", "library") else life + bool(zone)


def _subjects(game, spec, seen):
    """One (object, player) for each firing, less what the `then` never speaks of."""
    script = repr(spec.then)
    wants_object, wants_player = "that_object" in script or "defending_player" in script, "that_player" in script
    subjects = [(one.thing if wants_object else None, one.player if wants_player else None) for one in seen]
    if spec.controller and not spec.until:  # 603.7b
        return [game.choose(list(dict.fromkeys(subjects)))]
    return list(dict.fromkeys(subjects)) if seen[0].when in STEPS else subjects  # 805.4d


def _controller(game, spec):
    """Who would control it if it fired now (603.3a); None if it cannot fire."""
    if spec.until:
        return spec.controller if game.durations[spec.name].status == "active" else None
    if spec.controller:
        return None if spec.name in game.latest_firing else spec.controller
    if spec.holder:
        return game.roles.get(spec.holder)
    source = game.things[spec.source]
    return source.controller if source.is_present or source.works_from_command else None


def _sets_off(game, one, spec, controller):
    return (
        _is_watched(game, one, spec, controller)
        and _fits(game, one, spec, controller)
        and (game.is_exempt(spec.source) or _is_in_range(game, one, spec, controller))
    )


def _is_watched(game, one, spec, controller):
    if spec.when == "opponent_end_step":
        return one.when == "end_step" and _is_opponents(game, one, one.player, controller)
    if spec.when.startswith("another_"):
        return spec.when == f"another_{one.when}" and one.thing != spec.source
    return (one.when, one.label) == (spec.when, spec.label) and (
        spec.when not in NEEDS_A_SOURCE or one.thing == spec.source
    )


def _is_opponents(game, one, player, controller):
    """A departed player's turn is still theirs (800.4j), but it is no opponent's."""
    return game.seating.are_opponents(player, controller) and not (one.when in STEPS and player in game.left)


def _is_in_range(game, one, spec, controller):
    if one.when in STEPS and "that_player" not in repr(spec.then):  # one occasion for the whole team (805.4d)
        return any(game.reaches(controller, each) for each in game.active_players or game.seating.turn_mates(game.turn))
    parts = [one.thing, one.player]
    if one.thing and one.player == game.things[one.thing].controller:
        parts.pop()
    return all(game.reaches(controller, part) for part in parts if part)


def _fits(game, one, spec, controller):
    def is_meant(player, word):
        if word in game.scenario.players:
            return player == word
        if word == "opponent":
            return _is_opponents(game, one, player, controller)
        if word == YOU and spec.source and game.things[spec.source].is_face_up_plane:  # 901.12c
            return player in game.seating.heads(controller)
        meant = controller if word == YOU else spec.source and game.things[spec.source].attached_to
        return player is not None and player == meant

    thing, about = game.things.get(one.thing), spec.about
    return (
        all(thing and thing.is_a(each) for each in about.get("types") or ())
        and (not about.get("controller") or is_meant(thing and thing.controller, about["controller"]))
        and (not about.get("player") or is_meant(one.player, about["player"]))
    )


def condition_holds(game, spec, controller, losers=()):
    """603.4. No test holds of what is out of range, since the ability does not see it (801.11)."""
    wanted = spec.condition
    player = controller if wanted.get("player", YOU) == YOU else wanted["player"]
    life = game.life.get(game.seating.purse(player))
    tests = {
        "player": lambda _: True,
        "in_game": lambda flag: flag == (player not in (*game.left, *losers)),
        "is_monarch": lambda flag: flag == (game.roles.get("monarch") == player),
        "controls": lambda name: game.things[name].is_present and game.things[name].controller == player,
        "life_at_least": lambda amount: life is not None and life >= amount,
        "life_at_most": lambda amount: life is not None and life <= amount,
        "on_battlefield": lambda name: game.things[name].is_present,
    }
    seen = [value if key == "on_battlefield" else player for key, value in wanted.items() if key != "player"]
    in_range = game.is_exempt(spec.source) or all(game.reaches(controller, name) for name in seen)
    return in_range and all(tests[key](value) for key, value in wanted.items())


def record(game, firing, status):
    """The outcome follows the latest firing, and of those at one moment the first to leave the stack."""
    name = firing.spec.name
    if game.latest_firing[name] == firing.moment and game.trigger_status[name] in ("waiting", "on_stack"):
        game.trigger_status[name] = status


def drop_waiting(game):
    for firing in game.waiting:
        record(game, firing, "not_put_on_stack")
    game.waiting.clear()


def stack_waiting(game):
    """603.3b, 805.7. The active team goes first, even if the player in the turn's seat has left."""
    for player in (game.turn, *game.remaining_from(game.turn)):
        mates = set(game.seating.turn_mates(player)) - game.left
        theirs = [firing for firing in game.waiting if firing.controller in mates]
        game.waiting = [firing for firing in game.waiting if firing.controller not in mates]
        _stack_in_any_order(game, [firing for firing in theirs if _takes_targets(game, firing)])
    drop_waiting(game)


def _takes_targets(game, firing):
    firing.targets = game.lives_of(firing.spec.targets)
    legal = game.legal_targets(firing)
    firing.targets = {name: life if name in legal else None for name, life in firing.targets.items()}
    if firing.targets and not legal:  # 603.3d
        record(game, firing, "ceased")
        return False
    return True


def _stack_in_any_order(game, firings):
    while firings:
        distinct = {(one.spec.name, one.moment, one.controller, one.subject): one for one in firings}
        firing = game.choose(list(distinct.values()))
        firings.remove(firing)
        game.stack.append(firing)
        record(game, firing, "on_stack")
