"""What rules/step/ promises of every step. No result shows it, but large boards and merging branches depend on it."""

from dataclasses import replace

import pytest

from pyengine.model.events import Checkpoint
from tests.solver.plays import played
from tests.solver.test_changes import TOLD

PLAYS = [replace(play, traced=True) for play in TOLD]
EACH_PLAY = pytest.mark.parametrize("play", PLAYS, ids=lambda play: play.scenario.title)
WORK_IN_HAND = {"starting", "goal", "new_turn", "unsettled", "between_turns", "leaving", "leaving_from", "plane_due"}
WORK_IN_HAND |= {"just_entered", "just_moved", "resolving", "inner", "you", "out_of_reach", "phasing_over"}


@pytest.fixture(scope="module")
def result_of():
    return played(PLAYS)


def steps_of(game):
    for step in game.last_steps:
        while step:
            yield step
            step = step.before


def name_of(thing):
    return thing if isinstance(thing, str) else thing[0]


@EACH_PLAY
def test_outcome_is_only_worked_out_where_it_is_read(play, result_of):
    game = result_of(play)
    for step in steps_of(game):
        wanted = bool(step.answer["done"]) or any(
            (play.watched and number in game.encoded.places) or isinstance(game.encoded.events[number], Checkpoint)
            for (number,) in step.answer["playing"]
        )
        assert bool(step.answer["outcome"]) == wanted


@EACH_PLAY
def test_step_only_forgets_what_is_there(play, result_of):
    for step in steps_of(result_of(play)):
        forgotten = {thing for thing, value in step.answer["next"] if value == "none" and name_of(thing) != "answer"}
        assert forgotten <= step.state.keys()


@EACH_PLAY
def test_play_ends_with_no_work_in_hand(play, result_of):
    for step in result_of(play).last_steps:
        outcome = dict(step.answer["outcome"])
        if ("game", "winner") not in outcome:
            state = step.state | dict(step.answer["next"])
            things = [thing for thing, value in state.items() if value != "none"]
            assert WORK_IN_HAND.isdisjoint(map(name_of, things))
            assert all(("height", thing[1]) in things for thing in things if name_of(thing) == "aims")
            assert all(("firing", *thing[1:]) in things for thing in things if name_of(thing) == "fired_for")
            held = [thing[1] for thing in step.state if name_of(thing) == "held_by"]
            assert all(outcome.get(("zone", thing), "stack") in ("battlefield", "stack") for thing in held)
