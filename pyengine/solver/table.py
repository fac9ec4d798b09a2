"""Many games played side by side, so that each call to the solver serves them all.

The editions under which one scenario is played go through it as one party, until a step gives them different answers.
Parties that come to the same state, at whatever time, share what is known about it.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count, filterfalse

from pyengine.editions.edition import Edition
from pyengine.errors import EngineError, InputError
from pyengine.model.result import Result
from pyengine.model.scenario import Scenario
from pyengine.solver.calls import solve
from pyengine.solver.game import Game
from pyengine.solver.program import program_of
from pyengine.solver.results import results_of
from pyengine.solver.rewriting import Rewritten
from pyengine.solver.sharing import Editions, taken_readings
from pyengine.solver.stepper import Answer

_GAMES_IN_PLAY = 500
_FACTS_IN_PLAY = 100_000
_WORTH_SHARING = 6  # boards that it might save in a call; each further call costs as much as these

Played = Result | InputError | EngineError


@dataclass(slots=True, eq=False)
class PendingResult:
    """Has a result once its game is over."""

    edition: Edition
    result: Played | None = None


@dataclass(slots=True, eq=False)
class _Position:
    """A state of one scenario. Each number but the first is a set of editions."""

    request: str
    number: int  # its seating's
    unanswered: list[int]  # in parts, each likely to have one answer
    answers: list[tuple[int, Answer]] = field(default_factory=list)
    answered: int = 0

    def learn(self, editions: int, answer: Answer) -> None:
        self.answered |= editions
        self.unanswered = [rest for part in self.unanswered if (rest := part & ~editions)]
        for place, (others, known) in enumerate(self.answers):
            if _atoms(known) == _atoms(answer):
                self.answers[place] = others | editions, known
                return
        self.answers.append((editions, answer))


@dataclass(slots=True, eq=False)
class _Seating:
    """One scenario, under editions that have the same rules."""

    number: int  # that no other in play has
    size: int
    pending: dict[PendingResult, int] = field(default_factory=dict)  # each with its edition's bit
    editions: int = 0  # that are still playing
    positions: dict[str, _Position] = field(default_factory=dict)


@dataclass(slots=True, eq=False)
class _Party:
    seating: _Seating
    game: Game
    editions: int = 0
    positions: list[_Position] = field(default_factory=list)  # of its branches


class GamesInPlay:
    def __init__(self, shortcuts: bool = True) -> None:
        self._shortcuts = shortcuts
        self._editions: dict[Rewritten, Editions] = {}
        self._parties: dict[Editions, list[_Party]] = defaultdict(list)
        self._fresh: Game | None = None  # of the latest scenario, until the next step
        self._newest: dict[Editions, _Party] = {}  # its parties, which further editions may join
        self._numbers: set[int] = set()  # of the seatings
        self._facts = 0

    @property
    def has_room(self) -> bool:
        return len(self._numbers) < _GAMES_IN_PLAY and self._facts < _FACTS_IN_PLAY

    def start(self, scenario: Scenario, edition: Edition) -> PendingResult:
        """Editions share a play if they are given with the very same scenario, one after another."""
        one = PendingResult(edition)
        try:
            if self._fresh is None or self._fresh.encoded.scenario is not scenario:
                self._fresh, self._newest = Game(scenario), {}
            program = program_of(edition, self._fresh.encoded.has_abilities, shortcuts=self._shortcuts)
            editions = self._editions.setdefault(program.family, Editions(program.family))
            if (party := self._newest.get(editions)) is None:
                party = self._newest[editions] = _Party(self._seat(self._fresh), self._fresh.copy())
                self._parties[editions].append(party)
        except (InputError, EngineError) as error:
            one.result = error
        else:
            party.seating.pending[one] = editions.bit(program)
            party.seating.editions = party.editions = party.editions | editions.bit(program)
        return one

    def _seat(self, game: Game) -> _Seating:
        seating = _Seating(next(filterfalse(self._numbers.__contains__, count())), len(game.encoded.facts))
        self._numbers.add(seating.number)
        self._facts += seating.size
        return seating

    def step(self) -> None:
        """One call for each family of rules. Every game goes as far as its answers allow."""
        self._fresh = None
        for editions, parties in self._parties.items():
            self._parties[editions] = self._step(editions, parties) if parties else []

    def _step(self, editions: Editions, parties: list[_Party], probed: bool = True) -> list[_Party]:
        try:
            _ask(editions, parties, probed)
        except EngineError as error:  # find out whose it is
            if len(parties) == 1:
                parties = _split(parties[0], _bits(parties[0].editions))
            if len(parties) == 1 and not probed:
                self._finish(parties[0], error)
                return []
            halves = filter(None, (parties[::2], parties[1::2]))
            return [party for half in halves for party in self._step(editions, half, probed and len(parties) > 1)]
        waiting, going = [], parties[::-1]
        while going:
            party = going.pop()
            if any(party.editions & ~position.answered for position in _positions(party)):
                waiting.append(party)
            else:
                going += filter(self._advance, _split(party, _agreeing(party)))
        return waiting

    def _advance(self, party: _Party) -> bool:
        """Whether it plays on."""
        game, seating = party.game, party.seating
        answers = [next(a for editions, a in one.answers if editions & party.editions) for one in party.positions]
        party.positions = []
        if seating.editions.bit_count() == 1:
            seating.positions.clear()
        try:
            game.advance(answers)
        except (InputError, EngineError) as error:
            self._finish(party, error)
            return False
        if not game.branches:
            self._finish(party, None)
        return bool(game.branches)

    def _finish(self, party: _Party, error: InputError | EngineError | None) -> None:
        seating = party.seating
        pending = [one for one, bit in seating.pending.items() if bit & party.editions]
        results: Iterable[Played]
        try:
            results = [error] * len(pending) if error else results_of(party.game, [one.edition for one in pending])
        except EngineError as failure:
            results = [failure] * len(pending)
        for one, result in zip(pending, results, strict=True):
            one.result = result
        seating.editions &= ~party.editions
        if not seating.editions:
            self._numbers.remove(seating.number)
            self._facts -= seating.size


def _positions(party: _Party) -> list[_Position]:
    if not party.positions:
        seating = party.seating
        fresh = (_Position(request, seating.number, [seating.editions]) for request in party.game.requests())
        party.positions = [seating.positions.setdefault(position.request, position) for position in fresh]
    return party.positions


def _ask(editions: Editions, parties: list[_Party], probed: bool) -> None:
    """Solves each position that is waited for, under one edition of each part of those that wait."""
    wanted: dict[_Position, int] = defaultdict(int)
    everybody = 0
    for party in parties:
        everybody |= party.seating.editions
        for position in _positions(party):
            wanted[position] |= party.editions & ~position.answered
    asked = [(one, some) for one, waiting in wanted.items() for part in one.unanswered if (some := part & waiting)]
    probed = probed and sum(some.bit_count() - 1 for _, some in asked) >= _WORTH_SHARING and editions.can_share
    if not probed:
        asked = [(position, bit) for position, some in asked for bit in _bits(some)]
    requests = [(editions.first(some, probed), position.request) for position, some in asked]
    numbers = [position.number for position, _ in asked]
    answers = solve(requests, editions.probe_facts(everybody) if probed else (), numbers)
    for (position, some), answer in zip(asked, answers, strict=True):
        own = some & -some
        if probed and (unanswered := sum(position.unanswered)) != own:
            parts = editions.parted((unanswered | own) & everybody, taken_readings(answer))
            position.unanswered = [piece for one in position.unanswered for part in parts if (piece := one & part)]
            own = next(part for part in parts if part & own)
        taken_readings(answer)
        position.learn(own & ~position.answered, answer)


def _agreeing(party: _Party) -> list[int]:
    parts = [party.editions]
    for position in party.positions:
        parts = [piece for part in parts for editions, _ in position.answers if (piece := part & editions)]
    return parts


def _split(party: _Party, parts: list[int]) -> list[_Party]:
    games = [party.game, *(party.game.copy() for _ in parts[1:])]
    return [_Party(party.seating, game, part, party.positions) for game, part in zip(games, parts, strict=True)]


def _bits(editions: int) -> list[int]:
    return [1 << place for place in range(editions.bit_length()) if editions >> place & 1]


def _atoms(answer: Answer) -> dict[str, set[tuple[object, ...]]]:
    return {name: set(atoms) for name, atoms in answer.items() if atoms}
