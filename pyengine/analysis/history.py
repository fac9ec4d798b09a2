"""`history`: what each official revision did."""

from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import pairwise

from pyengine.analysis.compare import compare
from pyengine.analysis.replay import contrasts, results_under
from pyengine.analysis.reports import Comparison, Period, ScenarioHistory
from pyengine.analysis.scope import TIME_LIMIT, Scope
from pyengine.editions.bundled import official
from pyengine.model.result import Result
from pyengine.playing import ScenarioLike, edition_for, one_scenario
from pyengine.progress import tell
from pyengine.solver.cores import side_by_side


def revisions(*, scope: Scope | None = None, time_limit: float = TIME_LIMIT) -> Iterator[Comparison]:
    """Each official wording against the one before. The time limit is for each."""
    return (compare(*pair, scope=scope, time_limit=time_limit) for pair in pairwise(official()))


def every_revision(scope: Scope, time_limit: float) -> Generator[Comparison, None, None]:
    """As `revisions`, on all cores. It works ahead of its reader, who must close it."""
    pairs = list(pairwise(official()))
    with closing(side_by_side(lambda pair: compare(*pair, scope=scope, time_limit=time_limit), pairs)) as found:
        for count in range(len(pairs)):
            tell("searching", count=count, total=len(pairs))
            yield next(found)


def history(scenario: ScenarioLike) -> ScenarioHistory:
    """When this scenario's answer changed."""
    scenario = one_scenario(scenario)
    editions = tuple(edition_for(scenario, edition) for edition in official())
    played = results_under(scenario, editions)
    if not isinstance(played[-1], Result) and not any(isinstance(result, Result) for result in played):
        raise played[-1]
    periods: list[Period] = []
    for edition, attempt in zip(editions, played, strict=True):
        result = attempt if isinstance(attempt, Result) else None
        before = periods[-1].result if periods else None
        changed = contrasts(before.outcome, result.outcome) if before and result else ()
        if periods and not changed and (before and before.gaps) == (result and result.gaps):
            if before and result:  # a rule that was replaced during the period's last wording
                late = (one for one in result.cautions if one.kind == "older_rule" and one not in before.cautions)
                before = replace(before, cautions=(*before.cautions, *late))
            periods[-1] = Period((*periods[-1].editions, edition.name), before, periods[-1].contrasts)
        else:
            periods.append(Period((edition.name,), result, changed))
    return ScenarioHistory(scenario, tuple(periods), editions)
