import time

import pytest

from pyengine.analysis.ladder import Ladder, Witness
from pyengine.analysis.plays import Plays
from pyengine.solver.session import Deadline


@pytest.fixture(autouse=True)
def limits_in_cpu_seconds(monkeypatch):
    """So that a busy machine changes no verdict."""
    monkeypatch.setattr(Deadline, "clock", staticmethod(time.process_time))


@pytest.fixture
def any_witness(monkeypatch):
    """Tidying a witness is slow, and changes no verdict."""
    monkeypatch.setattr(Plays, "_plainest", lambda self, model, *_: model)
    monkeypatch.setattr(Ladder, "_nothing_smaller", lambda *_: False)
    monkeypatch.setattr(Ladder, "_or_smaller", lambda self, found, *_: Witness(found, False))


@pytest.fixture
def draft(tmp_path):
    """Writes a manifest, and its rules if it has any, and gives its path."""

    def write(manifest, rules=None):
        if rules:
            (tmp_path / "own.lp").write_text(rules, "utf-8")
            manifest += "\nfiles: [own.lp]"
        (tmp_path / "draft.yaml").write_text(manifest, "utf-8")
        return tmp_path / "draft.yaml"

    return write
