import pytest

import pyengine

BOARD = {"players": ["A", "B", "C"], "objects": {"X": {"owner": "B", "under": "A"}}, "events": [{"leave": "A"}]}
BURIED = "leaving_step(rest, zone(O), graveyard, mine) :- provision(mine), leftover(O).\n"


def play(tmp_path, rules):
    (tmp_path / "own.lp").write_text(rules, "utf-8")
    (tmp_path / "draft.yaml").write_text("provisions: {mine: {replaces: [rest_exiled]}}\nfiles: [own.lp]")
    return pyengine.run(BOARD, tmp_path / "draft.yaml")


def test_a_users_rule_changes_the_answer_and_is_cited(tmp_path):
    result = play(tmp_path, "\ufeff% Enterré, 墓地\n" + BURIED)
    assert result.outcome["zone"]["X"] == "graveyard"
    assert [(c.provision, c.rule) for c in result.changes if c.subject == "X"] == [("mine", "800.4a")]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("urgent :- type(_, é).", "can only stand in a comment"),
        ("urgent :- over，calm.", "can only stand in a comment"),
        ("urgent :- over.\0", "can only stand in a comment"),
        ('#include "other.lp".', "#include is not allowed"),
        ("#script (python) pass #end.", "#script is not allowed"),
        ("{ urgent }.", "only rules with one atom for a head"),
        (":- over.", "only rules with one atom for a head"),
        ("urgent :- over", "syntax error"),
        ("uncrownable(Player) :- not left(Player).", "gives Player a value"),
        ("urgent :- lefft(_).", "did you mean 'left/1'"),
        ("urgentt :- over.", "nothing reads urgentt/0"),
        ("left(1).", "a rule can only read it"),
        ("urgent :- provision(ante_stay).", "did you mean 'ante_stays'"),
        ("urgent :- not calm.", "goes in a circle"),
        ("uncrownable(P + 1) :- uncrownable(P).", "goes in a circle"),
        ("uncrownable(9999999999).", "passes the limit"),
    ],
)
def test_a_fault_in_a_users_rules_names_its_line(tmp_path, line, message):
    with pytest.raises(pyengine.InputError, match=message) as raised:
        play(tmp_path, BURIED + line)
    assert raised.value.faults[0].file.endswith("own.lp")
    assert raised.value.faults[0].line in (2, 3)  # a missing full stop shows at the end of the file


def test_a_provision_without_a_rule_is_refused(tmp_path):
    with pytest.raises(pyengine.InputError, match=r"provision\(mine\)"):
        play(tmp_path, "% nothing yet")


def test_an_operation_that_is_undefined_is_an_error(tmp_path):
    with pytest.raises(pyengine.EngineError, match="could not be evaluated"):
        play(tmp_path, BURIED + "uncrownable(Zone + 1) :- zone(_, Zone).")
