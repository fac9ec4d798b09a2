"""Stories that are full of simultaneous triggers and of commanders, played with the shortcuts and without.

    python -m tests.solver.crowds --stories 1000 --seed 1

Exits with 1 if any differs in an outcome, a gap, a reading, a warning or a provision.
"""

import argparse
import gc
import sys
from random import Random

from pyengine.errors import InputError
from pyengine.generate import story
from pyengine.lookup.editions import find_edition
from pyengine.model.result import Result
from pyengine.scenario.dump import to_yaml
from pyengine.scenario.load import parse
from pyengine.solver.play import play_each

PLAYERS = ["A", "B", "C"]
EDITIONS = ("current", "current", "2019-08-23", "2009-07-11")


def _deed(dice, name, creatures):
    """Most are such as commute. The rest must be noticed."""
    token = {"name": f"{name} token", "under": "you", "types": ["creature"]}
    amount = {"player": dice.choice(["you", "each_opponent", "that_player", "B"]), "amount": dice.randint(1, 3)}
    if dice.random() < 0.85:
        made = {"create": token | dice.choice([{}, {"count": 1}, {"count": 2}])}
        return dice.choice([made, made, {"gain_life": amount}, {"lose_life": amount}, {"draw_card": "you"}])
    return dice.choice(
        [
            {"create": token | {"under": "that_player", **dice.choice([{}, {"count": 1}])}},
            {"create": token | {"power": 0, "toughness": 0}},
            {"move": {"object": dice.choice([*creatures, "that_object"]), "to": dice.choice(["battlefield", "hand"])}},
            {"move": {"object": {"each": {"zone": "graveyard"}}, "to": "exile"}},
            {"lose": dice.choice(PLAYERS)},
            {"take_role": {"role": "monarch", "player": "you"}},
        ]
    )


def _trigger(dice, name, creatures):
    when = dice.choice(
        ["another_dies"] * 4 + ["another_leaves_battlefield", "player_loses", "another_enters", "upkeep"]
    )
    then = [_deed(dice, f"{name}{part}", creatures) for part in "ab"[: dice.choice([0, 1, 1, 1, 2])]]
    if when == "another_enters":
        then = [deed for deed in then if deed.keys().isdisjoint(("create", "move"))]
    keys = {"source": dice.choice(["Altar", "Altar", "Altar", "Shrine", "Bear 0"]), "when": when} | (
        {"then": then} if then else {}
    )
    return keys | ({"if": {"life_at_least": 6}} if dice.random() < 0.04 else {})


def _sequel(dice, creatures):
    return dice.choice(
        [
            {"leave": dice.choice(PLAYERS)},
            {"leave": dice.choice(PLAYERS)},
            "end_turn",
            {"resolve": "top"},
            {"expect": {"player": {"A": "in_game"}}},
            {"move": {"object": dice.choice(creatures), "to": dice.choice(["graveyard", "battlefield", "library"])}},
            {"look_up": {"name": f"Count {dice.random()}", "player": "A", "cards_in": "graveyard"}},
            {"draw_card": "A"},
        ]
    )


def crowd(seed, index):
    dice = Random(f"{seed}/{index}")
    of_commanders = index % 2
    types = ["creature", "commander"] if of_commanders else ["creature"]
    count = dice.choice([3, 3, 4] if of_commanders else [1, 2, 4])
    creatures = {f"Bear {n}": {"owner": dice.choice(PLAYERS), "types": types} for n in range(count)}
    names = list(creatures)
    triggers = {
        f"T{n}": _trigger(dice, f"T{n}", names)
        for n in range(dice.randint(0, 1) if of_commanders else 5 - count // 2 - dice.randint(1, 2))
    }
    deaths = [
        {"move": {"object": n, "to": dice.choice(["graveyard"] * 6 + ["exile", "hand", "library"])}} for n in names
    ]
    events = deaths if of_commanders and dice.random() < 0.3 else [{"together": deaths}]
    events += [_sequel(dice, names)] * (dice.random() < 0.3) + [dice.choice([{"resolve": "all"}] * 3 + ["end_turn"])]
    events += [_sequel(dice, names)] * (dice.random() < 0.5)
    board = {"players": PLAYERS, "objects": creatures | {"Altar": {"owner": "A"}, "Shrine": {"owner": "B"}}}
    for total, least, most in (("life", 2, 30), ("library", 0, 9), ("hand", 5, 7)):
        if dice.random() < 0.35 or (total == "life" and any("if" in keys for keys in triggers.values())):
            board[total] = {player: dice.randint(least, most) for player in PLAYERS}
    if dice.random() < 0.08:
        board["effects"] = {"Gather": {"creatures_enter_under": "C"}}
    return parse({**board, "triggers": triggers, "events": events})


def plays(seed, count):
    """Every third is an ordinary generated story."""
    for index in range(count):
        scenario = story(seed, index, variant="any") if index % 3 == 2 else crowd(seed, index)
        yield scenario, find_edition(Random(index).choice(EDITIONS))


def _substance(result):
    if not isinstance(result, Result):
        return str(result)
    points = [(point.outcome, point.gaps) for point in result.checkpoints]
    return result.outcome, result.gaps, result.readings, result.cautions, result.provisions, points


def compare(given):
    """Those that differ; how many a shortcut changed the telling of; and how many are too large to follow in full."""
    pairs = list(zip(given, play_each(given), play_each(given, shortcuts=False), strict=True))
    followed = [pair for pair in pairs if not (isinstance(pair[2], InputError) and "possibilities" in str(pair[2]))]
    differing = [(play, short, full) for play, short, full in followed if _substance(short) != _substance(full)]
    shortened = sum(isinstance(short, Result) and short != full for _, short, full in followed)
    return differing, shortened, len(pairs) - len(followed)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--stories", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    gc.set_threshold(50_000)
    differing, shortened, too_large = compare(list(plays(options.seed, options.stories)))
    for (scenario, edition), short, full in differing[:3]:
        print(f"--- # {edition.name}\n{to_yaml(scenario)}# {_substance(short)}\n# {_substance(full)}")
    print(f"Of {options.stories:,} stories, {shortened:,} took a shortcut and {len(differing):,} differ.")
    print(f"{too_large:,} have too many possibilities to be compared.")
    return int(bool(differing))


if __name__ == "__main__":
    sys.exit(main())
