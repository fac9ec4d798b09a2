"""The mutation run catches what it should, and nothing else."""

from dataclasses import replace
from functools import partial

import pytest

from pyengine.expectations import mismatches
from pyengine.scenario.load import parse
from pyengine.solver.rules import bundled_rules
from tests.mutation.baseline import Baseline
from tests.mutation.explanations import read_explanations, stale, unexplained
from tests.mutation.hunt import CAUGHT, INVALID, SURVIVED, Verdict, confirms, hunt
from tests.mutation.mutants import Mutant, is_safe, mutants_of, one_line, rule_of
from tests.mutation.suite import Check, Judge, checks_in
from tests.solver import test_faults
from tests.solver.plays import Play

PLAY = Play.of(
    parse(
        {
            "players": ["Alex", "Bianca", "Carlos"],
            "objects": {
                "Angel": {"owner": "Bianca", "under": "Alex"},
                "Bear": {"owner": "Bianca"},
                "Aura": {"owner": "Bianca", "attached_to": "Bear"},
            },
            "effects": {"Hold": {"control": "Bear", "source": "Aura"}, "Theft": {"control": "Aura", "to": "Carlos"}},
            "events": [{"leave": "Alex"}],
            "expect": {"zone": {"Angel": "exile", "Bear": "battlefield"}},
        }
    )
)


def ends_as_expected(play, result_of):
    assert not mismatches(result_of(play), play.trial.expectation)


def planted(head, *body):
    """In place of the one rule with this head."""
    (rule,) = (rule for rule in bundled_rules() if one_line(rule).startswith(f"{head} :-"))
    return Mutant(rule, "planted", head, body or None)


MUTANTS = {
    "no leftovers": planted("leftover(Object)"),
    "all are leftovers": planted("leftover(Object)", "leaving(_)", "object(Object)"),
    "equivalent": planted("leftover(Object)", "object(Object)", "controller(Object, Player)", "leaving(Player)"),
    "different where nothing is asserted": planted("outcome(game(step), Step)"),
    "never ends": planted("event_ends(Event)"),
    "no answer set": planted("leftover(Object)", "object(Object)", "not leftover(Object)"),
    "endless grounding": planted("pending(Round + 1, Effect)", "pending(Round, Effect)"),
}


@pytest.fixture(scope="module")
def baseline():
    return Baseline(bundled_rules(), [PLAY], [Check("ends_as_expected", partial(ends_as_expected, PLAY))])


@pytest.fixture(scope="module")
def verdicts(baseline):
    return dict(hunt(baseline, MUTANTS.values()))


def test_only_a_mutant_that_fails_an_assertion_is_caught(verdicts):
    assert {name: verdicts[mutant].status for name, mutant in MUTANTS.items()} == {
        "no leftovers": CAUGHT,
        "all are leftovers": CAUGHT,
        "equivalent": SURVIVED,
        "different where nothing is asserted": SURVIVED,
        "never ends": CAUGHT,
        "no answer set": CAUGHT,
        "endless grounding": INVALID,
    }


@pytest.mark.parametrize("name", ["all are leftovers", "different where nothing is asserted"])
def test_plain_play_confirms_a_verdict_and_not_its_opposite(name, baseline, verdicts):
    mutant, caught = MUTANTS[name], verdicts[MUTANTS["no leftovers"]]
    opposite = replace(caught, status=SURVIVED if verdicts[mutant].status == CAUGHT else CAUGHT)
    assert confirms(baseline, mutant, verdicts[mutant])
    assert not confirms(baseline, mutant, opposite)


def test_step_that_a_mutant_leaves_alone_is_not_solved_again(baseline):
    steps = baseline.steps[PLAY]
    assert all(baseline.answer_stands(MUTANTS["equivalent"], step) for step in steps)
    assert sum(not baseline.answer_stands(MUTANTS["no leftovers"], step) for step in steps) == 1


def test_check_that_fails_without_a_mutant_catches_nothing(baseline):
    judge = Judge([Check("wrong", partial(ends_as_expected, PLAY))], {PLAY: ValueError()})
    assert judge.broken
    assert judge.failing(PLAY, ValueError()) is None


def test_every_condition_is_dropped_and_negated_and_unsafe_mutants_are_told_apart():
    rule = rule_of("p(X)", ("q(X, (a; b))", "not r(X)", "#count { Y : s(Y), t(Y) } > 1"))
    assert [(m.mutation, m.body and "; ".join(m.body), is_safe(m)) for m in mutants_of(rule)] == [
        ("drop the rule", None, True),
        ("drop `q(X, (a; b))`", "not r(X); #count { Y : s(Y), t(Y) } > 1", False),
        ("negate `q(X, (a; b))`", "not q(X, (a; b)); not r(X); #count { Y : s(Y), t(Y) } > 1", False),
        ("drop `not r(X)`", "q(X, (a; b)); #count { Y : s(Y), t(Y) } > 1", True),
        ("negate `not r(X)`", "q(X, (a; b)); r(X); #count { Y : s(Y), t(Y) } > 1", True),
        ("drop `#count { Y : s(Y), t(Y) } > 1`", "q(X, (a; b)); not r(X)", True),
        ("negate `#count { Y : s(Y), t(Y) } > 1`", "q(X, (a; b)); not r(X); not #count { Y : s(Y), t(Y) } > 1", True),
    ]


def test_each_parametrized_case_of_a_test_is_a_check():
    assert len(list(checks_in(test_faults))) == len(test_faults.PLAYS)


def test_survivor_needs_an_explanation_and_an_explanation_needs_a_survivor():
    caught, explained, bare, untried, _ = mutants = list(mutants_of(rule_of("p", ("q", "r"))))
    verdicts = {caught: Verdict(CAUGHT), explained: Verdict(SURVIVED), bare: Verdict(SURVIVED)}
    gone = ("p :- s.", "drop the rule")
    explanations = dict.fromkeys((caught.key, explained.key, untried.key, gone), "Why.")
    assert unexplained(verdicts, explanations) == [bare]
    assert stale(verdicts, explanations, mutants) == [caught.key, gone]


def test_every_explanation_names_a_mutant_of_todays_rules():
    assert stale({}, read_explanations(), [mutant for rule in bundled_rules() for mutant in mutants_of(rule)]) == []
