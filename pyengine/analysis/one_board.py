"""Where two editions disagree on a scenario that is given."""

from collections.abc import Sequence

from pyengine.analysis.links import links, whole
from pyengine.analysis.replay import contrasts, results_under
from pyengine.analysis.reports import Comparison, Difference, Question
from pyengine.editions.edition import Edition
from pyengine.errors import InputError
from pyengine.model.result import Result
from pyengine.model.scenario import Scenario
from pyengine.playing import edition_for

Pair = tuple[Edition, Edition]


def difference_in(
    question: Question, scenario: Scenario, results: tuple[Result, Result], link: Sequence[Result | InputError]
) -> Difference | None:
    """`link` holds the results just before and just after this one point is changed."""
    before, after = link
    if not (isinstance(before, Result) and isinstance(after, Result) and differ(*results)):
        return None
    if not differ(before, after) and _assumed(before) == _assumed(after):
        return None
    found = contrasts(results[0].outcome, results[1].outcome)
    gap = not found or (before.outcome == after.outcome and results[0].gaps != results[1].gaps)
    return Difference(question.clause, "gap" if gap else "outcome", question.provisions, scenario, results, found, None)


def differ(one: Result, other: Result) -> bool:
    return one.gaps != other.gaps or bool(contrasts(one.outcome, other.outcome))


def _assumed(result: Result) -> set[str]:
    """Finer than its gaps: two sentences of one clause can be missing."""
    return {change.provision for change in result.changes if change.assumed}


def on_one_board(scenario: Scenario, given: Pair) -> Comparison:
    """Each point that changes the result on the way from one edition to the other is a difference."""
    editions = edition_for(scenario, given[0]), edition_for(scenario, given[1])
    chain = links(*editions)
    first, second, *rest = results_under(scenario, (*editions, *(e for link in chain for e in link.editions)))
    results = _accepted(first), _accepted(second)
    found = [difference_in(link.question, scenario, results, rest[2 * i : 2 * i + 2]) for i, link in enumerate(chain)]
    if not any(found):  # the board is impossible half-way, so no single point can be blamed
        found = [difference_in(whole(*editions).question, scenario, results, results)]
    return Comparison((editions[0].name, editions[1].name), None, tuple(filter(None, found)), sources=editions)


def _accepted(result: Result | InputError) -> Result:
    if isinstance(result, InputError):
        raise result
    return result
