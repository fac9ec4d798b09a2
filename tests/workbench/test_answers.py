"""What the page is told is what the library says."""

import json

import pytest

import pyengine
from pyengine.lookup.examples import example_named
from pyengine.workbench.tasks import answers, cards
from pyengine.workbench.tasks.asked import Asked

LEASH = """
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Bianca, types: [creature]}
  Leash: {card: Mind Control, owner: Alex, attached_to: Bear}
events: [leave: Alex]
"""
GUESS = example_named("choices").path.read_text("utf-8")


def asked(**keys):
    return Asked(json.dumps(keys))


def test_a_real_card_is_played_and_says_how_far():
    found = answers.answer(asked(scenario=LEASH))
    seats = [seat for step in found["steps"] for seat in step["table"]["seats"]]
    assert [seat["name"] for seat in seats if "Bear" in [card["name"] for card in seat["cards"]]] == ["Alex", "Bianca"]
    assert {name: card["status"] for name, card in found["cards"].items()} == {"Leash": "modelled"}


def test_a_card_that_the_result_warns_of_is_not_called_modelled():
    scenario = {"players": ["A", "B", "C"], "objects": {"X": {"card": "Chaos Orb", "owner": "A"}}}
    found = answers.answer(asked(scenario=scenario))
    assert any(one.matters for one in pyengine.run(scenario).unmodelled)
    assert found["unplayed"] and found["cards"]["X"]["status"] in ("partial", "unmodelled")


@pytest.mark.parametrize(("pick", "other"), [("Carlos", "Dana"), ("Dana", "Carlos")])
def test_a_pick_holds_for_the_story_and_for_why(pick, other):
    (open_one,) = answers.answer(asked(scenario=GUESS))["choices"]
    assert ([option["value"] for option in open_one["options"]], open_one["picked"]) == (["Carlos", "Dana"], None)
    question = {"scenario": GUESS, "picks": [[open_one["choice"], pick]], "step": 3, "line": 1, "name": "The guess"}
    story = json.dumps(answers.answer(asked(**question))["steps"][3]["lines"])
    for told in (story, answers.explanation(asked(**question))["html"]):
        assert pick in told and f"{other} is named" not in told and f"{other} decides" not in told
    assert "Bianca" in answers.causes(asked(**question))["html"]


def test_a_list_is_read_as_deck_builders_write_it():
    text = "Commander\n1x SOL RING (C21) 263 *F*\n\n// lands\n2 Forest [M10]\nSideboard:\nAct of Treason\nMy own thing"
    assert [(one["name"], one["keys"]) for one in cards.listed(asked(text=text))["objects"]] == [
        ("Sol Ring", {"card": "Sol Ring"}),
        *[("Forest", {"card": "Forest"})] * 2,
        ("Act of Treason", {"card": "Act of Treason", "zone": "hand"}),
        ("My own thing", {}),
    ]
