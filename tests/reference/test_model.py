"""The model alone, against expectations that were written from the rule text."""

from pathlib import Path

import pytest

from pyengine.scenario.load import load, parse
from tests.reference import play
from tests.reference.model import checkpoints_of, play_with_checkpoints

ROOT = Path(__file__).resolve().parents[2]
PATTERNS = (
    "examples/cases/*.yaml",
    "tests/scenarios/settled/*.yaml",
    "tests/scenarios/table/*.yaml",
)
FILES = sorted({path for pattern in PATTERNS for path in ROOT.glob(pattern)})


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_the_model_gives_the_expected_outcome(path):
    scenarios = [each for each in load(path) if each.expect and not each.edition and not each.readings]
    if not scenarios:
        pytest.skip("nothing here is expected of today's rule under the default readings")
    for scenario in scenarios:
        end, on_the_way = play_with_checkpoints(scenario)
        for outcome, point in zip([*on_the_way, end], [*checkpoints_of(scenario), scenario], strict=True):
            expected = point.expect.tables
            found = {
                table: {name: outcome[table].get(name, "none") for name in rows} for table, rows in expected.items()
            }
            assert found == expected, scenario.title


def test_lines_of_choices_that_meet_are_played_on_only_once():
    question = {"ask": {"name": "Which", "player": "Dana", "by": "Idol"}}
    scenario = {
        "players": ["Alex", "Bianca", "Carlos", "Dana"],
        "left": ["Dana"],
        "objects": {"Idol": {"owner": "Alex"}},
        "triggers": {"Demand": {"source": "Idol", "when": "upkeep", "then": [question]}},
        "events": [{"end_turn": 20}],
    }
    assert play(parse(scenario))["answer"] == {"Which": ["Bianca", "Carlos"]}
