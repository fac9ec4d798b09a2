"""Warnings about which rule held when, and about what the text leaves open for teams."""

import pytest

import pyengine
from pyengine.cli import main
from pyengine.model.result import Caution
from pyengine.scenario.dump import laid_out

TUCKED = {
    "players": ["Alex", "Bianca", "Carlos"],
    "objects": {"Boss": {"owner": "Alex", "types": ["commander"], "zone": "hand"}},
    "events": [{"move": {"object": "Boss", "to": "library"}}],
}
REPLACED = Caution("older_rule", "commander_saved_from_all")


@pytest.mark.parametrize(("date", "warns"), [("2018-04-27", False), ("2020-12-01", True), ("2021-04-22", False)])
def test_a_rule_that_was_replaced_in_july_2020_gives_a_warning_under_the_wording_of_that_time(date, warns):
    assert (REPLACED in pyengine.run(TUCKED, date).cautions) == warns


def test_a_scenarios_history_keeps_that_warning():
    assert REPLACED in pyengine.history(TUCKED).periods[-1].result.cautions


def test_a_crown_that_passes_to_the_next_team_goes_by_seat_and_check_says_so(tmp_path, capsys):
    keys = {
        "players": ["Alex", "Bianca", "Carlos", "Dana", "Emi", "Farid"],
        "variant": "two_headed_giant",
        "teams": {"Red": ["Alex", "Bianca"], "Blue": ["Carlos", "Dana"], "Green": ["Emi", "Farid"]},
        "roles": {"monarch": "Bianca"},
        "events": [{"leave": "Alex"}],
        "expect": {"game": {"monarch": "Dana"}},
    }
    (path := tmp_path / "crown.yaml").write_text(laid_out(keys))
    assert main(["check", str(path)]) == 1
    assert "The nearest seat is taken, which is that of Carlos." in capsys.readouterr().out
