from dataclasses import replace

import pyengine
from pyengine.model.events import Leave
from pyengine.model.keywords import VARIANTS
from pyengine.scenario.load import load, parse
from tests.reference import agreement, play
from tests.reference.comparing import ABSENT, Comparison, compare
from tests.reference.shrinking import shrink

BRIBERY = {
    "players": ["Alex", "Bianca", "Carlos"],
    "objects": {"Angel": {"owner": "Bianca", "under": "Alex"}},
    "events": [{"leave": "Alex"}],
}


def test_the_engine_agrees_with_the_model_on_stories_of_every_kind():
    trials = agreement.trials(0, range(64))
    assert {trial.kind for trial in trials} == {"plain", *VARIANTS}
    assert [(trial.place, trial.comparison) for trial in trials if trial.comparison.verdict != "agree"] == []


def test_a_wrong_or_missing_entry_is_a_difference():
    scenario = parse(BRIBERY)
    result = pyengine.run(scenario)
    wrong = replace(result, outcome=result.outcome | {"zone": {"Angel": "left_game"}, "owner": {}})
    assert compare(scenario, wrong).differences == {
        ("zone", "Angel"): ("exile", "left_game"),
        ("owner", "Angel"): ("Bianca", ABSENT),
    }


def test_a_checkpoint_is_compared_like_the_end():
    scenario = parse(BRIBERY | {"events": [{"expect": {}}, *BRIBERY["events"]]})
    result = pyengine.run(scenario)
    assert compare(scenario, result).verdict == "agree"
    late = replace(result, checkpoints=(replace(result.checkpoints[0], outcome=result.outcome),))
    assert compare(scenario, late).differences["zone at checkpoint 1", "Angel"] == ("battlefield", "exile")


def test_a_story_that_only_one_side_refuses_is_a_disagreement():
    legal, illegal = parse(BRIBERY), parse(BRIBERY | {"turn": "Bianca", "events": [{"attack": {"Angel": "Carlos"}}]})
    refusal = pyengine.InputError("no")
    found = [compare(legal, refusal), compare(illegal, pyengine.run(legal)), compare(illegal, refusal)]
    assert [each.verdict for each in found] == ["engine refuses", "model refuses", "both refuse"]
    assert [each.is_disagreement for each in found] == [True, True, False]


def test_the_command_fails_if_a_sentence_never_fired(capsys):
    assert agreement.main(["--stories", "1"]) == 1
    printed = capsys.readouterr().out
    assert "Never fired: " in printed
    assert "1 of 1 stories agree" in printed


def test_the_command_counts_each_kind_and_saves_what_disagrees(capsys, monkeypatch, tmp_path):
    fired, differing = frozenset(agreement.sentences()), Comparison("differ", {("player", "Alex"): ("in_game", "left")})
    batch = [agreement.Trial(0, "plain", Comparison("agree"), fired), agreement.Trial(4, "emperor", differing, fired)]
    monkeypatch.setattr(agreement, "_batches", lambda *_: [batch])
    assert agreement.main(["--out", str(tmp_path)]) == 1
    rows = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert ["emperor", "1", "0", "1", "0", "0", "0"] in rows
    assert ["all", "2", "1", "1", "0", "0", "0"] in rows
    (saved,) = load(tmp_path / "0-4-emperor.yaml")
    assert (saved.variant, saved.expect.tables) == ("emperor", {"player": {"Alex": "in_game"}})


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
