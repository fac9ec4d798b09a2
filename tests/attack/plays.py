"""Small random scenarios, how they end today, and the smallest scope that holds each."""

from itertools import count

from pyengine import Scope
from pyengine.generate import story
from pyengine.lookup.editions import find_edition
from pyengine.model.result import Result
from pyengine.solver.facts import encode
from pyengine.solver.play import play_many
from tests.analysis.any_scenario import any_scenario

SIZES = (Scope(3, 1, 1, 1), Scope(3, 2, 1, 0), Scope(3, 2, 2, 1), Scope(4, 1, 0, 1))
MOST = Scope(4, 3, 2, 1, events=4, then_events=2, labels=4)


def scope_of(scenario):
    """None if that is larger than MOST."""
    told = encode(scenario)
    sizes = {f"{kind}s": len(told.named[kind]) for kind in ("player", "object", "effect", "trigger")}
    sizes |= {"events": len(told.places), "then_events": len(told.events) - len(told.places)}
    sizes |= {"labels": max(1, len(told.labels), len(told.values)), "extra_turns": len(scenario.extra_turns)}
    fits = sizes["events"] and all(size <= getattr(MOST, name) for name, size in sizes.items())
    return Scope(**sizes) if fits else None


def _fitting(scenarios, number):
    found = filter(scope_of, scenarios)
    return [next(found) for _ in range(number)]


def plays(seed, number):
    """Half are stories, which look like games, and half are whatever the reader takes."""
    today = find_edition("current")
    told = (story(seed, index, players=(3, 4), objects=(1, 3), events=(1, 3)) for index in count())
    drawn = (any_scenario(f"{seed}/{index}", SIZES[index % len(SIZES)], today, 2)[0] for index in count())
    scenarios = [
        one for pair in zip(_fitting(told, number // 2), _fitting(drawn, number // 2), strict=True) for one in pair
    ]
    return [pair for pair in zip(scenarios, play_many(scenarios, today), strict=True) if isinstance(pair[1], Result)]
