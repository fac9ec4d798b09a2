"""A difference as a short story that can be printed: the board, and how it goes under each of two editions."""

from collections.abc import Sequence
from dataclasses import dataclass

from pyengine.analysis.reports import Difference
from pyengine.editions.edition import Edition
from pyengine.language.messages import Language
from pyengine.model.result import Result
from pyengine.render.board import board_lines
from pyengine.render.html.telling import Line, PageNarrator
from pyengine.render.notes import caveat_lines
from pyengine.solver.play import play


@dataclass(frozen=True)
class Ending:
    events: list[tuple[Line | None, list[Line]]]  # each one's heading, and what follows
    caveats: list[str]


@dataclass(frozen=True)
class Story:
    board: list[str]  # as the second edition sees it
    endings: list[Ending]


def story_of(difference: Difference, editions: Sequence[Edition], language: Language) -> Story:
    scenario = difference.scenario
    start = play(scenario, editions[1], timeline=True).timeline[0]

    def ending(result: Result, edition: Edition) -> Ending:
        teller = PageNarrator(result, language, {}, {})
        events = [teller.tell(place, event) for place, event in enumerate(scenario.events, 1)]
        return Ending(events, list(caveat_lines(result, edition, language)))

    return Story(list(board_lines(scenario, start, language)), list(map(ending, difference.results, editions)))
