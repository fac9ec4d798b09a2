"""The model alone, against expectations that were written from the rule text."""

from pathlib import Path

import pytest

from pyengine.scenario.load import load
from tests.reference import play

ROOT = Path(__file__).resolve().parents[2]
FILES = sorted([*ROOT.glob("examples/cases/*.yaml"), *ROOT.glob("tests/scenarios/settled/*.yaml")])


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_the_model_gives_the_expected_outcome(path):
    scenarios = [each for each in load(path) if each.expect and not each.edition and not each.readings]
    if not scenarios:
        pytest.skip("nothing here is expected of today's rule under the default readings")
    for scenario in scenarios:
        outcome, expected = play(scenario), scenario.expect.tables
        found = {table: {name: outcome[table].get(name) for name in rows} for table, rows in expected.items()}
        assert found == expected, scenario.title
