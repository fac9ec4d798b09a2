"""Witnesses go through the ordinary engine before anybody sees them."""

from collections.abc import Iterable
from dataclasses import replace

from pyengine.analysis.decode import Names, decode
from pyengine.analysis.reports import Contrast
from pyengine.editions.bundled import bundled
from pyengine.editions.edition import Edition
from pyengine.errors import EngineError, InputError
from pyengine.model.outcome import Outcome
from pyengine.model.result import Result
from pyengine.model.scenario import Scenario
from pyengine.solver.play import play_each
from pyengine.solver.session import Model


def results_under(scenario: Scenario, editions: Iterable[Edition]) -> list[Result | InputError]:
    found = list(play_each((scenario, edition) for edition in editions))
    for result in found:
        if isinstance(result, EngineError):
            raise result
    return [result for result in found if not isinstance(result, EngineError)]


def replayed(model: Model, *editions: Edition, names: Names | None = None) -> tuple[Scenario, list[Result]] | None:
    """The model's scenario and its result under each edition, unless one of them refuses it."""
    try:
        scenario = decode(model, names)
    except InputError:
        return None
    results = [result for result in results_under(scenario, editions) if isinstance(result, Result)]
    return (scenario, results) if len(results) == len(editions) else None


def under(scenario: Scenario, edition: Edition) -> Scenario:
    """A scenario that names its edition, where that is a bundled one, so that it replays as it stands."""
    return replace(scenario, edition=edition.name) if bundled().get(edition.name) == edition else scenario


def contrasts(one: Outcome, other: Outcome) -> tuple[Contrast, ...]:
    entries = ((table, name) for table in one for name in {**one[table], **other[table]})
    pairs = ((table, name, (one[table].get(name, "none"), other[table].get(name, "none"))) for table, name in entries)
    return tuple(Contrast(*pair) for pair in pairs if repr(pair[2][0]) != repr(pair[2][1]))  # True is not 1
