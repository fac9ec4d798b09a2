"""Many games played side by side, so that each call to the solver serves them all."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from pyengine.editions.edition import Edition
from pyengine.errors import EngineError, InputError
from pyengine.model.result import Result
from pyengine.model.scenario import Scenario
from pyengine.solver.calls import solve
from pyengine.solver.game import Game
from pyengine.solver.program import Program, program_of
from pyengine.solver.results import result_of
from pyengine.solver.stepper import Answer

_GAMES_IN_PLAY = 500
_FACTS_IN_PLAY = 100_000

Failure = InputError | EngineError


@dataclass(slots=True, eq=False)
class Seat:
    """Has a result once its game is over."""

    edition: Edition
    result: Result | Failure | None = None


class Table:
    def __init__(self) -> None:
        self._games: dict[Seat, tuple[Game, Program]] = {}
        self._facts = 0

    @property
    def has_room(self) -> bool:
        return len(self._games) < _GAMES_IN_PLAY and self._facts < _FACTS_IN_PLAY

    def seat(self, scenario: Scenario, edition: Edition, program: Program | None = None) -> Seat:
        seat = Seat(edition)
        try:
            game = Game(scenario)
            self._games[seat] = game, program or program_of(edition)
            self._facts += len(game.encoded.facts)
        except (InputError, EngineError) as error:
            seat.result = error
        return seat

    def step(self) -> None:
        """One step of every game."""
        groups = defaultdict(list)
        for seat, (_, program) in self._games.items():
            groups[program.family].append(seat)
        for seats in groups.values():
            self._step(seats)

    def _step(self, seats: list[Seat]) -> None:
        games = [self._games[seat] for seat in seats]
        try:
            answers = iter(solve([(program, request) for game, program in games for request in game.requests()]))
        except EngineError as error:  # find out whose it is
            if len(seats) == 1:
                self._finish(seats[0], error)
            else:
                self._step(seats[::2])
                self._step(seats[1::2])
            return
        for seat, (game, _) in zip(seats, games, strict=True):
            self._advance(seat, game, answers)

    def _advance(self, seat: Seat, game: Game, answers: Iterator[Answer]) -> None:
        try:
            game.advance(list(islice(answers, len(game.branches))))
            if not game.branches:
                self._finish(seat, result_of(game, seat.edition))
        except (InputError, EngineError) as error:
            self._finish(seat, error)

    def _finish(self, seat: Seat, result: Result | Failure) -> None:
        seat.result = result
        self._facts -= len(self._games.pop(seat)[0].encoded.facts)
