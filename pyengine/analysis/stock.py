"""The bundled stories, which show without a search where two editions disagree."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import yaml

from pyengine.analysis.casting import is_natural
from pyengine.analysis.one_board import differ, on_one_board
from pyengine.analysis.reports import Difference, Story
from pyengine.editions.edition import Edition
from pyengine.model.result import Result
from pyengine.paths import RULES
from pyengine.scenario.load import parse
from pyengine.solver.play import play_each


@cache
def _stories() -> list[tuple[list[str], Story]]:
    """Each with the clauses that it is about."""
    stories = yaml.safe_load_all((RULES / "analysis" / "stock_boards.yaml").read_text("utf-8"))
    return [(story.pop("source").split(), story) for story in stories]


class StockBoards:
    """The stories, or those about one clause, played under these editions."""

    def __init__(self, editions: Sequence[Edition], clause: str | None = None) -> None:
        self._stories = [(about, story, parse(story)) for about, story in _stories() if clause in (None, *about)]
        played = iter(play_each((scenario, edition) for *_, scenario in self._stories for edition in editions))
        self._results = [{edition: next(played) for edition in editions} for _ in self._stories]

    def shown(self, first: Edition, edition: Edition) -> dict[tuple[tuple[str, ...], ...], Difference]:
        """By the provisions of each point, the story that shows it best.

        That is one about its clause, with real cards, and with the fewest other differences.
        """
        found: list[tuple[tuple[bool, bool, int], Difference]] = []
        for (about, story, scenario), results in zip(self._stories, self._results, strict=True):
            one, other = results[first], results[edition]
            if isinstance(one, Result) and isinstance(other, Result) and differ(one, other):
                boards = on_one_board(scenario, (first, edition)).differences
                real = story if is_natural(story) else None
                found += (((b.clause not in about, not real, len(boards)), replace(b, real_cards=real)) for b in boards)
        return {board.provisions: board for _, board in sorted(found, key=lambda ranked: ranked[0])[::-1]}
