"""Which revisions change meaning, and in which clauses, is read off the texts."""

import pytest

import pyengine
from pyengine.cli import main
from pyengine.editions.bundled import official
from pyengine.scenario.dump import dump
from tests.analysis.slow import slow_but

MEANING = {
    "2006-10-01": {"leaving"},
    "2007-02-01": {"leaving", "turn_continues", "supporting"},  # and the free mulligan
    "2007-10-01": {"information"},
    "2008-05-01": {"no_creation"},
    "2009-05-01": {"ante"},
    "2009-07-11": {"leaving", "combat_damage"},
    "2009-09-04": {"planar_controller"},
    "2010-10-01": {"leaving", "no_control", "supporting"},  # and a win makes the opponents lose
    "2011-02-04": {"combat_damage"},
    "2011-07-15": {"leaving"},
    "2012-02-01": {"orphan"},
    "2012-05-01": {"durations"},
    "2012-10-01": {"leaving"},
    "2016-07-22": {"turn_skipped", "supporting"},  # and a commander is saved from a hand or a library
    "2016-09-30": {"no_control"},
    "2017-06-05": {"rule_choice", "supporting"},  # and a win ends the game again
    "2019-08-23": {"orphan", "information", "supporting"},  # and a diverted token stays its creator's
    "2021-04-22": {"costs", "supporting"},  # and a commander does die
    "2026-06-19": {"information"},
}
REVISIONS = {after.date: (before, after) for before, after in zip(official(), official()[1:], strict=False)}
SMALL = pyengine.Scope(players=3, objects=1, effects=1, labels=1, extra_turns=0)


@pytest.mark.parametrize("date", slow_but(("2017-06-05",), MEANING))
def test_a_change_of_meaning_has_a_small_witness_that_replays(date, any_witness):
    found = pyengine.compare(*REVISIONS[date], scope=SMALL, time_limit=300)
    assert {difference.clause for difference in found.differences} == MEANING[date]
    assert not found.undecided
    witness = found.differences[0]
    one, other = (pyengine.run(dump(witness.scenario), edition) for edition in REVISIONS[date])
    assert (one.outcome != other.outcome) if witness.kind == "outcome" else (one.gaps != other.gaps)
    assert len(one.outcome["zone"]) <= 3


def test_the_other_six_revisions_are_editorial():
    editorial = [pair for date, pair in REVISIONS.items() if date not in MEANING]
    assert [pyengine.compare(*pair).verdict for pair in editorial] == ["same_in_scope"] * 6


def test_the_bribery_answer_changed_once():
    periods = pyengine.history("examples/bribery.yaml").periods
    assert [(p.editions[0], p.result.outcome["zone"]["Serra Angel"]) for p in periods] == [
        ("en-2005-08-01", "left_game"),
        ("en-2006-10-01", "exile"),
    ]


def test_a_gap_that_closes_is_no_change_of_answer(capsys):
    assert main(["history", "orphan"]) == 0
    assert "The outcome is the same under every official wording" in capsys.readouterr().out
