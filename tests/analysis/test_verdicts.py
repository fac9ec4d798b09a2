"""A search never says "the same", "none" or "redundant" where a board in its scope shows otherwise."""

from pathlib import Path

import pytest

import pyengine
from pyengine import Scope
from pyengine.analysis.audit import _Auditor
from pyengine.analysis.coverage import Uncovered, require_covered
from pyengine.analysis.induction import require_shape
from pyengine.analysis.query import read_query
from pyengine.analysis.reordering import same_procedure
from pyengine.analysis.world import own_rules
from pyengine.generate import story
from pyengine.lookup.editions import find_edition
from pyengine.model.events import EVENT
from pyengine.model.keywords import VARIANTS
from pyengine.model.scenario import LISTS, SCENARIO
from pyengine.scenario.dump import dump
from pyengine.solver.program import program_of
from pyengine.solver.session import Deadline
from tests.analysis.slow import slow, slow_but

TINY = Scope(3, 1, 0, 0, events=2, then_events=0)
MINE = "provisions: {p: {clause: leaving}}"
SPARES = "spared(owned, zone(O), p) :- provision(p), leaving(P), owner(O, P), {}."


@pytest.mark.parametrize(
    "rules",
    [
        "refused(A, p) :- provision(p), sent(A, stack, _), type(A, aura), detail(host, Host), left(Host).",
        "sturdy(artifact; land). " + SPARES.format("type(O, T), sturdy(T)"),
        "happens(zone(O), exile, p) :- provision(p), playing(E), joined(E), zone(O, hand).",
        pytest.param(SPARES.format("did(P, A), did(P, B), A != B"), marks=slow),
        pytest.param(SPARES.format("extra_turn(A, P), extra_turn(B, P), A != B"), marks=slow),
        pytest.param("happens(zone(O), exile, p) :- provision(p), now(checkpoint), zone(O, hand).", marks=slow),
    ],
    ids=["departed host", "listed types", "joined events", "two labels", "two extra turns", "checkpoint"],
)
def test_a_draft_about_a_corner_of_the_format_differs(draft, rules, any_witness):
    assert pyengine.compare("current", draft(MINE, rules), scope=TINY).verdict == "different"


@slow
def test_a_draft_that_asks_for_a_gloss_differs_where_that_is_dropped(draft, tmp_path, any_witness):
    parent = draft(MINE, SPARES.format("provision(leaving_not_state_based)")).rename(tmp_path / "parent.yaml")
    child = draft(f"parent: {parent.name}\ndrop: [leaving_not_state_based]")
    assert pyengine.compare(parent, child, scope=TINY).verdict == "different"


def test_a_rule_that_never_fires_is_no_restatement(draft):
    path = draft(MINE, SPARES.format("zone(O, exiled)"))
    (question,) = pyengine.compare("current", path, scope=Scope(2, 1, 0, 0, 1, 0)).undecided
    assert (question.reason.kind, question.reason.line) == ("never_fires", 1)


@pytest.mark.parametrize(
    ("rules", "kind", "predicate"),
    [
        (SPARES.format("event_after(_, end)"), "reads", "event_after/2"),
        (SPARES.format("#count { L : did(P, L) } > 2"), "reads", "did/2"),
        ("has(O, T) :- type(O, T). " + SPARES.format("has(O, T), has(O, U), T < U"), "reads", "type/2"),
        (SPARES.format("P = 5"), "numbers", ""),
    ],
)
def test_no_proof_covers_a_rule_that_looks_too_closely(draft, rules, kind, predicate):
    rules = program_of(find_edition(draft(MINE, rules))).rules
    with pytest.raises(Uncovered) as raised:
        require_covered(rules, own_rules(rules))
    assert (raised.value.reason.kind, raised.value.reason.predicate) == (kind, predicate)


def test_no_proof_about_orders_covers_a_rule_that_reads_the_order(draft):
    program = program_of(find_edition(draft(MINE, SPARES.format("step_is_past(rest)"))))
    with pytest.raises(Uncovered) as raised:
        same_procedure(program, program, TINY, Deadline(60), ())
    assert raised.value.reason.kind == "order"


