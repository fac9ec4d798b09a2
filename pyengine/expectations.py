"""Holding a result against what its scenario expects."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pyengine.editions.edition import Edition
from pyengine.editions.readings import listed
from pyengine.lookup.editions import EditionLike, find_edition
from pyengine.model.outcome import Entry, Expectation, Outcome
from pyengine.model.result import Mismatch, Result
from pyengine.model.scenario import Scenario
from pyengine.playing import edition_for, named_in


@dataclass(frozen=True)
class Trial:
    """One play of a scenario, and what it must end in. Checkpoints count under every edition."""

    edition: Edition
    expectation: Expectation | None


def trials(scenario: Scenario, editions: Iterable[EditionLike] = (), readings: Iterable[str] = ()) -> list[Trial]:
    """Under the editions given, each with its own block if it has one; or else under all that the scenario names."""
    readings = listed(readings)
    blocks = [(named_in(scenario, name, "expect_under"), block) for name, block in scenario.expect_under.items()]
    chosen = [find_edition(edition) for edition in editions]
    if not chosen:
        own = named_in(scenario, scenario.edition or "current", "edition")
        plays_own = (scenario.expect is not None or not blocks) and all(own != edition for edition, _ in blocks)
        plays = [*([(own, scenario.expect)] if plays_own else []), *blocks]
    else:
        plays = [(e, next((block for named, block in blocks if _same(named, e)), scenario.expect)) for e in chosen]
    return [Trial(edition_for(scenario, edition, readings), expectation) for edition, expectation in plays]


def mismatches(result: Result, expectation: Expectation | None) -> list[Mismatch]:
    """Those at its checkpoints, then those at the end."""
    found: list[Mismatch] = []
    for point in result.checkpoints:
        if point.outcome is None:
            found.append(Mismatch("checkpoint", "", "reached", "never reached", point.expect.line))
        else:  # gaps belong to an edition, so a checkpoint is held to them only if it lists some
            found += _differences(point.outcome, point.gaps if point.expect.gaps else (), point.expect)
    if expectation is not None:
        found += _differences(result.outcome, result.gaps, expectation)
    return found


def _same(one: Edition, other: Edition) -> bool:
    return (one.name, one.sources) == (other.name, other.sources)


def _differences(outcome: Outcome, gaps: tuple[str, ...], expectation: Expectation) -> Iterator[Mismatch]:
    for table, entries in expectation.tables.items():
        for name, expected in entries.items():
            found = outcome[table].get(name, "none")
            if _possibilities(found) != _possibilities(expected):
                yield Mismatch(table, name, expected, found, expectation.line)
    if set(gaps) != set(expectation.gaps):
        yield Mismatch("gaps", "", list(expectation.gaps), list(gaps), expectation.line)


def _possibilities(entry: Entry) -> set[str]:
    return set(map(str, entry if isinstance(entry, list) else [entry]))
