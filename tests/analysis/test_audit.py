import pyengine
from benchmarks.proofs import knots_keep_their_contract
from pyengine.analysis.induction import SHAPE, inductive
from pyengine.analysis.world import rules_in_force
from pyengine.editions.catalogue import catalogue
from pyengine.editions.edition import Source
from pyengine.lookup.editions import find_edition
from pyengine.solver.program import program_of
from pyengine.solver.session import Deadline
from pyengine.solver.syntax import parse_source

SMALL = pyengine.Scope(players=3, objects=1, effects=1)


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


def test_a_parenthesis_that_adds_nothing_is_redundant(draft):
    """As the Japanese text has it."""
    found = of_kind(pyengine.audit(draft("add: [unowned_removed]\nexamples: []"), scope=SMALL), "redundant")
    assert ("unowned_removed",) in [finding.about for finding in found]


def test_2011_has_the_gaps_that_later_revisions_closed():
    gaps = of_kind(pyengine.audit("en-2011", scope=SMALL, time_limit=300), "gap")
    later = {"orphan", "durations", "turn_skipped", "no_control", "rule_choice", "information"}
    assert {finding.clause for finding in gaps} == later
    assert all(finding.clause in pyengine.run(finding.scenario).gaps for finding in gaps)


def test_a_planted_fault_of_each_kind_is_caught(draft):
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
    audit = pyengine.audit(path, scope=SMALL, time_limit=400)
    assert [f.clause for f in of_kind(audit, "example_contradicts_rule")]
    assert [f.clause for f in of_kind(audit, "omitted_clause")] == ["turn_skipped"]
    assert [f.clause for f in of_kind(audit, "gap")] == ["turn_skipped"]
    assert [f.about for f in of_kind(audit, "conflict")] == [("equipment_buried", "equipment_exiled")]
    assert ("ante_stays_again",) in [f.about for f in of_kind(audit, "redundant")]
    (breach,) = of_kind(audit, "broken_invariant")
    outcome = pyengine.run(breach.scenario, path).outcome
    assert any(outcome["player"].get(player) == "left_game" for player in outcome["controller"].values())


def test_no_mix_of_bundled_provisions_breaks_the_shape_of_a_state():
    """Every proof about bundled provisions leans on this."""
    program = program_of(find_edition("current"))
    free = [
        "{ provision(Name) } :- Name = (" + ";".join(n for n, p in catalogue().items() if p.kind == "sentence") + ")."
    ]
    for question in {p.answers for p in catalogue().values() if p.answers}:
        names = ";".join(f"provision({p.name})" for p in catalogue().values() if p.answers == question)
        free.append(f"{{ {names} }} = 1.")
    order = [rule for rule in rules_in_force(program) if ("written", 3) in rule.heads]
    rules = (*program.rules, *order, *parse_source(Source("<edition>", "\n".join(free))).rules)
    assert inductive(rules, pyengine.Scope(3, 2, 1, 1), Deadline(400), [SHAPE], frozenset()) == {SHAPE}


def test_a_rule_that_breaks_the_shape_is_noticed(draft):
    program = program_of(
        find_edition(draft("title: x", "next(zone(O), exile) :- type(O, relic), permanent(O), goes(_)."))
    )
    assert not inductive(rules_in_force(program), SMALL, Deadline(300), [SHAPE], frozenset())


def test_knots_keep_the_contract_of_their_stand_in():
    assert knots_keep_their_contract(program_of(find_edition("current")), pyengine.Scope(3, 3, 3, 0), Deadline(400))
