"""Cases that are played side by side, in the form that the mutation run can replay."""

from collections import defaultdict
from dataclasses import dataclass

from pyengine.expectations import Trial
from pyengine.model.scenario import Scenario
from pyengine.playing import edition_for
from pyengine.solver.calls import solve
from pyengine.solver.game import Game
from pyengine.solver.program import program_of
from pyengine.solver.results import result_of


@dataclass(frozen=True, eq=False)
class Play:
    scenario: Scenario
    trial: Trial
    watched: bool = False  # its result has a timeline
    traced: bool = False  # its result is the finished game, with every step

    @classmethod
    def of(cls, scenario, edition=None, **how):
        return cls(scenario, Trial(edition_for(scenario, edition), scenario.expect), **how)


def game_of(play):
    return Game(play.scenario, watched=getattr(play, "watched", False), traced=getattr(play, "traced", False))


def ending(play, game):
    return game if game.traced else result_of(game, play.trial.edition)


def results_of(plays, program_for=program_of):
    """Each play's result, or its error."""
    results, groups = {}, defaultdict(dict)
    for play in plays:
        game = game_of(play)
        program = program_for(play.trial.edition, game.encoded.has_abilities)
        groups[program.rules][play] = program, game
    for games in groups.values():
        while live := {play: seat for play, seat in games.items() if play not in results}:
            _step(live, results)
    return results


def _step(live, results):
    try:
        answers = iter(solve([(program, board) for program, game in live.values() for board in game.requests()]))
    except Exception as error:
        if len(live) == 1:
            results |= dict.fromkeys(live, error)
        else:
            for play, seat in live.items():
                _step({play: seat}, results)
        return
    for play, (_, game) in live.items():
        try:
            game.advance([next(answers) for _ in game.branches])
            if not game.branches:
                results[play] = ending(play, game)
        except Exception as error:
            results[play] = error


def played(plays):
    """A function that gives each play's result, or raises its error."""
    results = results_of(plays)

    def result(play):
        if isinstance(results[play], Exception):
            raise results[play]
        return results[play]

    return result
