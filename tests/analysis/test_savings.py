"""What spares a search work must leave it the same states and plays."""

import re
from dataclasses import replace

import pytest

from pyengine.analysis import ladder
from pyengine.analysis.goals import signs
from pyengine.analysis.induction import SHAPE, any_state, from_any_state
from pyengine.analysis.ladder import Ladder, Witness
from pyengine.analysis.plays import Goal, Plays, ever
from pyengine.analysis.proofs import _beside
from pyengine.analysis.scope import Scope
from pyengine.analysis.shadow import Shadow
from pyengine.analysis.spread import Spread
from pyengine.analysis.world import generated, rules_in_force, with_loose_knots
from pyengine.lookup.editions import find_edition
from pyengine.solver.program import program_of
from pyengine.solver.session import IN_TIME, Deadline, OutOfTime, Session
from pyengine.solver.unroll import Side
from tests.analysis.slow import slow_but

TINY = Scope(players=3, objects=1, effects=1, events=1)
CURRENT = program_of(find_edition("current"))


@pytest.mark.parametrize(
    ("rules", "sees"),
    [
        ("q :- p(a(X), Y).", True),
        ("q :- p(b(X), Y).", False),
        ("q :- p(X, no).", False),
        ("q :- not p(a(1), yes).", True),
        ("q :- p((b(1); a(2)), _).", True),
        ("q :- p(b, yes; a(1), yes).", True),
        ("q :- #count { X : p(X, _) } > 1.", True),
        ("r(X) :- p(X, _). q :- r(b).", False),
        ("r(X) :- p(X, _). q :- r(a(1)).", True),
        ("r(X) :- p(a(X), _). q :- r(b).", True),
        ("r(X) :- s(X), not p(X, _). q :- r(b).", False),
        ("r(X) :- s(X), p(_, _). q :- r(b).", True),
        ("r(X) :- p(X, _), not p(_, yes). q :- r(b).", True),
        ("r(X) :- s(X), #count { Y : p(X, Y) } > 1. q :- r(b).", False),
        ("{ r(X) : s(X) } :- #count { X : p(X, _) } > 1. q :- r(b).", True),
        ("r(X) :- p(X, _). r(b) :- r(a(_)). q :- r(b).", True),
    ],
)
def test_a_rule_sees_a_difference_only_if_the_names_fit(rules, sees):
    *_, last = parsed = generated(rules)
    assert bool(Spread(parsed, generated("p(a(X), yes) :- s(X).")).seen_by(last)) is sees


@pytest.mark.parametrize(
    "rule", ["happens(stays(Object), exile, mine) :- zone(Object, exile).", "stage(unread) :- left(_)."]
)
def test_no_state_breaks_what_a_proof_is_told_about_its_copies(rule, monkeypatch):
    first = with_loose_knots(rules_in_force(CURRENT))
    side, shadow = any_state("a", first), Shadow(first, (*first, *generated(rule))).whole()
    breaches = [f"breach({number}) {told}" for number, told in enumerate(shadow.agreements(side))]
    monkeypatch.setattr(Shadow, "agreements", lambda *_: breaches)
    session = from_any_state(side, [SHAPE], TINY, Deadline(60), _beside(side, shadow), shadow.rules)
    assert session.atoms("breach", 1) and not session.can_hold("breach", Deadline(60))


def test_a_proof_is_told_nothing_about_a_copy_that_lacks_the_states_own_atoms():
    first = rules_in_force(CURRENT)
    shadow = Shadow(first, (*first, *generated("role(initiative, Player) :- role(monarch, Player).")))
    assert ("role", 2) in shadow.copied and not list(shadow.agreements(any_state("a", first)))


