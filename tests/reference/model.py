"""Play a scenario once for every line of choices."""

from contextlib import suppress

from pyengine.model import events as kinds
from tests.reference import declaring, hands, outcome, stack, turns
from tests.reference.events import perform_all
from tests.reference.lines import Line, Rejoined
from tests.reference.opening import set_up
from tests.reference.settling import settle
from tests.reference.state import Forbidden

MOST_BRANCHES = 20_000


class TooManyBranches(Exception):
    pass


def play(scenario):
    """The scenario's outcome tables. The starting board must be a possible one."""
    return play_with_checkpoints(scenario)[0]


def checkpoints_of(scenario):
    return [event for event in scenario.all_events() if isinstance(event, kinds.Checkpoint)]


def play_with_checkpoints(scenario):
    """The tables at the end, and at each of `checkpoints_of(scenario)`: None for one that is never reached.

    Every visit to a checkpoint, on any line of choices, counts among its possibilities.
    """
    outcomes, scripts, visited, played = [], [()], set(), 0
    seen = {id(checkpoint): [] for checkpoint in checkpoints_of(scenario)}
    while scripts:
        if (played := played + 1) > MOST_BRANCHES:
            raise TooManyBranches(scenario.title)
        game = set_up(scenario, Line(scripts.pop(), scripts, visited))
        with suppress(Rejoined):
            _play_line(game)
            outcomes.append(outcome.tables(game))
        for checkpoint, tables in game.sightings:
            seen[id(checkpoint)].append(tables)
    return outcome.merge(outcomes), [outcome.merge(visits) if visits else None for visits in seen.values()]


def _play_line(game):
    settle(game)
    for number, event in enumerate(game.scenario.events):
        game.line.place = number
        game.line.pause(game)
        game.line.place = number, game.turns_begun
        if game.is_over:
            perform_all(game, [event])  # only its checkpoints
        else:
            _play_event(game, event)


def _interrupts_passes(game, event):
    """117.4. A player who has already left takes no action by leaving again."""
    match event:
        case kinds.Leave():
            return not game.left.issuperset(event.players)
        case kinds.Concede() | kinds.Lose():
            return event.player not in game.left
        case kinds.Together():
            return any(_interrupts_passes(game, part) for part in event.events)
    return not isinstance(event, kinds.PassPriority | kinds.Checkpoint)


def _play_event(game, event):
    if _interrupts_passes(game, event):
        game.passes = 0
    match event:
        case kinds.PassPriority():
            turns.pass_priority(game)
        case kinds.Resolve(which="top"):
            stack.resolve_top(game)
        case kinds.Resolve():
            stack.resolve_all(game)
        case kinds.AdvanceTo():
            turns.advance_to(game, event.step)
        case kinds.EndTurn():
            for _ in range(event.times):
                turns.end_turn(game)
        case kinds.EndTurnOf():
            turns.end_turn_of(game, event.player)
        case kinds.Mulligan():
            if game.step != "opening":
                raise Forbidden("the game has begun")
            hands.mulligan(game, event.player)
        case kinds.Attack():
            _declare(game, declaring.attack, event.defenders)
        case kinds.Block():
            _declare(game, declaring.block, event.attackers)
        case _:
            perform_all(game, [event])
            settle(game)


def _declare(game, declare, creatures):
    turns.advance_to(game, "combat")
    if not game.is_over:
        declare(game, creatures)
        settle(game)
