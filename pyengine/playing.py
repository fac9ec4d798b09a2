"""`run`: from whatever the caller has to a result."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from pyengine.editions.edition import Edition
from pyengine.errors import Fault, InputError
from pyengine.lookup.editions import EditionLike, find_edition
from pyengine.model.result import Result
from pyengine.model.scenario import Scenario
from pyengine.scenario.load import load, parse
from pyengine.solver.play import play

ScenarioLike: TypeAlias = Scenario | Sequence[Scenario] | Mapping[str, Any] | str | PathLike[str]


def one_scenario(given: ScenarioLike) -> Scenario:
    """A scenario, its keys as plain data, or a file or list that holds just one."""
    if isinstance(given, Scenario):
        return given
    if isinstance(given, Mapping):
        return parse(given)
    found = load(given) if isinstance(given, str | PathLike) else given
    if len(found) != 1:
        raise InputError(f"one scenario is needed, and there are {len(found)}; pick one from pyengine.load")
    return found[0]


def edition_for(scenario: Scenario, edition: EditionLike | None = None, readings: Iterable[str] = ()) -> Edition:
    """The edition asked for, or else the scenario's own, with the scenario's readings and these."""
    readings = (*scenario.readings, *readings)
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
