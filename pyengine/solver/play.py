"""Playing scenarios to their end, one or many at a time."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import repeat

from pyengine.editions.edition import Edition
from pyengine.lookup.editions import EditionLike, find_edition
from pyengine.model.result import Result
from pyengine.model.scenario import Scenario
from pyengine.progress import tell
from pyengine.solver.calls import solve
from pyengine.solver.game import Game
from pyengine.solver.program import Program, program_of
from pyengine.solver.results import result_of
from pyengine.solver.table import GamesInPlay, PendingResult, Played

_WAITING = 4_000  # finished results held back for a slow one ahead of them


def finish(game: Game, program: Program) -> Game:
    while game.branches:
        events, branches = game.encoded.scenario.events, game.branches
        tell("playing", event=max(branch.place for branch in branches), events=len(events), count=len(branches))
        game.advance(solve([(program, request) for request in game.requests()]))
    return game


def play(scenario: Scenario, edition: Edition, *, timeline: bool = False) -> Result:
    """The scenario's own `edition` and `readings` are the caller's to apply."""
    game = Game(scenario, watched=timeline)
    return result_of(finish(game, program_of(edition, game.encoded.has_abilities, shortcuts=True)), edition)


def play_many(scenarios: Iterable[Scenario], edition: EditionLike) -> Iterator[Played]:
    """What `play` gives or raises for each, in order."""
    return play_each(zip(scenarios, repeat(find_edition(edition))))


def play_each(plays: Iterable[tuple[Scenario, Edition]], shortcuts: bool = True) -> Iterator[Played]:
    """As `play_many`, with an edition for each scenario. Different editions share their calls to the solver.

    Without `shortcuts` every branch is followed, which tests hold them against.
    """
    source, table = iter(plays), GamesInPlay(shortcuts)
    queue: deque[PendingResult] = deque()
    while True:
        while table.has_room and len(queue) < _WAITING and (newcomer := next(source, None)):
            queue.append(table.start(*newcomer))
        if not queue:
            return
        tell("busy")
        table.step()
        while queue and queue[0].result is not None:
            yield queue[0].result
            queue.popleft()
