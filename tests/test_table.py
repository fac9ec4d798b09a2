"""What a scenario file cannot expect: that an order does not matter."""

from dataclasses import replace
from itertools import islice, permutations
from pathlib import Path

import pyengine
from pyengine.generate import stories
from pyengine.lookup.editions import find_edition
from pyengine.model.events import Together, moments
from pyengine.scenario.dump import to_yaml
from pyengine.solver.play import play_many

AT_ONCE = Path(__file__).parent / "scenarios/table/at-once.yaml"


def reorderings(scenario):
    """For each `together` that is one moment, the scenario with that in each other order."""
    for place, event in enumerate(scenario.events):
        if isinstance(event, Together) and len(moments(list(event.events))) == 1:
            for order in islice(permutations(event.events), 1, None):
                events = (*scenario.events[:place], Together(order), *scenario.events[place + 1 :])
                yield replace(scenario, events=events)


def check_orders(groups):
    results = iter(play_many([each for group in groups for each in group], find_edition("current")))
    for _, *others in groups:
        outcome = next(results).outcome
        assert others
        for other in others:
            assert next(results).outcome == outcome, to_yaml(other)


def test_the_order_of_simultaneous_moves_or_departures_changes_nothing():
    check_orders([[each, *reorderings(each)] for each in pyengine.load(AT_ONCE)])


def test_the_order_within_a_moment_changes_nothing_in_generated_stories():
    with_moments = (
        [each, *others[-1:]]
        for each in stories(3, 1000, variant="any", events=(2, 4))
        if (others := list(reorderings(each)))
    )
    check_orders(list(islice(with_moments, 6)))
