"""A board that touches what is not played says so."""

from pathlib import Path

import pytest
import yaml

from pyengine.scenario.load import parse
from tests.solver.plays import Play, played

BOARDS = list(yaml.safe_load_all(Path(__file__).with_name("cautions.yaml").read_text("utf-8")))
EXPECTED = [board.pop("cautions") for board in BOARDS]
PLAYS = [Play.of(parse({"players": ["Alex", "Bianca", "Carlos", "Dana"], **board})) for board in BOARDS]


@pytest.fixture(scope="module")
def result_of():
    return played(PLAYS)


@pytest.mark.parametrize(
    ("play", "cautions"), list(zip(PLAYS, EXPECTED, strict=True)), ids=[b["title"] for b in BOARDS]
)
def test_board_has_just_its_cautions(play, cautions, result_of):
    assert [f"{caution.kind} {caution.subject}" for caution in result_of(play).cautions] == cautions
