from pathlib import Path

import pytest

import pyengine
from pyengine.language.messages import CODES, language
from pyengine.language.story import caution_text, change_text, choice_text, event_text, value_name
from pyengine.model.descriptions import Described
from pyengine.model.events import LoseLife, Move, Together
from pyengine.model.result import Caution, Change
from pyengine.model.things import Event
from pyengine.render.narration import Narrator
from pyengine.render.terminal import columns, width
from pyengine.scenario.load import loads

EN = language("en")
TESTS = Path(__file__).parents[1]
EVERY_KEY = [TESTS / "scenario/every_key.yaml", *TESTS.glob("scenarios/abilities/*.yaml")]
AT_THE_TABLE = """
players: [A, B, C]
objects: {X: {owner: A}, Y: {owner: B}}
events: [mulligan: A, attack: {X: B}, block: {Y: X}, planeswalk, roll_planeswalk, end_turn_of: A, draw_card: A,
  lose_life: {player: A, amount: 1}, gain_life: {player: A, amount: 1}, add_poison: {player: A, amount: 1},
  concede: A, lose: B, win: C, draw_game: {by: C}]
"""


def story(text, **options):
    (scenario,) = loads(text)
    return list(Narrator(pyengine.run(scenario, timeline=True), EN, **options).story(scenario.events))


def triggers(count):
    objects = "".join(f"  O{n}: {{owner: A}}\n" for n in range(count))
    each = "  T{0}: {{controller: A, when: player_loses, then: [{{move: {{object: O{0}, to: exile}}}}]}}\n"
    listed = "".join(each.format(n) for n in range(count))
    return f"players: [A, B, C]\nobjects:\n{objects}triggers:\n{listed}events: [leave: B, resolve: all, leave: C]"


@pytest.mark.parametrize("code", CODES)
def test_every_kind_of_event_has_a_sentence(code):
    events = [event for path in EVERY_KEY for scenario in pyengine.load(path) for event in scenario.all_events()]
    events += loads(AT_THE_TABLE)[0].events
    assert {type(event).__name__ for event in events} == {kind.__name__ for kind in Event.__subclasses__()}
    assert all(event_text(event, language(code)) for event in events)


def test_what_a_users_rules_report_gets_plain_words():
    assert change_text(Change(1, "Bear", "turned_over", True, "mine", None), EN) == "Bear: turned over."
    assert change_text(Change(1, "Bear", "zone", "limbo", "mine", None), EN) == "Bear: zone becomes limbo."
    assert caution_text(Caution("odd_case", "Bear"), EN) == "Bear: odd case."
    assert choice_text(("coin_flip", "Bear", "heads"), EN) == "Bear: coin flip is heads"


@pytest.mark.parametrize("name", ["exile", "back", "some", "true"])
def test_a_player_named_like_a_keyword_keeps_the_name(name):
    change = Change(1, "Bear", "controller", name, "newest_effect", "613.7")
    assert change_text(change, EN) == f"{name} now controls Bear."
    assert value_name("controller", name, language("ja")) == name


def test_a_choice_is_decided_and_a_look_up_is_answered():
    assert change_text(Change(1, "Q", "answer", "Dana", "next_player_chooses", ""), EN) == "Q: Dana decides."
    assert change_text(Change(1, "Q", "answer", "red", "last_known_information", ""), EN) == "Q: the answer is red."


def test_a_choice_is_told_as_branches_and_what_they_share_is_told_once():
    assert story(
        "players: [A, B, C, D]\nleft: [B]\ninfo: {B: {life: 3}}\nobjects: {X: {owner: A}}\n"
        "events: [ask: {name: Q, player: B, by: X}, look_up: {name: L, player: B, info: life}]"
    )[1:] == [
        "   If C is named to decide Q:",
        "     Q: C decides.  [800.4g]",
        "   If D is named to decide Q:",
        "     Q: D decides.  [800.4g]",
        "2. An effect wants to know B's life (L).",
        "   L: the answer is 3.  [800.4i]",
    ]


@pytest.mark.parametrize("count", [2, 3])
def test_what_happens_in_only_some_branches_is_never_told_as_certain(count):
    lines = story(triggers(count))
    assert [line for line in lines if line.startswith("   The trigger") and "resolves" in line] == []
    assert lines[-1] == "   A wins the game.  [104.2a]"


def test_a_long_run_of_like_changes_is_summarised_and_the_odd_one_is_not():
    objects = "".join(f"  O{n}: {{owner: B}}\n" for n in range(40))
    text = f"players: [A, B, C]\nobjects:\n{objects}  Odd: {{owner: A, under: B}}\nevents: [leave: B]"
    assert story(text)[4:] == [
        "   ... and likewise for 37 more (--all lists them).  [800.4a]",
        "   Odd is exiled.  [800.4a]",
    ]
    assert len(story(text, whole=True)) == 42


def test_an_event_after_the_end_of_the_game_says_so():
    assert story("players: [A, B]\nevents: [leave: B, end_turn]")[-1] == "   The game is already over."


def test_a_description_is_told_in_words_and_a_name_never_is():
    event = LoseLife(Described("left_of", Described("controller_of", "that_object")), 2)
    assert event_text(event, EN) == "The player to the left of the controller of that object loses 2 life."
    assert event_text(LoseLife("monarch", 2), EN) == "The monarch loses 2 life."
    assert story("players: [monarch, B, C]\nevents: [concede: monarch]")[0] == "1. monarch concedes."


def test_only_what_is_simultaneous_is_told_as_one_moment():
    wipe = (Move("X", "exile"), Move("Y", "exile"))
    both = "At the same moment: An effect would move X (exile). An effect would move Y (exile)."
    assert event_text(Together(wipe), EN) == both
    assert event_text(Together((*wipe, LoseLife("A", 1))), EN) == (
        f"In a row, with no state-based actions in between: (1) {both} (2) A loses 1 life."
    )
    assert "moment" not in event_text(Together((Move("X", "exile"), Move("X", "battlefield"))), EN)


def test_each_commander_is_named_and_each_way_to_lose_is_told():
    lines = story(
        "players: [A, B, C]\nstep: combat\nlife: {B: 2}\ncommander_damage: {B: {X: 20, Y: 20}}\nobjects:\n"
        "  X: {owner: A, types: [commander], power: 1, attacking: B}\n"
        "  Y: {owner: A, types: [commander], power: 1, attacking: B}\nevents: [combat_damage]"
    )
    assert lines[4:8] == [
        "   B has now been dealt 21 combat damage by the commander X.  [903.10a]",
        "   B has now been dealt 21 combat damage by the commander Y.  [903.10a]",
        "   B loses the game (combat damage from one commander).  [903.10a]",
        "   B loses the game (no life left).  [704.5a]",
    ]


def test_an_ability_that_the_rules_supply_is_translated():
    change = Change(1, "planeswalking ability", "trigger", "resolved", "resolution", "608.2")
    assert change_text(change, EN) == "The planeswalking ability resolves."
    assert change_text(change, language("ja")) == "プレインズウォーク能力が解決される。"


def test_japanese_lines_up_in_a_table():
    lines = list(columns([("木の壁", "|"), ("Wall", "|"), ("ｶﾍﾞ é", "|")], ("名前", "|")))
    assert lines[2:4] == ["木の壁  |", "Wall    |"]
    assert len({width(line) for line in lines}) == 1
