"""The slow way: put the mutant in its rule's place, and let the engine play."""

from functools import lru_cache

from pyengine.solver.program import Program, program_of
from tests.solver.plays import results_of


def plain_results(mutant, plays):
    return results_of(plays, lambda *wanted: _mutated(mutant, program_of(*wanted)))


@lru_cache(maxsize=128)
def _mutated(mutant, program):
    return Program(
        tuple(filter(None, (mutant.replacement if rule is mutant.rule else rule for rule in program.rules))),
        program.facts,
    )
