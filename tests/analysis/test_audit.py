from dataclasses import replace

import pytest

import pyengine
from benchmarks.proofs import knots_keep_their_contract
from pyengine.analysis.audit import _Auditor
from pyengine.analysis.induction import SHAPE, all_invariants, inductive, invariants_of
from pyengine.analysis.world import generated, rules_in_force
from pyengine.editions.catalogue import catalogue
from pyengine.lookup.editions import find_edition
from pyengine.model.keywords import VARIANTS
from pyengine.solver.program import program_of
from pyengine.solver.session import Deadline
from tests.analysis.slow import slow, slow_but

SMALL = pyengine.Scope(players=3, objects=1, effects=1, labels=1, extra_turns=0)


def of_kind(audit, kind):
    return [finding for finding in audit.findings if finding.kind == kind]


def test_todays_rule_keeps_its_invariants_and_only_repeats_itself_on_tokens():
    audit = pyengine.audit("current", scope=SMALL, time_limit=300)
    assert [(finding.kind, finding.about) for finding in audit.findings] == [("redundant", ("no_token",))]
    assert len(audit.invariants) == 7
    assert not audit.undecided


def test_the_japanese_bribery_example_contradicts_its_rule():
    found = of_kind(pyengine.audit("ja", time_limit=0), "example_contradicts_rule")
    assert [f.contrasts[0].values for f in found] == [("left_game", "exile"), ("exile", "left_game")]


@slow
def test_a_parenthesis_that_adds_nothing_is_redundant(draft):
    """As the Japanese text has it."""
    auditor = _Auditor(find_edition(draft("add: [unowned_removed]")), SMALL, Deadline(60))
    assert auditor._redundancy("unowned_removed", Deadline(60)).kind == "redundant"


def test_a_sentence_that_matters_only_to_a_topic_left_out_is_not_redundant(draft):
    rule = "spared(owned, zone(O), p) :- provision(p), leaving(P), owner(O, P), keyword(O, lifelink)."
    auditor = _Auditor(find_edition(draft("provisions: {p: {clause: leaving}}", rule)), SMALL, Deadline(60))
    assert auditor._redundancy("p", Deadline(60)) is None


@slow
def test_2011_has_the_gaps_that_later_revisions_closed():
    gaps = of_kind(pyengine.audit("en-2011", scope=SMALL, time_limit=300), "gap")
    later = {"orphan", "durations", "turn_skipped", "no_control", "rule_choice", "information"}
    assert {finding.clause for finding in gaps} == later
    assert all(finding.clause in pyengine.run(finding.scenario).gaps for finding in gaps)


@slow
def test_a_planted_fault_of_each_kind_is_caught(draft, any_witness):
    manifest = """
translates: current
drop: [turn_skipped]
provisions:
  equipment_exiled: {replaces: [rest_exiled]}
  equipment_buried: {clause: leaving, step: rest}
  ante_stays_again: {clause: ante}"""
    rules = """
leaving_step(rest, zone(O), exile, equipment_exiled) :- provision(equipment_exiled), leftover(O), type(O, equipment).
leaving_step(rest, zone(O), graveyard, equipment_buried) :-
    provision(equipment_buried), leftover(O), type(O, equipment).
spared(owned, zone(O), ante_stays_again) :- provision(ante_stays_again), zone(O, ante), owner(O, P), leaving(P)."""
    path = draft(manifest, rules)
    audit = pyengine.audit(path, scope=replace(SMALL, triggers=0, events=2, then_events=0))
    assert [f.clause for f in of_kind(audit, "example_contradicts_rule")]
    assert [f.clause for f in of_kind(audit, "omitted_clause")] == ["turn_skipped"]
    assert [f.clause for f in of_kind(audit, "gap")] == ["turn_skipped"]
    assert [f.about for f in of_kind(audit, "conflict")] == [("equipment_buried", "equipment_exiled")]
    assert ("ante_stays_again",) in [f.about for f in of_kind(audit, "redundant")]
    (breach,) = of_kind(audit, "broken_invariant")
    outcome = pyengine.run(breach.scenario, path).outcome
    assert any(outcome["player"].get(player) == "left_game" for player in outcome["controller"].values())


def test_a_planted_conflict_is_caught(draft, any_witness):
    rule = "leaving_step(owned, zone(O), exile, p) :- provision(p), leaving(P), owner(O, P), zone(O, hand)."
    edition = find_edition(draft("provisions: {p: {clause: leaving}}", rule))
    found = _Auditor(edition, pyengine.Scope(3, 1, 0, 0, 1, 0), Deadline(60))._conflict(Deadline(60))
    assert found.about == ("owned_leave", "p")


def test_no_mix_of_bundled_provisions_breaks_the_shape_of_a_state():
    """Every proof about bundled provisions leans on this."""
    program = program_of(find_edition("current"))
    free = [
        "{ provision(Name) } :- Name = (" + ";".join(n for n, p in catalogue().items() if p.kind == "sentence") + ")."
    ]
    others = [p for p in catalogue().values() if p.answers]
    alternatives = {tuple(other.name for other in others if other.answers == one.answers) for one in others}
    order = [rule for rule in rules_in_force(program) if ("written", 3) in rule.heads]
    free += (f"{{ {';'.join(f'provision({name})' for name in names)} }} = 1." for names in alternatives)
    rules = (*program.rules, *order, *generated("\n".join(free)))
    assert inductive(rules, pyengine.Scope(3, 2, 1, 1), Deadline(400), [SHAPE], frozenset()) == {SHAPE}


@pytest.mark.parametrize("variant", slow_but(("archenemy",), VARIANTS))
def test_todays_rule_keeps_its_invariants_in_every_variant_and_topic(variant):
    scope = replace(SMALL, variant=variant, topics="all")
    unproved = {"departed_takes_no_turn"} if variant == "grand_melee" else set()  # docs/findings.md lists it as open
    assert invariants_of(program_of(find_edition("current")), scope, Deadline(300)) >= {*all_invariants()} - unproved


def test_a_rule_that_breaks_the_shape_is_noticed(draft):
    program = program_of(
        find_edition(draft("title: x", "next(zone(O), exile) :- type(O, relic), permanent(O), goes(_)."))
    )
    assert not inductive(rules_in_force(program), SMALL, Deadline(300), [SHAPE], frozenset())


def test_knots_keep_the_contract_of_their_stand_in():
    assert knots_keep_their_contract(
        program_of(find_edition("current")), pyengine.Scope(3, 3, 3, 0, then_events=0), Deadline(400)
    )
