"""A board for each point on which a text and the first differ: a bundled one if that shows it, else a search."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pyengine.analysis.compare import compare
from pyengine.analysis.links import ORDER, Link, links
from pyengine.analysis.reports import Difference
from pyengine.analysis.scope import Scope
from pyengine.editions.edition import Edition
from pyengine.model.result import Result
from pyengine.paths import RULES
from pyengine.scenario.load import load
from pyengine.solver.play import play_each
from pyengine.surveying.report import Point


def worded_links(first: Edition, edition: Edition) -> list[Link]:
    """Those about a sentence or the order of the steps. The rules outside 800.4 are no part of either text."""
    worded = {ORDER, *(provision.name for one in (first, edition) for provision in one.sentences())}
    return [link for link in links(first, edition) if not worded.isdisjoint(sum(link.question.provisions, ()))]


class StockBoards:
    """The bundled boards, played under every edition of a survey."""

    def __init__(self, editions: Sequence[Edition]) -> None:
        self.scenarios = load(RULES / "analysis" / "stock_boards.yaml")
        played = iter(play_each((scenario, edition) for scenario in self.scenarios for edition in editions))
        self._results = [{edition: next(played) for edition in editions} for _ in self.scenarios]

    def shown(self, first: Edition, edition: Edition) -> dict[tuple[tuple[str, ...], ...], Difference]:
        """By the provisions of each point, the board that shows it with the fewest other differences."""
        found: list[tuple[Difference, ...]] = []
        for scenario, results in zip(self.scenarios, self._results, strict=True):
            one, other = results[first], results[edition]
            if isinstance(one, Result) and isinstance(other, Result):
                is_alike = (one.outcome, one.gaps) == (other.outcome, other.gaps)
                found += [] if is_alike else [compare(first, edition, scenario=scenario).differences]
        return {board.provisions: board for boards in sorted(found, key=len)[::-1] for board in boards}

    def points(self, first: Edition, edition: Edition, chain: Sequence[Link]) -> Iterator[Point]:
        shown = self.shown(first, edition)
        for question in (link.question for link in chain):
            board = shown.get(question.provisions)
            yield Point(question.clause, question.provisions, "shown" if board else "not_searched", board)


def searched(point: Point, link: Link, editions: tuple[Edition, Edition], scope: Scope, seconds: float) -> Point:
    """The search changes this point alone. Its board is then played under the two texts themselves."""
    comparison = compare(*link.editions, scope=scope, time_limit=seconds)
    for difference in comparison.differences:
        for board in compare(*editions, scenario=difference.scenario).differences:
            if board.provisions == point.provisions:
                return replace(point, status="shown", board=replace(board, minimal=difference.minimal))
    return replace(point, status="harmless" if comparison.verdict == "same_in_scope" else "undecided")
