from pathlib import Path

import pytest

import pyengine
from pyengine.analysis.what_if import what_if
from pyengine.language.messages import CODES, language
from pyengine.render.board import board_lines
from pyengine.render.play import changed_rows, what_if_lines
from pyengine.scenario.load import loads

EN = language("en")
GIANTS = "players: [A, B, C, D]\nvariant: two_headed_giant\nteams: {Red: [A, B], Blue: [C, D]}\n"


def played(text):
    (scenario,) = loads(text)
    return scenario, pyengine.run(scenario, timeline=True)


def board(text):
    scenario, result = played(text)
    return list(board_lines(scenario, result.timeline[0], EN))


def test_the_board_gives_the_variant_the_teams_and_their_totals():
    assert board(GIANTS + "life: {Red: 30, Blue: 0}\npoison: {Red: 3}")[:7] == [
        "Variant: Two-Headed Giant.",
        "Turn order: A, B, C, D.",
        "Team Red: A, B.",
        "Team Blue: C, D.",
        "It is the turn of team Red, in the first main phase.",
        "Life: Red 30, Blue 0.",
        "Poison counters: Red 3.",
    ]


def test_the_board_gives_what_narrows_a_trigger():
    assert board(
        "players: [A, B]\nlife: {A: 5}\ntriggers:\n"
        "  T: {controller: A, when: upkeep, about: {player: opponent}, if: {life_at_least: 0}, until: end_of_turn}"
    )[-1] == (
        "Trigger T: delayed, controlled by A, in the upkeep step, only in the turn of an opponent, "
        "if its controller has 0 or more life, every time until end of turn."
    )


@pytest.mark.parametrize("code", CODES)
def test_every_key_of_a_board_can_be_told(code):
    for scenario in pyengine.load(Path(__file__).parents[1] / "scenario" / "every_key.yaml"):
        nobody = {thing.name: "none" for thing in scenario.objects}
        start = dict.fromkeys(("zone", "owner", "controller"), nobody)
        start |= {"game": {"turn": scenario.turn}, "marker": {}, "in_range": {}}
        text = "".join(board_lines(scenario, start, language(code), whole=True))
        assert all(thing.name in text for thing in (*scenario.objects, *scenario.effects, *scenario.triggers))
        assert not {"None", "True", "{", "("} & set(text.split())


@pytest.mark.parametrize(("event", "results"), [("leave: B", 0), ("concede: B", 2), ("win: A", 2)])
def test_the_summary_gives_results_only_where_players_do_more_than_leave(event, results):
    _, result = played(f"players: [A, B]\nevents: [{event}]")
    assert [row[1] for row in changed_rows(result, EN, False)].count("result") == results


def test_what_if_takes_the_other_head_along():
    lines = list(what_if_lines(what_if(*loads(GIANTS)), EN))
    told = lines[lines.index("If C (team Blue) leaves") :]
    assert told[1:5] == [
        "  C leaves the game.  [104.5]",
        "  D loses the game (along with their teammate).  [810.8]",
        "  D leaves the game.  [104.5]",
        "  Team Red wins the game, with all of its members.  [104.2c]",
    ]
