"""Each house rule of rules.yaml does what its sentence says."""

from dataclasses import replace
from pathlib import Path

import pytest
import yaml

import pyengine
from pyengine.expectations import mismatches
from pyengine.lookup.editions import find_edition
from pyengine.scenario.load import parse
from pyengine.solver.play import play_each

RULES = yaml.safe_load((Path(__file__).parent / "rules.yaml").read_text("utf-8"))
PLAYERS = ["Alex", "Bianca", "Carlos", "Dana"]


def provisions_of(name):
    entry, stem = RULES[name], f"rule{list(RULES).index(name)}"
    return entry.get("provisions") or ({} if isinstance(entry["rule"], str) else {stem: entry["rule"]})


def scenario_of(board):
    keys = {key: value for key, value in board.items() if key not in ("warns", "without")}
    return parse({"players": PLAYERS, **keys})


@pytest.fixture(scope="module")
def played():
    """The rules share one manifest, which is prepared once. Each is in force alone."""
    pooled = find_edition({"provisions": {key: rule for name in RULES for key, rule in provisions_of(name).items()}})
    plain = find_edition("current").provisions
    editions = {
        name: replace(pooled, provisions=plain.union(own))
        if (own := provisions_of(name))
        else find_edition(one["rule"])
        for name, one in RULES.items()
    }
    plays = [(name, board, scenario_of(board)) for name in RULES for board in RULES[name]["boards"]]
    results = play_each((scenario, editions[name]) for name, _, scenario in plays)
    return [(*play, result, editions[play[0]].provisions - plain) for play, result in zip(plays, results, strict=True)]


@pytest.mark.parametrize("name", RULES)
def test_rule_does_what_it_says(name, played):
    plays = [play[1:] for play in played if play[0] == name]
    assert plays
    for board, scenario, result, own in plays:
        assert isinstance(result, pyengine.Result), result
        assert list(map(str, mismatches(result, scenario.expect))) == [], board
        assert [caution.kind for caution in result.cautions] == board.get("warns", []), board
        assert (own <= result.provisions) != board.get("without", False), board
