"""Witnesses go through the ordinary engine before anybody sees them."""

from collections.abc import Iterable, Sequence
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
from pyengine.solver.table import Played


def results_under(scenario: Scenario, editions: Iterable[Edition]) -> list[Result | InputError]:
    return results_of_each([(scenario, tuple(editions))])[0]


def results_of_each(plays: Iterable[tuple[Scenario, Sequence[Edition]]]) -> list[list[Result | InputError]]:
    plays = list(plays)
    played = play_each((scenario, edition) for scenario, editions in plays for edition in editions)
    return [[_unless_broken(next(played)) for _ in editions] for _, editions in plays]


def _unless_broken(played: Played) -> Result | InputError:
    if isinstance(played, EngineError):
        raise played
    return played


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
