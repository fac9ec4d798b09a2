"""Playing a scenario with some of the players' open choices settled."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from pyengine.editions.edition import Edition
from pyengine.model.outcome import Value
from pyengine.model.result import Result
from pyengine.model.scenario import Scenario
from pyengine.solver.calls import solve
from pyengine.solver.game import Branch, Game, Path
from pyengine.solver.program import program_of
from pyengine.solver.results import branch_of, result_of


class Choice(NamedTuple):
    event: int  # the place of the event that was played last
    kind: str
    subject: str
    earlier: int  # how often the same choice was made on the way


def play_picking(
    scenario: Scenario, edition: Edition, picks: Mapping[Choice, str]
) -> tuple[Result, dict[Choice, list[Value]]]:
    """The result with its timeline, and the options of each choice met. A pick that is no option is ignored."""
    game, program = Game(scenario, watched=True), program_of(edition)
    offered: dict[Choice, list[Value]] = {}
    while game.branches:
        game.advance(solve([(program, request) for request in game.requests()]))
        dropped: set[int] = set()
        for (_, choice), fork in _forks(game).items():
            options = [option for option, _ in fork]
            offered[choice] = list(dict.fromkeys((*offered.get(choice, ()), *options)))
            if choice in picks and picks[choice] in map(str, options):
                dropped.update(id(branch) for option, branch in fork if str(option) != picks[choice])
        game.branches = [branch for branch in game.branches if id(branch) not in dropped]
    return result_of(game, edition), offered


def _forks(game: Game) -> dict[tuple[Path, Choice], list[tuple[Value, Branch]]]:
    """The branches that have just parted, by where they parted."""
    found = defaultdict(list)
    for branch in game.branches:
        if branch.chosen and branch.chosen[-1:] == branch.path[-1:]:
            *before, (kind, subject, option) = branch_of(game.encoded, branch.path)
            choice = Choice(branch.place, kind, subject, sum(made[:2] == (kind, subject) for made in before))
            found[branch.path[:-1], choice].append((option, branch))
    return dict(found)
