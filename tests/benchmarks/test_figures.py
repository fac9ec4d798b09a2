import pytest

from benchmarks import boards
from benchmarks.figures import Figure
from pyengine.scenario.load import parse


@pytest.mark.parametrize(
    ("ratio", "target", "missed"),
    [(9.9, {"at_least": 10}, True), (10, {"at_least": 10}, False), (13.1, {"at_most": 13}, True), (99, {}, False)],
)
def test_missed_target_is_marked(ratio, target, missed):
    assert ("MISSED" in Figure("measure", ratio, "", **target).row()) is missed


def test_boards_have_the_sizes_that_the_table_gives():
    assert len(parse(boards.crowded(100)).objects) == 100
    assert len(parse(boards.eventful(30)).events) == 30
    assert {(len(s.players), len(s.objects), len(s.events)) for s in boards.standard(20)} == {(4, 20, 3)}
