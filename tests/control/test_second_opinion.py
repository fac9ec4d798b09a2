import pytest

import pyengine
from pyengine.lookup.editions import find_edition
from pyengine.solver.play import play_many
from pyengine.solver.program import Program, program_of


def chain(length):
    """Each Aura holds the one before it, which has another owner, so each effect waits for the next (613.8a)."""
    objects = {"0": {"owner": "Alex"}}
    objects |= {
        str(n): {"owner": "Carlos" if n == length else ("Alex", "Bianca")[n % 2], "attached_to": str(n - 1)}
        for n in range(1, length + 1)
    }
    effects = {f"E{n}": {"control": str(n - 1), "source": str(n)} for n in range(1, length + 1)}
    return {"players": ["Alex", "Bianca", "Carlos"], "objects": objects, "effects": effects}


def test_a_chain_of_fifty_auras_follows_its_last_link():
    assert pyengine.run(chain(50)).outcome["controller"]["0"] == "Carlos"


def test_a_longer_knot_than_the_limit_is_refused():
    with pytest.raises(pyengine.InputError, match="limit of 100 control effects"):
        pyengine.run(chain(101))


def test_a_wrong_control_rule_is_an_error_and_no_answer(monkeypatch):
    from pyengine.scenario.load import parse

    program = program_of(find_edition("current"))
    impatient = tuple(rule for rule in program.rules if ("waits", 2) not in rule.heads)
    monkeypatch.setattr("pyengine.solver.table.program_of", lambda *_, **__: Program(impatient, program.facts))
    (result,) = play_many([parse(chain(2))], "current")
    assert isinstance(result, pyengine.EngineError)
    assert "'0' to Bianca, but the graph check gives it to Carlos" in str(result)


def test_a_leaver_is_never_said_to_gain_control_of_a_player():
    """800.4b. Carlos's older effect shows for a moment once his Curse, which Bianca held, has gone with him."""
    board = {
        "players": ["Alex", "Bianca", "Carlos"],
        "objects": {"Curse": {"owner": "Carlos", "under": "Bianca"}},
        "effects": {"Older": {"control": "Alex", "to": "Carlos"}, "Newer": {"control": "Alex", "source": "Curse"}},
        "events": [{"leave": "Carlos"}],
    }
    assert [change.value for change in pyengine.run(board).changes if change.table == "controller"] == ["none"]
