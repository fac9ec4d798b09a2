from dataclasses import replace

import pyengine
from pyengine.model.events import Leave
from pyengine.scenario.load import parse
from tests.reference import agreement, play
from tests.reference.shrinking import shrink

BRIBERY = {
    "players": ["Alex", "Bianca", "Carlos"],
    "objects": {"Angel": {"owner": "Bianca", "under": "Alex"}},
    "events": [{"leave": "Alex"}],
}


def test_the_engine_agrees_with_the_model_on_stories_that_fire_every_sentence():
    tally = agreement.compare(0, range(200))
    assert not tally.disagreeing, agreement.describe(agreement.compared_story(0, tally.disagreeing[0]))
    assert [name for name in agreement.sentences() if not tally.fired[name]] == []


def test_a_wrong_or_missing_entry_is_a_difference():
    scenario = parse(BRIBERY)
    result = pyengine.run(scenario)
    wrong = replace(result, outcome=result.outcome | {"zone": {"Angel": "left_game"}, "owner": {}})
    assert agreement.differences(scenario, wrong) == {
        ("zone", "Angel"): ("exile", "left_game"),
        ("owner", "Angel"): ("Bianca", agreement.ABSENT),
    }


def test_a_checkpoint_is_compared_like_the_end():
    scenario = parse(BRIBERY | {"events": [{"expect": {}}, *BRIBERY["events"]]})
    result = pyengine.run(scenario)
    assert agreement.differences(scenario, result) == {}
    late = replace(result, checkpoints=(replace(result.checkpoints[0], outcome=result.outcome),))
    assert agreement.differences(scenario, late)["zone at checkpoint 1", "Angel"] == ("battlefield", "exile")


def test_a_story_that_the_engine_refuses_is_a_difference():
    assert agreement.differences(parse(BRIBERY), pyengine.InputError("no"))


def test_the_command_fails_if_a_sentence_never_fired(capsys):
    assert agreement.main(["--stories", "1"]) == 1
    printed = capsys.readouterr().out
    assert "Never fired: " in printed
    assert "1 of 1 stories agree" in printed


def test_shrinking_keeps_only_what_matters():
    cluttered = BRIBERY | {
        "objects": {"Bear": {"owner": "Carlos"}, **BRIBERY["objects"]},
        "effects": {"Theft": {"control": "Bear", "to": "Alex"}},
        "events": ["end_turn", *BRIBERY["events"], "pass_priority"],
    }
    small = shrink(parse(cluttered), lambda scenario: play(scenario)["zone"].get("Angel") == "exile")
    assert small.players == ("Alex", "Bianca")
    assert [each.name for each in small.objects] == ["Angel"]
    assert (small.effects, small.events) == ((), (Leave(("Alex",)),))
