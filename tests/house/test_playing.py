"""Each house rule of rules.yaml does what its sentence says."""

from pathlib import Path

import pytest
import yaml

import pyengine
from pyengine.expectations import mismatches
from pyengine.lookup.editions import find_edition
from pyengine.scenario.load import parse
from pyengine.solver.play import play_many

RULES = yaml.safe_load((Path(__file__).parent / "rules.yaml").read_text("utf-8"))
PLAYERS = ["Alex", "Bianca", "Carlos", "Dana"]


def edition_of(rule):
    return find_edition(rule if isinstance(rule, str) else {"provisions": {"mine": rule}})


def scenario_of(board):
    return parse(
        {"players": PLAYERS, **{key: value for key, value in board.items() if key not in ("warns", "without")}}
    )


@pytest.mark.parametrize("name", RULES)
def test_rule_does_what_it_says(name):
    edition, boards = edition_of(RULES[name]["rule"]), RULES[name]["boards"]
    scenarios = list(map(scenario_of, boards))
    for board, scenario, result in zip(boards, scenarios, play_many(scenarios, edition), strict=True):
        assert isinstance(result, pyengine.Result), result
        assert list(map(str, mismatches(result, scenario.expect))) == [], board
        assert [caution.kind for caution in result.cautions] == board.get("warns", []), board
        assert (edition.own[0].name in result.provisions) != board.get("without", False), board