@pytest.mark.parametrize("variant", slow_but(("free_for_all",), ("free_for_all", "grand_melee", "two_headed_giant")))
@pytest.mark.parametrize("topics", slow_but(("combat",), ("combat", "all")))
def test_leaving_out_idle_rules_loses_no_atom_that_a_play_reads(variant, topics, monkeypatch):
    def grounded():
        search = signs(CURRENT, replace(TINY, variant=variant, topics=(topics,)))
        plays = Plays(replace(search.levels[0], steps=2), search._rules, search._goal, Deadline(300))
        named = set(re.findall(r"\w+", " ".join(plays._parts(search._goal))))
        return plays._session, {atom.symbol for atom in plays._session._control.symbolic_atoms}, named

    _, kept, named = grounded()
    monkeypatch.setattr(Side, "leave_out_idle_rules", lambda *_: None)
    session, every, _ = grounded()
    assert any(atom.match("next__a1", 2) for atom in kept)
    lost = [atom for atom in every - kept if atom.name in named]
    assert [atom for atom in lost if session.solve({str(atom): True}, Deadline(300)) is not None] == []


def test_what_is_taken_for_granted_leaves_out_the_rules_that_wait_for_its_absence():
    rules = "due(P) :- left(P). idle :- not due(_). next(a, 1) :- idle, dear. dear :- turn(_). next(b, 1) :- not idle."
    side = Side("a", generated(rules))
    side.take_for_granted(("due", 1))
    assert side.moment(0, [("next", 2)]) == "next__a0(b,1) :- not idle__a0."


@pytest.mark.parametrize(("sign", "size"), [(("left", 1), 1), (("permanent", 1), 2)])
def test_a_witness_from_the_opening_steps_gives_way_to_a_smaller_one_that_takes_longer(sign, size, monkeypatch):
    """At the very start, a departed player is a piece of the board. One step later, the event will do."""
    monkeypatch.setattr(ladder, "_OPENING", 0)

    def rules(sides, last):
        return f"{ever('seen', sides[0], last, sign[0])} wanted(it) :- seen(_)."

    search = Ladder([rules_in_force(CURRENT)], Goal(rules, (sign,), on_the_way=True), TINY).search
    assert search("it", lambda model: len(model["piece"]), Deadline(300), 0) == Witness(size, minimal=True)


def test_asking_whether_an_atom_can_hold_leaves_no_trace():
    session, deadline = Session(["{ p(1..3) }. q(X) :- p(X), not p(X). :- p(1). #show p/1."], Deadline(9)), Deadline(9)
    assert [session.can_hold(name, deadline) for name in "pqpr"] == [True, False, True, False]
    assert session.solve({"p(2)": False, "p(3)": False}, deadline) == {}


def test_a_conjunction_holds_just_when_all_its_atoms_do():
    session, deadline = Session(["fact. { p(1..2) }. #show p/1."], Deadline(9)), Deadline(9)
    both, never = session.conjunction(["fact", "p(1)", "p(2)"]), session.conjunction(["p(1)", "p(3)"])
    assert session.solve({both: True}, deadline) == {"p": [(1,), (2,)]}
    assert session.solve({both: False, "p(1)": True}, deadline) == {"p": [(1,)]}
    assert session.solve({both: False, "p(1)": True, "p(2)": True}, deadline) is None
    assert session.solve({never: True}, deadline) is None


def test_a_stepping_stone_that_can_hold_does_not_answer_the_question():
    session, deadline = Session(["{ p(1..3); s(1) }. q(X) :- p(X), not p(X)."], Deadline(9)), Deadline(9)
    asked = ("q", "ps"), ("q", "r"), ("s", "pq"), ("s", "qrp")
    assert [session.can_hold(name, deadline, after) for name, after in asked] == [False, False, True, True]


def test_grounding_stops_once_time_is_up(monkeypatch):
    monkeypatch.setattr(Deadline, "clock", staticmethod(iter(range(99)).__next__))
    with pytest.raises(OutOfTime):
        Session([f"p({moment + 1}) :- p({moment}), {IN_TIME}." for moment in range(9)] + ["p(0)."], Deadline(5))
