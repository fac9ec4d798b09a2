"""A board for each point on which a text and the first differ: a bundled one if that shows it, else a search."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pyengine.analysis.casting import with_real_cards
from pyengine.analysis.compare import compare
from pyengine.analysis.links import ORDER, Link, links
from pyengine.analysis.scope import Scope
from pyengine.analysis.stock import stock_boards
from pyengine.editions.edition import Edition
from pyengine.surveying.report import Point


def worded_links(first: Edition, edition: Edition) -> list[Link]:
    """Those about a sentence or the order of the steps. The rules outside 800.4 are no part of either text."""
    worded = {ORDER, *(provision.name for one in (first, edition) for provision in one.sentences())}
    return [link for link in links(first, edition) if not worded.isdisjoint(sum(link.question.provisions, ()))]


def stock_points(first: Edition, edition: Edition, chain: Sequence[Link]) -> Iterator[Point]:
    shown = stock_boards((first, edition)) if chain else {}
    for question in (link.question for link in chain):
        board = shown.get(question.provisions)
        yield Point(question.clause, question.provisions, "shown" if board else "not_searched", board)


def searched(point: Point, link: Link, editions: tuple[Edition, Edition], scope: Scope, seconds: float) -> Point:
    """The search changes this point alone. Its board is then played under the two texts themselves."""
    comparison = compare(*link.editions, scope=scope, time_limit=seconds)
    for difference in comparison.differences:
        for board in compare(*editions, scenario=difference.scenario).differences:
            if board.provisions == point.provisions:
                cast = with_real_cards(board.scenario, editions, board.results)
                return replace(point, status="shown", board=replace(board, minimal=difference.minimal, real_cards=cast))
    return replace(point, status="harmless" if comparison.verdict == "same_in_scope" else "undecided")
