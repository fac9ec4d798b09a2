import json
from dataclasses import replace

import pytest

import pyengine
from pyengine.analysis.world import analysis_rules
from pyengine.cli import main
from pyengine.solver.rules import bundled_rules, inputs, outputs, upstream
from tests.analysis.slow import slow

SMALL = pyengine.Scope(players=3, objects=2, effects=1)
TINY = pyengine.Scope(players=3, objects=1, effects=1, triggers=0, events=2, then_events=0)


def test_the_spanish_text_lacks_ante_and_nothing_else(tmp_path, capsys):
    assert main(["compare", "es", "current", "--json", "--out", str(tmp_path)]) == 1
    found = json.loads(capsys.readouterr().out)
    (difference,) = found["differences"]
    assert (difference["clause"], difference["kind"], difference["minimal"]) == ("ante", "outcome", True)
    assert [contrast["values"] for contrast in difference["contrasts"]] == [["left_game", "ante"]]
    assert not found["undecided"]
    assert pyengine.check([tmp_path]).passed == 2


def test_a_restatement_in_other_asp_is_the_same():
    found = pyengine.compare("current", "examples/drafts/restated-leftovers.yaml", scope=SMALL)
    assert found.verdict == "same_in_scope"
    assert [question.provisions for question in found.harmless] == [(("rest_exiled",), ("unclaimed_exiled",))]


def test_a_restatement_with_one_slip_is_not(draft, any_witness):
    rules = """at_once(zone(O), exile, mine) :-
        provision(mine), released(O), zone(O, battlefield), under(O, P), left(P), not type(O, vehicle)."""
    path = draft("provisions: {mine: {replaces: [orphan_by_default]}}", rules.replace("under(", "default_controller("))
    (difference,) = pyengine.compare("current", path, scope=TINY).differences
    (thing,) = difference.scenario.objects
    assert "vehicle" in thing.types
    exiled = ["command", "exile"] if "commander" in thing.types else "exile"
    assert [result.outcome["zone"][thing.name] for result in difference.results] == [exiled, "battlefield"]


def test_a_harmless_reordering_is_the_same():
    from pyengine.analysis.induction import SHAPE
    from pyengine.analysis.reordering import same_procedure
    from pyengine.lookup.editions import find_edition
    from pyengine.solver.program import program_of
    from pyengine.solver.session import Deadline

    def same(one, other):
        return same_procedure(*(program_of(find_edition(e)) for e in (one, other)), TINY, Deadline(300), [SHAPE])

    assert same("current", "examples/drafts/exile-first.yaml")
    swapped = {
        "title": "A commander may go home",
        "parent": "en-2012-10-01",
        "order": [["owned", "effects"], ["rest", "stack"]],
    }
    assert same("en-2012-10-01", swapped)
    assert not same("en-2011-02-04", "en-2011-07-15")


@slow
def test_a_rule_that_no_provision_guards_is_still_compared(draft, any_witness):
    path = draft("title: Emblems stay", "spared(owned, zone(O), ante_stays) :- kind(O, emblem), leaving(_).")
    (difference,) = pyengine.compare("current", path, scope=replace(TINY, effects=0)).differences
    assert [thing.kind for thing in difference.scenario.objects] == ["emblem"]


def test_a_restatement_that_forgets_teams_differs_where_there_are_teams(draft, any_witness):
    rules = "passed_over(Player) :- provision(mine), reassigned(_, _), asker(Player)."
    path = draft("provisions: {mine: {replaces: [opponent_preferred]}}", rules)
    scope = replace(TINY, players=4, effects=0, events=1)
    difference = pyengine.compare("current", path, scope=replace(scope, variant="team_vs_team")).differences[0]
    assert difference.scenario.teams and "answer" in [contrast.table for contrast in difference.contrasts]


@slow
def test_a_draft_that_differs_only_in_a_topic_left_out_is_not_the_same(draft, any_witness):
    rule = "spared(owned, zone(O), p) :- provision(p), leaving(P), owner(O, P), keyword(O, lifelink)."
    found = pyengine.compare(
        "current", draft("provisions: {p: {clause: leaving}}", rule), scope=replace(TINY, effects=0)
    )
    assert ["lifelink" in thing.keywords for thing in found.differences[0].scenario.objects] == [True]


def test_no_time_gives_undecided(capsys):
    assert main(["compare", "es", "current", "--time-limit", "0", "--json"]) == 3
    assert json.loads(capsys.readouterr().out)["verdict"] == "undecided"


def test_on_one_board_only_the_points_that_matter_there_are_named():
    found = pyengine.compare("fr", "current", scenario="examples/genesis-chamber.yaml")
    assert [d.provisions for d in found.differences] == [(("token_owned_by_maker",), ("token_owned_by_recipient",))]
    assert pyengine.compare("es", "current", scenario="examples/bribery.yaml").verdict == "same_in_scope"


def test_a_scope_has_bounds():
    with pytest.raises(pyengine.InputError, match="from 2 to 12 players"):
        pyengine.Scope(players=1)


def test_the_stand_in_for_knots_concludes_all_that_the_other_rules_read():
    knots = [rule for rule in bundled_rules() if rule.path == "rules/game/knots.lp"]
    read = {*outputs(), *(need for rule in bundled_rules() if rule not in knots for need in rule.needs)}
    stand_in = {head for rule in analysis_rules("loose_knots") for head in rule.heads}
    assert {head for rule in knots for head in rule.heads} & read <= stand_in


@pytest.mark.parametrize(
    ("given", "results"), [("knot_input", [("knot_gives", 2)]), ("layer_input", [("winner", 2), ("knotted", 1)])]
)
def test_a_lemma_on_control_names_all_that_its_result_depends_on(given, results):
    """A proof would be unsound if control came to read some part of the state that the lemma leaves out."""
    rules = (*bundled_rules(), *analysis_rules("every_slot"))
    named = {need for rule in rules for need in rule.needs if (given, 1) in rule.heads}
    named |= {("applies", 2), ("controls_what", 2), ("static_source", 2)}  # which effect is on what
    beyond = upstream([rule for rule in bundled_rules() if rule.heads.isdisjoint(named)], results)
    assert beyond & set(inputs("state")) <= named
