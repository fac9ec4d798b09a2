"""Edits on the board, as they reach the text."""

import pytest

from pyengine.errors import InputError
from pyengine.lookup.examples import PLAYABLE, examples
from pyengine.scenario.load import loads, parse
from pyengine.workbench.sheet.editing import sheet

TEXT = """\
# Friday's game
Players: [Alex, Bianca, Carlos]   # clockwise
objects:
    # Bianca's side
    Bear: {owner: Bianca}  # "the" bear
    "7":
        owner: Alex  # borrowed
        types: [creature]
    Mind Control: {card: Mind Control, owner: Alex, attached_to: Bear}
events:
- end turn  # first
- End_Effect: Mind Control effect
# the end
"""


def edited(*edits, text=TEXT, index=0):
    return sheet(text, index, edits)["text"]


def test_an_edit_changes_its_own_line_and_no_other():
    found = edited({"path": ["objects", "Bear", "under"], "set": "Carlos"})
    assert found == TEXT.replace("{owner: Bianca}", "{owner: Bianca, under: Carlos}")


@pytest.mark.parametrize(
    "edit",
    [
        {"path": ["objects", "7", "power"], "set": "3"},
        {"path": ["objects", "7"], "move": -1},
        {"path": ["events", 0], "insert": {"concede": "Alex"}},
        {"path": ["events", 1], "remove": True},
        {"path": ["life", "Alex"], "set": "20"},
        {"rename": ["Alex", "Zoë: #1"]},
    ],
    ids=str,
)
def test_comments_outlive_an_edit(edit):
    found = edited(edit)
    assert loads(found) != loads(TEXT)
    assert [line for line in TEXT.splitlines() if "#" in line and line[line.index("#") :] not in found] == []


def test_a_new_name_reaches_every_use_but_not_a_word_that_is_spelt_alike():
    names = [["Mind Control", "Leash"], ["Bear", "creature"], ["creature", "Cub"]]
    tree = sheet(TEXT, 0, [{"rename": pair} for pair in names])["tree"]
    assert tree["objects"]["Leash"] == {"card": "Mind Control", "owner": "Alex", "attached_to": "Cub"}
    assert tree["objects"]["7"]["types"] == ["creature"]
    assert tree["events"][1] == {"end_effect": "Leash effect"}


def test_a_name_that_is_taken_is_refused():
    with pytest.raises(InputError, match="'Bear' is taken"):
        edited({"rename": ["7", "Bear"]})


@pytest.mark.parametrize(
    "name", ["null", "no", "007", "<b>&", "a: b", "- x", "[x]", "'", "#1", "*a", "<<", "2020-01-01"]
)
def test_a_name_stays_text(name):
    (scenario,) = loads(edited({"path": ["objects", name], "set": {"owner": "Alex"}}))
    assert scenario.objects[-1].name == name


def test_a_number_in_quotes_stays_text():
    text = "players: [A, B]\ninfo: {A: {code: '3', size: 3}}\n"
    (scenario,) = loads(edited({"path": ["info", "A", "more"], "set": "4"}, text=text))
    assert scenario.info == {"A": {"code": "3", "size": 3, "more": 4}}


def test_an_alias_is_edited_in_one_place():
    text = "players: [A, B]  # two\nobjects:\n  X: &bear {owner: A}\n  Y: *bear\n"
    found = edited({"path": ["objects", "X", "owner"], "set": "B"}, text=text)
    assert ([thing.owner for thing in loads(found)[0].objects], "# two" in found) == (["B", "A"], True)


@pytest.mark.parametrize(
    "text", ["players: [A, B]\n---\nplayers: [C, D]", '{"players":["A","B"]}\n{"players":["C","D"]}']
)
def test_a_files_other_scenarios_stay(text):
    found = loads(edited({"path": ["title"], "set": "Second"}, text=text, index=1))
    assert [(one.title, one.players) for one in found] == [("", ("A", "B")), ("Second", ("C", "D"))]


def test_text_that_is_no_yaml_has_no_tree_and_takes_no_edit():
    assert sheet("players: [A", 0, [])["tree"] is None
    with pytest.raises(InputError, match="not valid YAML"):
        edited({"path": ["title"], "set": "x"}, text="players: [A")


def test_renaming_there_and_back_leaves_every_example_as_it_was():
    for example in examples(PLAYABLE):
        text = example.path.read_text("utf-8")
        there = sheet(text, 0, [{"rename": ["Alex", "Zed"]}])
        assert "Zed" in parse(there["tree"]).players, example.name
        assert loads(edited({"rename": ["Zed", "Alex"]}, text=there["text"])) == loads(text), example.name
