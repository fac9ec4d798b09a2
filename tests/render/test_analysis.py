import textwrap

import pytest

import pyengine
from pyengine.analysis.reports import (
    Audit,
    Comparison,
    Contrast,
    Difference,
    Finding,
    Period,
    Question,
    Reason,
    ScenarioHistory,
    Search,
)
from pyengine.analysis.scope import Scope
from pyengine.language.messages import CODES, language
from pyengine.lookup.editions import find_edition
from pyengine.render import analysis
from pyengine.render.findings import finding_text
from pyengine.scenario.load import loads

EN = language("en")
(STAKE,) = loads("players: [A, B, C]\nobjects: {Stake: {owner: B, zone: ante}}\nevents: [leave: B]")
EDITIONS = find_edition("es"), find_edition("current")
NAMES = ("es-2026", EDITIONS[1].name)
CONTRAST = Contrast("zone", "Stake", ("left_game", "ante"))
ORDER = Question("leaving", (("order",), ("order",)))
SCOPE = "Scope: Free-for-All, with up to 4 players, 4 objects, 3 effects, 1 trigger"


@pytest.fixture(scope="module")
def results():
    return tuple(pyengine.run(STAKE, edition) for edition in EDITIONS)


@pytest.fixture
def printed():
    def call(function, *arguments, code="en"):
        return "\n".join(line.rstrip() for line in function(*arguments, language(code))) + "\n"

    return call


def comparison(results, minimal=True, **more):
    difference = Difference("ante", "outcome", ((), ("ante_stays",)), STAKE, results, (CONTRAST,), minimal)
    return Comparison(NAMES, Scope(), (difference,), **more)


def test_a_difference_shows_its_provisions_both_outcomes_and_a_witness_that_loads(results, printed):
    text = printed(analysis.comparison_lines, comparison(results), EDITIONS)
    assert "absent / 800.4n (ante)" in text
    assert "What the leaver has put up as ante stays behind.  [800.4n]" in text
    assert "Stake zone left the game ante zone" in " ".join(text.split())
    witness = text.split("every smaller one in this scope)\n")[1].split("\n\n")[0]
    assert loads(textwrap.dedent(witness)) == [STAKE]


def test_unproved_minimality_and_undecided_points_are_said(results, printed):
    text = printed(analysis.comparison_lines, comparison(results, minimal=False, undecided=(ORDER,)), EDITIONS)
    assert "minimality is unproved" in text
    assert "(1) owned objects leave, control effects end (2)" in text.partition("Undecided")[2]


@pytest.mark.parametrize("function", [analysis.comparison_lines, analysis.revision_lines])
def test_sameness_is_never_claimed_without_its_scope_or_when_undecided(function, printed):
    same = printed(function, Comparison(NAMES, Scope(), harmless=(ORDER,)), EDITIONS)
    assert "Same within this scope" in same and SCOPE in same
    undecided = printed(function, Comparison(NAMES, Scope(), undecided=(ORDER,)), EDITIONS)
    assert "Undecided" in undecided and "same" not in undecided.lower()


def test_sameness_on_one_scenario_claims_no_more(printed):
    text = printed(analysis.comparison_lines, Comparison(NAMES, None, harmless=(ORDER,)), EDITIONS)
    assert "Same on this scenario" in text and "scope" not in text


def test_a_bounded_search_says_its_bound(printed):
    bounded = printed(analysis.search_lines, Search("Q", NAMES[1], "none_in_scope", Scope(), steps=12))
    assert SCOPE in bounded and "scenarios of up to 3 events" in bounded and "any length" not in bounded
    assert "any length" in printed(analysis.search_lines, Search("Q", NAMES[1], "none_in_scope", Scope()))


def test_a_scope_names_its_variant_and_what_it_leaves_out():
    text = analysis.scope_text(Scope(variant="emperor", topics=("totals", "moments")), EN)
    assert "Emperor, with up to 6 players" in text and "two events at one moment" in text
    assert "power, blocks" in text.partition("leaves out")[2] and "poison" not in text


@pytest.mark.parametrize("code", CODES)
def test_a_doubt_about_a_topic_names_it(code, printed):
    search = Search("Q", NAMES[1], "undecided", Scope(topics="all"), reason=Reason("topics", topics=("combat",)))
    assert language(code).say("reports.topic.combat") in printed(analysis.search_lines, search, code=code)


def test_a_supporting_rule_is_put_under_no_clause(printed):
    question = Question("supporting", (("win_ousts_opponents",), ("win_ends_game",)))
    text = printed(analysis.revision_lines, Comparison(NAMES, Scope(), undecided=(question,)), EDITIONS)
    assert "A supporting rule" in text and "800.4" not in text


def test_an_audit_with_open_checks_is_not_called_clean(printed):
    audit = Audit(NAMES[0], Scope(), (), undecided=(("broken_invariant", "one_controller"),))
    text = printed(analysis.audit_lines, audit, EDITIONS[0])
    assert "some checks are undecided" in text and "exactly one controller" in text.partition("Undecided")[2]


def test_a_contradicted_example_says_what_it_claims_and_what_the_rule_gives():
    finding = Finding("example_contradicts_rule", "leaving", ("Bribery",), contrasts=(CONTRAST,))
    assert finding_text(finding, language()).endswith(
        "Stake, zone: the example says left the game, and the rule gives ante zone."
    )


@pytest.mark.parametrize("code", CODES)
def test_every_report_shows_its_scenario_in_every_language(code, results, printed):
    kinds = ("example_contradicts_rule", "omitted_clause", "gap", "conflict", "broken_invariant", "redundant")
    findings = tuple(Finding(kind, "ante", ("ante_stays",), STAKE, results[0], (CONTRAST,)) for kind in kinds)
    audit = Audit(NAMES[0], Scope(), findings, ("one_controller",), tuple((kind, "x") for kind in kinds))
    periods = Period(("a",), None), Period(("b", "c"), results[0]), Period(("d",), results[1], (CONTRAST,))
    texts = [
        printed(analysis.comparison_lines, comparison(results, undecided=(ORDER,)), EDITIONS, code=code),
        printed(analysis.revision_lines, comparison(results, undecided=(ORDER,)), EDITIONS, code=code),
        printed(analysis.history_lines, ScenarioHistory(STAKE, periods), code=code),
        printed(analysis.search_lines, Search("Q", NAMES[1], "found", Scope(), 9, STAKE, results[1], True), code=code),
        printed(analysis.audit_lines, audit, EDITIONS[0], code=code),
    ]
    assert all("Stake" in text and language(code).say("story.event.leave.one", players="B") in text for text in texts)
