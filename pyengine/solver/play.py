"""Playing scenarios to their end, one or many at a time."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from pyengine.editions.edition import Edition
from pyengine.editions.lookup import EditionLike, find_edition
from pyengine.errors import EngineError, InputError
from pyengine.result import Result
from pyengine.scenario.board import Scenario
from pyengine.solver.game import Game
from pyengine.solver.program import Program, program_of
from pyengine.solver.results import result_of
from pyengine.solver.stepper import Answer, step_each

BOARDS_PER_CALL = 200
_CHARACTERS_PER_CALL = 2_000_000
_WAITING_PER_BOARD = 8  # finished results held back for a slow one ahead of them, per place in the batch

Failure = InputError | EngineError


def finish(game: Game, program: Program) -> Game:
    while game.branches:
        game.advance(_solve(program, game.requests()))
    return game


def play(scenario: Scenario, edition: Edition, *, timeline: bool = False) -> Result:
    """The scenario's own `edition` and `readings` are the caller's to apply."""
    return result_of(finish(Game(scenario, watched=timeline), program_of(edition)), edition)


@dataclass(slots=True)
class _Seat:
    game: Game | None = None
    result: Result | Failure | None = None


def play_many(
    scenarios: Iterable[Scenario], edition: EditionLike, *, program: Program | None = None
) -> Iterator[Result | Failure]:
    """What `play` gives or raises for each, in order. `program` stands in for the edition's own rules."""
    edition = find_edition(edition)
    program = program or program_of(edition)
    source = iter(scenarios)
    queue: deque[_Seat] = deque()
    live: list[_Seat] = []
    while True:
        room = min(BOARDS_PER_CALL - len(live), BOARDS_PER_CALL * _WAITING_PER_BOARD - len(queue))
        newcomers = [_seated(scenario) for scenario in islice(source, room)]
        queue += newcomers
        if not queue:
            return
        live += newcomers
        _step(live, program, edition)
        live = [seat for seat in live if seat.game]
        while queue and queue[0].result is not None:
            yield queue[0].result
            queue.popleft()


def _seated(scenario: Scenario) -> _Seat:
    try:
        return _Seat(Game(scenario))
    except InputError as error:
        return _Seat(result=error)


def _step(seats: list[_Seat], program: Program, edition: Edition) -> None:
    games = [(seat, seat.game) for seat in seats if seat.game]
    try:
        answers = iter(_solve(program, [request for _, game in games for request in game.requests()]))
    except EngineError as error:  # find out whose it is
        if len(games) == 1:
            games[0][0].game, games[0][0].result = None, error
        else:
            _step([seat for seat, _ in games[::2]], program, edition)
            _step([seat for seat, _ in games[1::2]], program, edition)
        return
    for seat, game in games:
        try:
            game.advance(list(islice(answers, len(game.branches))))
            if not game.branches:
                seat.game, seat.result = None, result_of(game, edition)
        except (InputError, EngineError) as error:
            seat.game, seat.result = None, error


def _solve(program: Program, requests: list[str]) -> list[Answer]:
    answers: list[Answer] = []
    start = size = 0
    for end, request in enumerate(requests, 1):
        size += len(request)
        if end == len(requests) or end - start == 2 * BOARDS_PER_CALL or size > _CHARACTERS_PER_CALL:
            answers += step_each(program, requests[start:end])
            start, size = end, 0
    return answers