def test_no_proof_covers_a_rule_that_invents_a_zone(draft):
    path = draft(MINE, "at_once(zone(O), limbo, p) :- provision(p), zone(O, hand).")
    with pytest.raises(Uncovered) as raised:
        require_shape(program_of(find_edition(path)), TINY, Deadline(60))
    assert raised.value.reason.kind == "shape"


def test_a_sentence_that_matters_only_to_a_listed_type_is_not_redundant(draft):
    path = draft(f"{MINE}\nexamples: []", "sturdy(artifact; land). " + SPARES.format("type(O, T), sturdy(T)"))
    assert _Auditor(find_edition(path), TINY, Deadline(120))._redundancy("p", Deadline(120)) is None


SPELL = {"zone": "stack", "owner": "Ann"}
QUERIES = {
    "an Aura spell's host": {
        "board": {"objects": {"Aura": {"zone": "stack", "attached_to": "Bear"}, "Bear": {"zone": "battlefield"}}},
        "only": ["resolve"],
        "want": {"attached_to": {"Aura": "Bear"}},
    },
    "a provision that only plays a part": {
        "board": {"objects": {"X": {}}, "triggers": {"T": {}}},
        "because": ["leaving_game_triggers"],
        "only": ["leave"],
    },
    "you, as a leaver": {
        "board": {"objects": {"X": {**SPELL, "then": [{"leave": "you"}]}}},
        "only": ["resolve", "leave"],
        "want": {"player": {"Ann": "left_game"}},
    },
    "you, as a receiver": {
        "board": {"objects": {"X": {**SPELL, "then": [{"add_effect": {"name": "E", "control": "Bo", "to": "you"}}]}}},
        "want": {"controller": {"Bo": "Ann"}},
    },
    "together, info and an answer": {
        "board": {
            "info": {"Ann": {"life": 7}},
            "events": [{"together": [{"leave": "Ann"}, {"look_up": {"name": "Q", "player": "Ann", "info": "life"}}]}],
        },
        "want": {"answer": {"Q": 7}},
    },
    "a card and a denial": {
        "board": {"objects": {"X": {"card": "Soul Warden", "zone": {"not": ["hand", "exile"]}}}},
        "want": {"zone": {"X": "left_game"}},
    },
}


@pytest.mark.parametrize("name", slow_but(list(QUERIES)[:2], QUERIES))
def test_a_query_about_a_corner_of_the_format_is_answered(name, any_witness):
    found = pyengine.find(QUERIES[name], scope=Scope(3, 0, 0, 0, 1, 0))
    assert found.verdict == "found"
    for table, entries in QUERIES[name].get("want", {}).items():
        assert entries.items() <= found.result.outcome[table].items()


def test_a_query_takes_every_key_and_event_of_a_scenario():
    """But for those of real cards' abilities, which it refuses by name."""
    records = (SCENARIO.keys, EVENT.options, *(thing.record.keys for thing in LISTS.values()))
    keys = {name for record in records for name, key in record.items() if not key.ability}
    drawn = (story(0, index, variant=variant) for index in range(10) for variant in VARIANTS)
    rare = ("assign_damage", "deal_damage", "planeswalk", "roll_planeswalk", "mulligan", "draw_game", "end_turn_of")
    for scenario in (*pyengine.load(Path(__file__).parents[1] / "scenario/every_key.yaml"), *drawn):
        whole = dump(scenario)
        parts = [{key: value} for key, value in whole.items() if key not in (*LISTS, "events")]
        parts += ({key: {name: thing}} for key in LISTS for name, thing in whole.get(key, {}).items())
        parts += ({"events": [event]} for event in (*whole.get("events", ()), *rare))
        for part in parts:
            try:
                read_query({"board": part, "because": ["owned_leave"]})
                keys -= {key for key in keys if repr(key) in repr(part)}
            except pyengine.InputError as error:
                assert any("real cards" in fault.message or "limit" in fault.message for fault in error.faults)
    assert keys <= {"$schema", "format", "card"}
