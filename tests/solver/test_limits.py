from pathlib import Path
from unittest.mock import Mock

import pytest

import pyengine
from pyengine import limits
from pyengine.cli import main
from pyengine.lookup.editions import find_edition
from pyengine.scenario.load import parse
from pyengine.solver.game import Game
from pyengine.solver.play import finish
from pyengine.solver.program import program_of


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


def test_too_many_choices_at_one_moment_are_refused_before_any_is_followed():
    commanders = {f"General {n}": {"owner": "B", "under": "A", "types": ["commander"]} for n in range(30)}
    game = Game(parse({"players": ["A", "B", "C"], "objects": commanders, "events": [{"leave": "A"}]}))
    with pytest.raises(pyengine.InputError, match=f"limit of {limits.BRANCHES} possibilities"):
        finish(game, program_of(find_edition("current")))
    assert game.calls == game.rounds


def test_choices_that_add_up_over_several_events_are_refused(monkeypatch):
    monkeypatch.setattr(limits, "BRANCHES", 3)
    commanders = {name: {"owner": "B", "types": ["commander"]} for name in "XY"}
    events = [{"move": {"object": name, "to": "exile"}} for name in commanders]
    with pytest.raises(pyengine.InputError, match="limit of 3 possibilities"):
        pyengine.run({"players": ["A", "B", "C"], "objects": commanders, "events": events})


def test_a_command_that_runs_out_of_memory_says_so(monkeypatch, capsys):
    monkeypatch.setattr("clingo.Control.ground", Mock(side_effect=MemoryError))
    assert main(["run", str(Path(__file__).parents[1] / "scenarios/settled/stolen-ability.yaml")]) == 2
    assert "out of memory" in capsys.readouterr().err
