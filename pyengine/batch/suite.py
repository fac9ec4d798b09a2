"""A conformance suite: seeded random scenarios, each expecting the whole outcome that the engine gives it."""

import os
from collections.abc import Generator, Iterable
from dataclasses import dataclass, replace
from typing import Any

from pyengine.batch.job import Case
from pyengine.batch.run import Workers, run
from pyengine.editions.bundled import bundled
from pyengine.editions.edition import Edition
from pyengine.editions.readings import listed
from pyengine.errors import Fault, InputError
from pyengine.generate.story import EVENTS, OBJECTS, Size, stories, story
from pyengine.lookup.editions import find_edition
from pyengine.model.outcome import Expectation
from pyengine.model.result import Result
from pyengine.model.scenario import Scenario
from pyengine.scenario.dump import dump
from pyengine.solver.program import program_of
from pyengine.solver.table import Played


def suite(
    count: int,
    seed: int,
    edition: str = "current",
    *,
    readings: Iterable[str] = (),
    players: Size | None = None,
    objects: Size = OBJECTS,
    events: Size = EVENTS,
    variant: str | None = None,
    workers: Workers | None = None,
) -> Generator[dict[str, Any] | Fault, None, None]:
    """Each scenario as plain data, in order; or a fault in place of one that could not be played."""
    if count < 1:
        raise InputError(f"the count must be at least 1, not {count}")
    stories(seed, 0, players=players, objects=objects, events=events, variant=variant)  # refuses impossible sizes
    readings = listed(readings)
    plain = find_edition(edition)
    program_of(plain)
    path = os.path.abspath(os.path.expanduser(edition))
    name = plain.name if bundled().get(plain.name) == plain else path if os.path.isfile(path) else edition
    job = _Generating(seed, find_edition(plain, readings), name, readings, players, objects, events, variant)
    return run(job, range(count), workers or Workers())


@dataclass(frozen=True)
class _Generating:
    seed: int
    edition: Edition
    name: str  # by which a scenario file finds the edition
    readings: tuple[str, ...]
    players: Size | None
    objects: Size
    events: Size
    variant: str | None

    def open(self, item: int) -> Case[dict[str, Any] | Fault]:
        scenario = story(
            self.seed, item, players=self.players, objects=self.objects, events=self.events, variant=self.variant
        )
        return Case([(scenario, self.edition)], lambda played: self._answered(item, scenario, played[0]))

    def lost(self, item: int, reason: str) -> Fault:
        return Fault(f"story {item} of seed {self.seed} is left out: {reason}")

    def _answered(self, item: int, scenario: Scenario, played: Played) -> dict[str, Any] | Fault:
        if not isinstance(played, Result):
            return self.lost(item, str(played))
        expect = Expectation({table: rows for table, rows in played.outcome.items() if rows}, played.gaps)
        return dump(replace(scenario, edition=self.name, readings=self.readings, expect=expect))
