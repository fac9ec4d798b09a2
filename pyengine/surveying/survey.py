"""Puts a survey together, and shares out its time."""

from collections.abc import Iterator
from dataclasses import replace

from pyengine.analysis.audit import audit, plain_findings
from pyengine.analysis.links import Link
from pyengine.analysis.scope import TIME_LIMIT, Scope
from pyengine.editions.edition import Edition
from pyengine.lookup.editions import EditionLike
from pyengine.solver.session import Deadline
from pyengine.surveying.boards import searched, stock_points, worded_links
from pyengine.surveying.report import Point, Survey, SurveyedText, SurveyRow
from pyengine.surveying.rows import rows_of
from pyengine.surveying.texts import surveyed

_SHORTEST = 10.0  # seconds; with less, a search would spend them all on setting out
_FOR_BOARDS = 0.6  # of the time; the audits have the rest


def survey(
    *texts: EditionLike, search: bool = True, scope: Scope | None = None, time_limit: float = TIME_LIMIT
) -> Survey:
    """Rule texts or editions, each against the first. The time limit is in seconds, for all the searches together.

    Without `search`, the boards are bundled ones, and the faults come from a text's own examples and clauses.
    """
    columns = surveyed(texts)
    first = columns[0].edition
    chains = {text.edition: worded_links(first, text.edition) for text in columns if first and text.edition}
    points = {edition: list(stock_points(first, edition, chain)) for edition, chain in chains.items() if first}
    scope, deadline = scope or Scope(), Deadline(time_limit if search else 0)
    if first:
        _search(points, chains, first, scope, deadline.share(_FOR_BOARDS))
    rows = tuple(_with_points(row, columns, points) for row in rows_of(columns))
    return Survey(tuple(_audited(columns, scope, deadline)), rows, scope if search else None)


def _turn(deadline: Deadline, waiting: int) -> float:
    """An equal share of what is left, or none if the time is up."""
    return min(deadline.left, max(_SHORTEST, deadline.left / waiting))


def _search(
    points: dict[Edition, list[Point]],
    chains: dict[Edition, list[Link]],
    first: Edition,
    scope: Scope,
    deadline: Deadline,
) -> None:
    waiting = [(edition, n) for edition, its in points.items() for n, point in enumerate(its) if not point.board]
    for done, (edition, n) in enumerate(waiting):
        if (seconds := _turn(deadline, len(waiting) - done)) > 0:
            points[edition][n] = searched(points[edition][n], chains[edition][n], (first, edition), scope, seconds)


def _audited(columns: list[SurveyedText], scope: Scope, deadline: Deadline) -> Iterator[SurveyedText]:
    for done, text in enumerate(columns):
        if text.edition is None:
            yield text
        elif (seconds := _turn(deadline, len(columns) - done)) > 0:
            found = audit(text.edition, scope=scope, time_limit=seconds)
            yield replace(text, findings=found.findings, audited="partly" if found.undecided else "whole")
        else:
            yield replace(text, findings=tuple(plain_findings(text.edition)), audited="not_searched")


def _with_points(row: SurveyRow, columns: list[SurveyedText], points: dict[Edition, list[Point]]) -> SurveyRow:
    found = (points.get(text.edition, []) if text.edition else [] for text in columns)
    cells = (
        replace(cell, points=tuple(point for point in its if point.clause == row.clause))
        for cell, its in zip(row.cells, found, strict=True)
    )
    return replace(row, cells=tuple(cells))
