"""`run`: from whatever the caller has to a result."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from pyengine.editions.edition import Edition
from pyengine.editions.readings import listed
from pyengine.errors import Fault, InputError
from pyengine.lookup.editions import EditionLike, find_edition
from pyengine.lookup.examples import file_or_example
from pyengine.model.result import Result
from pyengine.model.scenario import Scenario
from pyengine.scenario import load as files
from pyengine.solver.play import play

ScenarioLike: TypeAlias = Scenario | Sequence[Scenario | Mapping[str, Any]] | Mapping[str, Any] | str | PathLike[str]


def load(path: ScenarioLike) -> list[Scenario]:
    """The scenarios in a file or a bundled example, or those whose keys are given as plain data."""
    if isinstance(path, str | PathLike):
        return files.load(file_or_example(path))
    given = [path] if isinstance(path, Mapping) or not isinstance(path, Iterable) else path
    return [one if isinstance(one, Scenario) else files.parse(one) for one in given]


def one_scenario(given: ScenarioLike) -> Scenario:
    found = load(given)
    if len(found) != 1:
        raise InputError(f"one scenario is needed, and there are {len(found)}; pick one from pyengine.load")
    return found[0]


def edition_for(scenario: Scenario, edition: EditionLike | None = None, readings: Iterable[str] = ()) -> Edition:
    """The edition asked for, or else the scenario's own, with the scenario's readings and these."""
    readings = (*scenario.readings, *listed(readings))
    if edition is not None:
        return find_edition(edition, readings)
    return find_edition(named_in(scenario, scenario.edition or "current", "edition"), readings)


def named_in(scenario: Scenario, name: str, key: str) -> Edition:
    """An edition that the scenario names under this key. A path starts from the scenario's folder."""
    try:
        return find_edition(name, beside=Path(scenario.file).parent if scenario.file else None)
    except InputError as error:
        here = scenario.file, scenario.key_lines.get(key)
        raise InputError(fault if fault.file else Fault(fault.message, *here) for fault in error.faults) from None


def run(
    scenario: ScenarioLike,
    edition: EditionLike | None = None,
    *,
    readings: Iterable[str] = (),
    timeline: bool = False,
) -> Result:
    """Play a scenario. With `timeline`, the result also holds the outcome after each event."""
    scenario = one_scenario(scenario)
    return play(scenario, edition_for(scenario, edition, readings), timeline=timeline)
