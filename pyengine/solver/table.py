"""Many games played side by side, so that each call to the solver serves them all."""

from collections import defaultdict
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

_GAMES_IN_PLAY = 500
_FACTS_IN_PLAY = 100_000

Played = Result | InputError | EngineError


@dataclass(slots=True, eq=False)
class PendingResult:
    """Has a result once its game is over."""

    edition: Edition
    result: Played | None = None


class GamesInPlay:
    def __init__(self) -> None:
        self._games: dict[PendingResult, tuple[Game, Program]] = {}
        self._facts = 0

    @property
    def has_room(self) -> bool:
        return len(self._games) < _GAMES_IN_PLAY and self._facts < _FACTS_IN_PLAY

    def start(self, scenario: Scenario, edition: Edition) -> PendingResult:
        one = PendingResult(edition)
        try:
            game = Game(scenario)
            self._games[one] = game, program_of(edition, game.encoded.has_abilities)
            self._facts += len(game.encoded.facts)
        except (InputError, EngineError) as error:
            one.result = error
        return one

    def step(self) -> None:
        """One step of every game."""
        groups = defaultdict(list)
        for one, (_, program) in self._games.items():
            groups[program.family].append(one)
        for pending in groups.values():
            self._step(pending)

    def _step(self, pending: list[PendingResult]) -> None:
        games = [self._games[one] for one in pending]
        try:
            answers = iter(solve([(program, request) for game, program in games for request in game.requests()]))
        except EngineError as error:  # find out whose it is
            if len(pending) == 1:
                self._finish(pending[0], error)
            else:
                self._step(pending[::2])
                self._step(pending[1::2])
            return
        for one, (game, _) in zip(pending, games, strict=True):
            try:
                game.advance(list(islice(answers, len(game.branches))))
                if not game.branches:
                    self._finish(one, result_of(game, one.edition))
            except (InputError, EngineError) as error:
                self._finish(one, error)

    def _finish(self, one: PendingResult, result: Played) -> None:
        one.result = result
        self._facts -= len(self._games.pop(one)[0].encoded.facts)
