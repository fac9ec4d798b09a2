"""Where two editions disagree on a scenario that is given."""

from collections.abc import Sequence

from pyengine.analysis.links import Link, links, whole
from pyengine.analysis.replay import contrasts, results_of_each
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
    (comparison,) = on_each_board([scenario], given)
    if isinstance(comparison, InputError):
        raise comparison
    return comparison


def on_each_board(scenarios: Sequence[Scenario], given: Pair) -> list[Comparison | InputError]:
    """What `on_one_board` gives or raises for each. They are played side by side."""
    pairs = [(edition_for(scenario, given[0]), edition_for(scenario, given[1])) for scenario in scenarios]
    chains = {pair: links(*pair) for pair in set(pairs)}
    ways = [(*pair, *(edition for link in chains[pair] for edition in link.editions)) for pair in pairs]
    played = results_of_each(zip(scenarios, ways, strict=True))
    return [_compared(*one, chains[one[1]]) for one in zip(scenarios, pairs, played, strict=True)]


def _compared(
    scenario: Scenario, editions: Pair, played: Sequence[Result | InputError], chain: Sequence[Link]
) -> Comparison | InputError:
    first, second, *rest = played
    if isinstance(first, InputError):
        return first
    if isinstance(second, InputError):
        return second
    results = first, second
    found = [difference_in(link.question, scenario, results, rest[2 * i : 2 * i + 2]) for i, link in enumerate(chain)]
    if not any(found):  # the board is impossible half-way, so no single point can be blamed
        found = [difference_in(whole(*editions).question, scenario, results, results)]
    return Comparison((editions[0].name, editions[1].name), None, tuple(filter(None, found)), sources=editions)
