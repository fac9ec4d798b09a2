from dataclasses import replace

import pytest

import pyengine
from pyengine.analysis.impossibility import is_impossible
from pyengine.analysis.query import read_query
from pyengine.lookup.editions import find_edition
from pyengine.lookup.examples import examples
from pyengine.solver.program import program_of
from pyengine.solver.session import Deadline
from tests.analysis.slow import slow, slow_but

SMALL = pyengine.Scope(players=3, objects=1, effects=1)
ANSWERS = {
    "ante-leaves": "none_in_scope",
    "control-to-a-third-party": "found",  # 613.7: the older effect is still there
    "crown-skips-active-player": "found",  # 725.4, when that player cannot become the monarch
    "departed-active-player": "none_in_scope",
    "departed-controller": "none_in_scope",
    "departed-controls-player": "none_in_scope",
    "departed-cost-decided": "none_in_scope",
    "departed-information-changes": "none_in_scope",
    "departed-owner": "found",  # 800.4n
    "departed-planar-controller": "none_in_scope",
    "departed-priority": "none_in_scope",
    "departed-stand-in": "none_in_scope",
    "departed-takes-damage": "none_in_scope",
    "departed-takes-turn": "none_in_scope",
    "departed-trigger-resolves": "none_in_scope",
    "duration-cut-short": "none_in_scope",
    "leavers-trigger-resolves": "found",  # 603.6c, under another controller
    "leaving-returns-a-card": "found",  # 610.3
    "lose-a-card-to-exile": "found",  # 800.4a
    "orphaned-spell": "found",  # 800.4c speaks of any object
    "permanent-without-controller": "none_in_scope",
    "rule-cost-unpaid": "none_in_scope",
}
QUICK = ("departed-controller",)


def test_every_bundled_query_has_an_answer_here():
    assert [example.name for example in examples(("query",))] == sorted(ANSWERS)


@pytest.mark.parametrize("name", slow_but(QUICK, ANSWERS))
def test_a_bundled_query(name, any_witness):
    assert pyengine.find(name, scope=SMALL, time_limit=300).verdict == ANSWERS[name]


def test_a_witness_uses_the_querys_names_and_has_what_it_wants():
    found = pyengine.find("lose-a-card-to-exile", scope=SMALL)
    outcome = pyengine.run(found.scenario).outcome
    assert (outcome["zone"]["The card"], outcome["owner"]["The card"]) == ("exile", "Owen")
    assert (outcome["player"]["Owen"], found.minimal) == ("in_game", True)


def test_combat_damage_can_take_the_crown_though_no_topic_is_asked_for(any_witness):
    found = pyengine.find({"because": ["crown_taken"]}, scope=pyengine.Scope(3, 1, 0, 0, 2, 0))
    assert (found.verdict, found.scope.topics) == ("found", ("combat",))
    assert "crown_taken" in found.result.provisions


@slow
def test_a_player_who_has_left_can_win_with_their_team(any_witness):
    query, scope = {"want": {"player": {"P": "left_game"}, "result": {"P": "won"}}}, pyengine.Scope(3, 0, 0, 0, 1, 0)
    found = pyengine.find(query, scope=replace(scope, variant="team_vs_team"))
    assert found.result.outcome["game"]["winner"] in found.scenario.teams


def test_what_the_things_of_a_query_can_never_come_to_is_ruled_out_for_any_number_of_events():
    query = {"board": {"objects": {"X": {"zone": "hand"}}}, "only": ["leave"], "want": {"zone": {"X": "battlefield"}}}
    program = program_of(find_edition("current"))
    assert is_impossible(read_query(query), (), "", program, pyengine.Scope(3, 1, 0, 0), Deadline(60))


@slow
def test_what_only_a_search_of_plays_rules_out_says_how_far_it_looked():
    """Two turns must end before the third player's begins."""
    query = {"board": {"players": ["A", "B", "C"], "turn": "A", "left": "none"}, "want": {"game": {"turn": "C"}}}
    found = pyengine.find(query, scope=pyengine.Scope(3, 0, 0, 0, 1, 0, extra_turns=0))
    assert (found.verdict, found.steps) == ("none_in_scope", 12)


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({}, "needs `want`"),
        ({"want": {"player": {"Leo": "in_game", "LEO": "in_game"}}}, "a different thing from 'Leo'"),
        ({"wnat": {}}, "did you mean 'want'"),
        ({"want": {"zone": {"X": "exiled"}}}, "did you mean 'exile'"),
        ({"want": {"zone": {"X": "exile"}, "player": {"X": "in_game"}}}, "both as object and as player"),
        ({"asp": "wanted :- zome(_, exile)."}, "did you mean 'zone/2'"),
        ({"asp": "found :- zone(_, exile)."}, "concludes `wanted`"),
        ({"asp": 'wanted. #include "x".'}, "#include is not allowed"),
    ],
)
def test_a_bad_query_is_refused(query, message):
    with pytest.raises(pyengine.InputError, match=message):
        pyengine.find(query)


@pytest.mark.parametrize(
    ("board", "asked", "searched"),
    [
        ({"teams": {"Red": ["A", "B"]}}, "two_headed_giant", "two_headed_giant"),
        ({"teams": {"Red": ["A", "B"]}}, "free_for_all", "team_vs_team"),
        ({"variant": "free_for_all"}, "emperor", "free_for_all"),
        ({"teams": {}}, "free_for_all", "free_for_all"),
    ],
)
def test_a_query_changes_the_variant_only_by_naming_one_or_by_needing_teams(board, asked, searched):
    query = {"board": board, "want": {"game": {"step": "main"}}}
    assert pyengine.find(query, scope=pyengine.Scope(variant=asked), time_limit=0).scope.variant == searched
