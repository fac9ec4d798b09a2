"""The slow way, to hold the fast one against: put the mutant in its rule's place, and let the engine play."""

from functools import cache

from pyengine.solver.game import Game
from pyengine.solver.play import finish, play_each
from pyengine.solver.program import Program, program_of
from pyengine.solver.results import result_of
from tests.mutation.hunt import CAUGHT
from tests.mutation.suite import name_of


def confirms(baseline, mutant, verdict):
    """A caught mutant must fail a test on the same play, and a survivor must get through every play."""
    caught = verdict.status == CAUGHT
    plays = [play for play in baseline.plays if not caught or name_of(play) == verdict.play]
    return any(baseline.judge.failing(play, result) for play, result in _results(mutant, plays)) == caught


def _results(mutant, plays):
    @cache
    def swapped(rules):
        return tuple(filter(None, (mutant.replacement if rule is mutant.rule else rule for rule in rules)))

    @cache
    def mutated(edition):
        return Program(swapped(program_of(edition).rules), program_of(edition).facts)

    def alone(play):
        game = Game(play.scenario, watched=getattr(play, "watched", False))
        try:
            return result_of(finish(game, mutated(play.trial.edition)), play.trial.edition)
        except Exception as error:
            return error

    singly = [play for play in plays if len(plays) < 4 or getattr(play, "watched", False)]
    yield from zip(singly, map(alone, singly), strict=True)
    batched = [play for play in plays if play not in singly]
    seats = ((play.scenario, play.trial.edition, mutated(play.trial.edition)) for play in batched)
    yield from zip(batched, play_each(seats), strict=True)
