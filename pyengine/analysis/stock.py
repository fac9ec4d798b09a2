"""The bundled stories, which show without a search where two editions disagree."""

from dataclasses import replace
from functools import cache

import yaml

from pyengine.analysis.casting import is_natural
from pyengine.analysis.one_board import Pair, on_each_board
from pyengine.analysis.reports import Comparison, Difference, Story
from pyengine.paths import RULES
from pyengine.scenario.load import parse


@cache
def _stories() -> list[tuple[list[str], Story]]:
    """Each with the clauses that it is about."""
    stories = yaml.safe_load_all((RULES / "analysis" / "stock_boards.yaml").read_text("utf-8"))
    return [(story.pop("source").split(), story) for story in stories]


def stock_boards(editions: Pair, clause: str | None = None) -> dict[tuple[tuple[str, ...], ...], Difference]:
    """By the provisions of each point, the story that shows it best, of all or of those about one clause.

    That is one about the point's clause, with real cards, and with the fewest other differences.
    """
    stories = [(about, story) for about, story in _stories() if clause in (None, *about)]
    comparisons = on_each_board([parse(story) for _, story in stories], editions)
    found: list[tuple[tuple[bool, bool, int], Difference]] = []
    for (about, story), comparison in zip(stories, comparisons, strict=True):
        boards = comparison.differences if isinstance(comparison, Comparison) else ()
        real = story if is_natural(story) else None
        found += (((b.clause not in about, not real, len(boards)), replace(b, real_cards=real)) for b in boards)
    return {board.provisions: board for _, board in sorted(found, key=lambda ranked: ranked[0])[::-1]}
