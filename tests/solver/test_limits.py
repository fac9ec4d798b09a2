import pytest

import pyengine
from pyengine import limits


def test_a_trigger_that_sets_itself_off_is_refused():
    loop = {"source": "X", "when": {"happens": "again"}, "then": [{"happen": "again"}]}
    board = {"players": ["A", "B"], "objects": {"X": {"owner": "A"}}, "triggers": {"T": loop}}
    with pytest.raises(pyengine.InputError, match="loop that never ends"):
        pyengine.run({**board, "events": [{"happen": "again"}, {"resolve": "all"}]})


def test_too_many_possibilities_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "BRANCHES", 3)
    commanders = {name: {"owner": "B", "under": "A", "types": ["commander"]} for name in "XY"}
    with pytest.raises(pyengine.InputError, match="limit of 3 possibilities"):
        pyengine.run({"players": ["A", "B", "C"], "objects": commanders, "events": [{"leave": "A"}]})
