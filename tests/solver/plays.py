"""Cases that are played in batches, in the form that the mutation run can replay."""

from dataclasses import dataclass

import pyengine
from pyengine.expectations import Trial
from pyengine.playing import edition_for
from pyengine.scenario.board import Scenario
from pyengine.solver.play import play_each


@dataclass(frozen=True, eq=False)
class Play:
    scenario: Scenario
    trial: Trial
    watched: bool = False  # played with its timeline

    @classmethod
    def of(cls, scenario, edition=None, watched=False):
        return cls(scenario, Trial(edition_for(scenario, edition), scenario.expect), watched)


def played(plays):
    """A function that gives each play's result, or raises its error."""
    batched = [play for play in plays if not play.watched]
    results = dict(zip(batched, play_each((play.scenario, play.trial.edition) for play in batched), strict=True))

    def result_of(play):
        if play.watched:
            return pyengine.run(play.scenario, play.trial.edition, timeline=True)
        if isinstance(results[play], Exception):
            raise results[play]
        return results[play]

    return result_of
