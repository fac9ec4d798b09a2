"""Play a scenario once for every line of choices."""

from pyengine.scenario import board
from tests.reference import outcome, stack, turns
from tests.reference.events import perform_all
from tests.reference.opening import set_up
from tests.reference.settling import settle

MOST_BRANCHES = 20_000


class TooManyBranches(Exception):
    pass


def play(scenario):
    """The scenario's outcome tables. The starting board must be a possible one."""
    outcomes, scripts = [], [()]
    while scripts:
        if len(outcomes) == MOST_BRANCHES:
            raise TooManyBranches(scenario.title)
        game = set_up(scenario, _chooser(scripts.pop(), scripts))
        settle(game)
        for event in scenario.events:
            if not game.is_over:
                _play_event(game, event)
        outcomes.append(outcome.tables(game))
    return outcome.merge(outcomes)


def _chooser(script, untried):
    """Follow the script, then take first options, leaving a script in `untried` for each option passed over."""
    taken = []

    def choose(options):
        if len(taken) < len(script):
            taken.append(script[len(taken)])
        else:
            untried.extend((*taken, other) for other in range(1, len(options)))
            taken.append(0)
        return options[taken[-1]]

    return choose


def _interrupts_passes(game, event):
    """117.4. A player who has already left takes no action by leaving again."""
    match event:
        case board.Leave():
            return not game.left.issuperset(event.players)
        case board.Together():
            return any(_interrupts_passes(game, part) for part in event.events)
    return not isinstance(event, board.PassPriority | board.Checkpoint)


def _play_event(game, event):
    if _interrupts_passes(game, event):
        game.passes = 0
    match event:
        case board.PassPriority():
            turns.pass_priority(game)
        case board.Resolve(which="top"):
            stack.resolve_top(game)
        case board.Resolve():
            stack.resolve_all(game)
        case board.AdvanceTo():
            turns.advance_to(game, event.step)
        case board.EndTurn():
            for _ in range(event.times):
                turns.end_turn(game)
        case _:
            perform_all(game, [event])
            settle(game)
