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


def test_a_chain_that_never_repeats_itself_is_not_called_a_loop(monkeypatch):
    monkeypatch.setattr(limits, "TRIGGER_CHAIN", 2)
    again = [{"gain_life": {"player": "you", "amount": 1}}, {"happen": "again"}]
    chain = {"source": "X", "when": {"happens": "again"}, "if": {"life_at_most": 22}, "then": again}
    board = {"players": ["A", "B"], "objects": {"X": {"owner": "A"}}, "triggers": {"T": chain}}
    board |= {"events": [{"happen": "again"}, {"resolve": "all"}]}
    assert pyengine.run(board | {"life": {"A": 21}}).outcome["life"]["A"] == 23
    with pytest.raises(pyengine.InputError, match="chain of triggers.*limit of 2$"):
        pyengine.run(board | {"life": {"A": 20}})


def test_a_long_stack_is_no_loop(monkeypatch):
    monkeypatch.setattr(limits, "STEPS_PER_EVENT", 3)
    spells = {f"Bolt {n}": {"owner": "A", "zone": "stack", "types": ["instant"]} for n in range(6)}
    result = pyengine.run({"players": ["A", "B"], "objects": spells, "events": [{"resolve": "all"}]})
    assert set(result.outcome["zone"].values()) == {"graveyard"}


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
