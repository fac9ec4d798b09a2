import pytest

import pyengine
from pyengine.analysis.plays import FILES
from pyengine.analysis.world import analysis_rules, own_rules
from pyengine.editions.edition import Source
from pyengine.solver.own_rules import checked_rules, offered, query_rules
from pyengine.solver.rules import bundled_file, bundled_rules, inputs

BOARD = {"players": ["A", "B", "C"], "objects": {"X": {"owner": "B", "under": "A"}}, "events": [{"leave": "A"}]}
BURIED = "leaving_step(rest, zone(O), graveyard, mine) :- provision(mine), leftover(O).\n"
HUGE = [
    "uncrownable(1..1000*1000*1000).",
    "uncrownable(f(1..999, 1..999, 1..999, 1..999)).",
    "uncrownable(1..2**30) :- leaving(_).",
    "uncrownable(1..N*N) :- n(N). n(99999).",
    "uncrownable(f(A, B, C)) :- d(A), d(B), d(C). d(1..999).",
    "uncrownable(X + Y) :- 0 < X < 99999, 0 < Y < 99999.",
    "urgent :- 0 > #count { A, B, C : A = 1..999, B = 1..999, C = 1..999 }.",
    "uncrownable(1..N**3) :- N = #count { X : d(X) }. d(1..999).",
]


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
        ("%* open %* shut *%\n\n\n\nurgent.", "never closed"),
        ("%* 50% sure\n\n\n", "never closed"),
        ('%* " *% #include "other.lp".', "#include is not allowed"),
        ('urgent :- type(_, "é").', "can only stand in a comment"),
        ("urgent :- @f(1) = 1.", "are not allowed here"),
        ("urgent :- 0 < #count { P : -left(P) }.", "classical negation"),
        ("urgent :- left(1; 1, 2).", "nothing defines left/2"),
        ("life(1, 20).", "nothing reads life/2"),
        ("odd :- not odd. urgent :- odd.", "circle: odd/0 depends"),
        ("odd. urgent :- odd'.", "nothing defines odd'/0"),
        (f"uncrownable({'f(' * 500}1{')' * 500}).", "limit of 64 levels"),
        (f"uncrownable(f({','.join(['(1;2)'] * 40)})).", "limit of 1000 rules"),
        *((rules, "limit of 1,000,000 instances") for rules in HUGE),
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


@pytest.mark.parametrize(
    ("rules", "zone"),
    [
        ("%* a %* b *% bury. *% bury :- over.", "battlefield"),
        ("%* a %* é #include *% b *% bury.", "graveyard"),
        ("% a %* b\nbury. % *%", "graveyard"),
        ("%* 50% sure *% bury.\n%* 100%*% %* a\n5% b *%", "graveyard"),
        ("%* 50% sure *%\nbury. *% bury :- over.", "battlefield"),
        ("bury :- .", "graveyard"),
        ("p(1; 2, 3). bury :- p(1), p(2, 3).", "graveyard"),
        ("p(2, 3). p(4). bury :- p(1; 2, 3).", "graveyard"),
        ('bury :- "a@b #1" != "a&b #1".', "graveyard"),
        ("d(1..999). s(X, X + 1) :- d(X). bury :- s(X, Y), s(Y, Z), d(Z), W = X..X + 1, W > 5.", "graveyard"),
        ("must_settle. bury :- must_settle.", "graveyard"),
    ],
)
def test_rules_mean_what_clingo_takes_them_to(tmp_path, rules, zone):
    rules = BURIED.replace("leftover(O)", "leftover(O), bury") + rules
    assert (play(tmp_path, rules).outcome["zone"]["X"] == "graveyard") == (zone == "graveyard")


def test_a_helper_may_share_its_name_with_a_predicate_of_the_search(tmp_path):
    helper = "on_battlefield(O) :- leftover(O), zone(O, battlefield)."
    play(tmp_path, BURIED.replace("leftover", "on_battlefield") + helper)
    scope = pyengine.Scope(players=2, objects=1, effects=0, triggers=0, events=1)
    query = {"asp": "on_battlefield(O) :- zone(O, hand). wanted :- on_battlefield(_)."}
    assert "hand" in pyengine.find(query, tmp_path / "draft.yaml", scope=scope).result.outcome["zone"].values()


def test_a_predicate_that_was_renamed_answers_to_both_its_names():
    text = (
        "plays_part(x) :- calm, restless, stillborn(_). plays_part(x) :- nothing_urgent, must_settle, cannot_start(_)."
    )
    old, new = checked_rules("draft", (), (Source("own.lp", text),))
    assert old == new


def test_a_query_reads_its_editions_helpers_unless_it_has_its_own():
    edition = checked_rules("draft", (), (Source("own.lp", "a(1). b(1). uncrownable(P) :- a(P), b(P)."),))
    own, wanted = query_rules(Source("asp", "b(2). wanted :- a(_), b(_)."), edition, ())
    assert wanted.needs == edition[0].heads | own.heads
    assert own.heads != edition[1].heads


@pytest.mark.parametrize(
    ("asp", "message"), [("wanted :- X = 1..2**30, X < 0.", "1,000,000 instances"), ("wanted. over.", "already use")]
)
def test_a_querys_rules_are_checked_too(asp, message):
    with pytest.raises(pyengine.InputError, match=message):
        pyengine.find({"asp": asp})


def test_every_offered_predicate_still_exists():
    ours = {*inputs("edition"), *inputs("board"), *inputs("state")}.union(*(rule.heads for rule in bundled_rules()))
    assert {(today, arity) for (_, arity), today in offered("drafts").items()} <= ours
    ours = ours.union(
        *(rule.heads for rule in analysis_rules("keys", "boards", "values", *FILES)),
        [("happened", 3), ("ever_cited", 1)],
    )
    assert {(today, arity) for (_, arity), today in offered("queries", "searches").items()} <= ours


def test_a_second_copy_of_a_bundled_rule_is_not_taken_for_a_users():
    """Threads that miss a cache together each make a copy."""
    assert own_rules(bundled_file.__wrapped__("step/board.lp").rules) == []
