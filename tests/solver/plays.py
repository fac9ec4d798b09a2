"""Cases that are played in batches, in the form that the mutation run can replay."""

from collections import defaultdict
from dataclasses import dataclass

from pyengine.expectations import Trial
from pyengine.playing import edition_for
from pyengine.scenario.board import Scenario
from pyengine.solver.play import play_many


@dataclass(frozen=True, eq=False)
class Play:
    scenario: Scenario
    trial: Trial

    @classmethod
    def of(cls, scenario, edition=None):
        return cls(scenario, Trial(edition_for(scenario, edition), scenario.expect))


def played(plays):
    """A function that gives each play's result, or raises its error."""
    by_edition, results = defaultdict(list), {}
    for play in plays:
        by_edition[play.trial.edition].append(play)

    def result_of(play):
        if play not in results:
            alike = by_edition[play.trial.edition]
            results.update(zip(alike, play_many([p.scenario for p in alike], play.trial.edition), strict=True))
        if isinstance(results[play], Exception):
            raise results[play]
        return results[play]

    return result_of
