"""Choices that cannot matter are not followed, and those that can still are."""

from dataclasses import replace

import pytest

import pyengine
from benchmarks import tables
from pyengine import limits
from pyengine.cli import main
from pyengine.explain.why import reasons
from pyengine.lookup.editions import find_edition
from pyengine.scenario.dump import to_yaml
from pyengine.scenario.load import parse
from tests.solver import crowds

EITHER = ["command", "graveyard"]


def token(name, **keys):
    return {"create": {"name": name, "under": "you", "types": ["creature"], **keys}}


def both_trigger(first, second, *, triggers=(), **more):
    """Two of A's triggers are on the stack together."""
    pair = {"One": first, "Two": second}
    pair = {name: {"source": "Altar", "when": {"happens": "it"}} | keys for name, keys in pair.items()}
    events = [{"happen": "it"}, {"resolve": "all"}]
    board = {"players": list("ABC"), "objects": {"Altar": {"owner": "A"}}, "events": events}
    return board | {"triggers": pair | dict(triggers)} | more


def then(*events):
    return {"then": list(events)}


def commanders_die(*later, **more):
    board = tables.commanders(3)
    return board | {"events": [*board["events"], *later]} | more


LOSE, GAIN = ({word: {"player": "you", "amount": 3}} for word in ("lose_life", "gain_life"))
WATCHER = {"source": "Altar", "when": "another_enters"}
BURY = then({"move": {"object": "Y", "to": "graveyard"}})
COUNT = {"look_up": {"name": "Count", "player": "Alex", "cards_in": "graveyard"}}
RETURN = {"move": {"object": "Creature 1", "to": "battlefield"}}
COUNTS_ON_ENTERING = {"Census": {"source": "Creature 1", "when": "enters"} | then(COUNT)}
MATTERS = {
    "a loss may be fatal first": (both_trigger(then(LOSE), then(GAIN), life={"A": 3}), "player", "A"),
    "a draw may be fatal first": (
        both_trigger(then({"draw_card": "you"}), then(token("X")), library={"A": 0}),
        "trigger",
        "Two",
    ),
    "one moves what the other makes": (both_trigger(then(token("Y")), BURY), "zone", "Y"),
    "a condition": (both_trigger(then(GAIN), {"if": {"life_at_most": 5}}, life={"A": 5}), "trigger", "Two"),
    "a token sees the other enter": (
        both_trigger(then(token("X")), then(token("Y")), triggers={"Sees": WATCHER | {"source": "X"}}),
        "trigger",
        "Sees",
    ),
    "an onlooker acts between them": (
        both_trigger(then(token("X")), then(GAIN), triggers={"Sees": WATCHER | then(LOSE)}, life={"A": 3}),
        "player",
        "A",
    ),
    "a commander is counted later": (commanders_die(COUNT), "answer", "Count"),
    "a commander comes back, and its trigger counts another": (
        commanders_die(RETURN, {"resolve": "all"}, triggers=COUNTS_ON_ENTERING),
        "answer",
        "Count",
    ),
    "a commander's death is replaced, and watched": (
        commanders_die(edition="2019-08-23", triggers={"Last": {"source": "Creature 0", "when": "dies"}}),
        "trigger",
        "Last",
    ),
}


@pytest.mark.parametrize("case", MATTERS)
def test_every_possibility_is_found_where_the_choice_matters(case):
    board, table, name = MATTERS[case]
    assert len(pyengine.run(board).outcome[table][name]) == 2


def test_two_commanders_that_are_counted_together_give_every_sum():
    board = commanders_die(COUNT)
    board["objects"] = {name: keys | {"owner": "Alex"} for name, keys in board["objects"].items()}
    assert pyengine.run(board).outcome["answer"]["Count"] == [0, 1, 2, 3]


def test_generated_stories_end_as_if_every_branch_were_followed():
    differing, shortened, _ = crowds.compare(list(crowds.plays(0, 4)))
    assert (differing, shortened > 0) == ([], True)


def test_many_firings_each_count():
    board = tables.massacre(6) | {"life": {"Alex": 20, "Bianca": 20}}
    board["triggers"]["Shrine of Alex trigger"]["then"] += [GAIN, {"lose_life": {"player": "Bianca", "amount": 2}}]
    outcome = pyengine.run(board).outcome
    made = [player for name, player in outcome["controller"].items() if "token" in name]
    assert [made.count(player) for player in board["players"]] == [6] * 4
    assert outcome["life"] == {"Alex": 38, "Bianca": 8}
    assert [outcome["zone"][f"Creature {number}"] for number in range(6)] == [EITHER] * 4 + ["graveyard"] * 2


def test_twenty_commanders_are_told_in_one_line(tmp_path, capsys):
    path = tmp_path / "twenty.yaml"
    path.write_text(to_yaml(parse(tables.commanders(20))))
    assert main(["run", str(path)]) == 0
    (line,) = (line for line in capsys.readouterr().out.splitlines() if "Each of these may" in line)
    assert all(f"Creature {number}" in line for number in range(20))


def test_commanders_that_die_one_after_another_do_not_multiply(monkeypatch):
    monkeypatch.setattr(limits, "BRANCHES", 8)
    board = tables.commanders(4)
    board["events"] = [*board["events"][0]["together"], {"leave": "Alex"}]
    assert list(pyengine.run(board).outcome["zone"].values()) == ["left_game", EITHER, EITHER, EITHER]


def test_the_trigger_of_a_commander_that_stays_dead_looks_nowhere():
    board = commanders_die({"resolve": "all"}, triggers=COUNTS_ON_ENTERING)
    assert {change.subject for change in pyengine.run(board).changes if change.apart} == set(board["objects"])


def test_why_names_only_the_choice_about_the_commander_in_question():
    headings = [reason.text for reason in pyengine.why(tables.commanders(3), "Creature 1").because]
    assert [heading.count("Creature") for heading in headings] == [1, 1]


def test_every_change_of_a_shortened_play_has_its_reasons():
    scenario = parse(tables.massacre(4))
    scenario = replace(scenario, triggers=scenario.triggers[:1])
    found = reasons(scenario, find_edition("current"))
    assert set(found) == set(pyengine.run(scenario).changes)
    assert all(reason.because for change, reason in found.items() if change.table == "zone")
