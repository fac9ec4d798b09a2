"""Time limits and the progress line."""

import json
import subprocess
import sys
import time

import pytest

from pyengine.cli import main, watching
from pyengine.solver import play
from pyengine.solver.cores import side_by_side
from pyengine.solver.session import Deadline

STUCK = """
import sys, time
from pyengine.cli import main, watching
from pyengine.solver.stepper import Call
Call.ground, watching._PATIENCE = lambda *_: time.sleep(600), 0
sys.exit(main())
"""


@pytest.mark.parametrize(
    "command",
    [
        "run orphan",
        "why orphan Bianca",
        "what-if orphan",
        "graph orphan",
        "history orphan",
        "compare fr es --scenario orphan",
    ],
)
def test_play_stops_at_its_time_limit(command, capsys):
    assert main([*command.split(), "--time-limit", "0"]) == 3
    assert capsys.readouterr() == ("", "error: stopped at the time limit of 0 seconds (--time-limit)\n")


def test_a_step_that_cannot_be_interrupted_is_ended_too():
    command = [sys.executable, "-c", STUCK, "run", "orphan", "--time-limit", "2"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=100)
    assert (done.returncode, "time limit of 2 seconds" in done.stderr) == (3, True)


def test_a_batch_that_runs_out_of_time_still_finishes_its_report(capsys):
    assert main(["check", "orphan", "--json", "--time-limit", "0"]) == 3
    assert json.loads(capsys.readouterr().out)["interrupted"] is True


def test_progress_is_shown_on_a_terminal_and_taken_away_again(monkeypatch, capsys):
    solve = play.solve
    monkeypatch.setattr(play, "solve", lambda requests: time.sleep(0.12) or solve(requests))
    monkeypatch.setattr(watching, "_PATIENCE", 0)
    monkeypatch.setattr(watching, "_TICK", 0.02)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main(["run", "orphan", "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["title"]
    assert "Playing event 2 of 2; possibilities: 1" in err
    assert not err.split("\r")[-2].strip()


def test_searches_side_by_side_keep_their_order_and_end_with_their_reader(monkeypatch):
    def search(seconds):
        deadline = Deadline(seconds)
        while deadline.left > 0:
            time.sleep(0.01)
        return seconds

    monkeypatch.setattr("os.sched_getaffinity", lambda _: {0, 1}, raising=False)
    found = side_by_side(search, [0.1, 0, 10**6, 10**6, 10**6])
    assert [next(found), next(found)] == [0.1, 0]
    found.close()
