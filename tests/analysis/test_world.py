"""A proof's world holds every state of every play, and the searches' boards are ones that the reader takes."""

import re
from dataclasses import replace
from random import Random

import pytest

from pyengine import Scope
from pyengine.analysis.decode import WRITTEN, decode
from pyengine.analysis.induction import BROKEN, SHAPE, all_invariants, any_start, any_state, from_any_state, one_step
from pyengine.analysis.plays import FILES
from pyengine.analysis.world import FIRST, TOTALS, analysis_rules, rules_in_force, side_of, world
from pyengine.lookup.editions import find_edition
from pyengine.model.keywords import VARIANTS
from pyengine.solver.calls import solve
from pyengine.solver.facts import _Encoder
from pyengine.solver.handover import board_text, state_text
from pyengine.solver.program import program_of
from pyengine.solver.rules import bundled_rules, inputs
from pyengine.solver.session import Deadline, Session
from pyengine.solver.terms import as_atom, text
from tests.analysis.any_scenario import any_scenario
from tests.analysis.slow import slow_but

SCOPE = Scope(4, 4, 3, 2)
TOP, INNER = FIRST["event"], FIRST["inner_event"]


class Renumbered(_Encoder):
    """Numbers things as a search does."""

    def __init__(self, scenario):
        super().__init__(scenario)
        self.out.numbers |= {
            name: FIRST[kind] + n for kind, names in self.out.named.items() for n, name in enumerate(names)
        }

    def term(self, shape, value):
        term = super().term(shape, value)
        sort = getattr(shape, "sort", None)
        if sort == "value":
            return "value", FIRST["label"] + term[1]
        return FIRST["label"] + term - 1 if sort == "label" else term


def states(scenarios, program, dice):
    """The facts and each state of one play of each. Where a player has a choice, the dice make it."""
    games = [(e.facts, dict(e.state), {}) for e in (Renumbered(scenario).encoded() for scenario in scenarios)]
    while games:
        chosen = (board_text(("chosen", *choice) for choice in made.items()) for _, _, made in games)
        boards = [board_text(facts) + state_text(state) + next(chosen) for facts, state, _ in games]
        onward = []
        for (facts, state, made), answer in zip(games, solve([(program, board) for board in boards]), strict=True):
            if options := [option for option in answer["option"] if option[0] not in made]:
                onward.append((facts, state, made | dict([dice.choice(sorted(options, key=str))])))
                continue
            yield facts, state
            if not answer["done"]:
                after = {thing: value for thing, value in (state | dict(answer["next"])).items() if value != "none"}
                onward.append((facts, after, {}))
        games = onward


def moment_of(facts, first, slot, scope):
    """The slot of each event that happens with this one. Any number of `leave`s are as one. None if they do not fit."""
    events = [] if first == "end" else [first]
    while events and ("with_next", events[-1]) in facts:
        events.append(events[-1] + 1)
    if all(as_atom(fact[2])[0] == "leave" for fact in facts if fact[0] == "event" and fact[1] in events):
        return dict.fromkeys(events, slot)
    return {event: slot + n for n, event in enumerate(events)} if len(events) <= one_step(scope).events else None


def in_one_step(facts, state, scope):
    """What a step can see: its events, their questions, and the order of heights and timestamps."""
    moments = [
        moment_of(facts, state.get(key, "end"), slot, scope) for key, slot in (("cursor", TOP), ("inner", INNER))
    ]
    if None in moments:
        return None
    slots, questions, board = moments[0] | moments[1], {}, set()
    for name, *arguments in facts:
        if name == "event" and arguments[0] in slots:
            kind, *about = as_atom(arguments[1])
            if kind in ("ask", "look_up"):
                about = [questions.setdefault(about[0], FIRST["question"] + len(questions))]
            board.add((name, slots[arguments[0]], (kind, *about)))
        if name == "event" and as_atom(arguments[1])[0] == "cards_in":
            board.add((name, "elsewhere", arguments[1]))
        elif name == "first_event":
            board.add((name, arguments[0], INNER))
        elif name == "joined" and arguments[0] == max(moments[0], default=None):
            board.add((name, slots[arguments[0]]))
        elif name == "describes" and arguments[0] in slots:
            board.add((name, slots[arguments[0]], arguments[1]))
        elif name == "with_next" and slots.get(arguments[0]) != slots.get(arguments[0] + 1) and arguments[0] in slots:
            board.add((name, slots[arguments[0]]))
        elif name not in ("event", "event_after", "joined", "describes", "with_next"):
            board.add((name, *arguments))
    seen = {}
    for thing, value in state.items():
        name, *about = as_atom(thing)
        if name in ("height", "stamp"):
            value = sorted({v for t, v in state.items() if as_atom(t)[0] == name}).index(value) + 1
        if name != "answer" or about[0] in questions:
            seen[(name, questions[about[0]]) if name == "answer" else thing] = (
                slots.get(value, value) if name in ("cursor", "inner") else value
            )
    idle = [slot for slot in (TOP, TOP + 1, INNER, INNER + 1) if slot not in slots.values()]
    unseen = [f"{name}({slot}" for slot in idle for name in ("event", "describes", "with_next", "joined")]
    return board | {("start", *pair) for pair in seen.items()}, ("event_after(", "describes(elsewhere", *unseen)


def is_set_aside(state, scope):
    """The scope says so: its numbers are small, and a role is taken by damage only with the topic of combat."""
    for thing, value in state.items():
        name, *about = as_atom(thing)
        if name in ("life", "poison", "hand", "library", "commander_damage") and value not in TOTALS:
            return True
        if name == "answer" and as_atom(value)[0] == "count" and value[1] > scope.objects:
            return True
        if name == "counted" and value > scope.objects:
            return True
        if name == "trigger" and isinstance(about[0], str) and "combat" not in scope.topics:
            return True
    return False


class World:
    def __init__(self, session, invariants):
        self.session, self.kept = session, {f"broken__a0({name})": False for name in invariants}
        self.atoms = [atom for signature in (*inputs("board"), ("start", 2)) for atom in session.atoms(*signature)]

    def has(self, true, free):
        assumed = {atom: False for atom in self.atoms if not atom.startswith(free)}
        return self.session.solve(assumed | dict.fromkeys(map(text, true), True) | self.kept, Deadline(60)) is not None


def missing_states(name, scope, number, invariants, closed=""):
    """Those that a proof would overlook, and how many were tried."""
    edition = find_edition(name)
    program, missing, tried = program_of(edition), [], 0
    side = any_state("a", rules_in_force(program))
    steps = World(from_any_state(side, (), scope, Deadline(60), [side.moment(0, [BROKEN]), closed]), invariants)
    starts = World(any_start(rules_in_force(program), scope, Deadline(60), [BROKEN]), invariants)
    scenarios = [any_scenario(f"{name}/{scope.variant}/{seed}", scope, edition)[0] for seed in range(number)]
    for facts, state in states(scenarios, program, Random(0)):
        if not is_set_aside(state, scope) and (seen := in_one_step(facts, state, scope)):
            tried += 1
            if not (steps.has(*seen) and ("starting" not in state or starts.has(*seen))):
                missing.append(" ".join(sorted(map(text, seen[0]))))
    return missing, tried


WHOLE = Scope(4, 2, 2, 1, topics="all")
WORLDS = {
    "plain": ("current", SCOPE, 12),
    "2005": ("en-2005-08-01", SCOPE, 20),
    "every topic": ("current", WHOLE, 10),
    **{variant: ("current", Scope(4, 2, 1, 1, variant=variant), 4) for variant in VARIANTS[1:]},
    **{f"{variant}, every topic": ("current", replace(WHOLE, variant=variant), 15) for variant in VARIANTS[1:]},
}


@pytest.mark.parametrize("name", slow_but(("plain", "every topic", "team_vs_team", "emperor", "grand_melee"), WORLDS))
def test_every_state_of_any_scenario_is_in_the_world_of_a_proof_and_keeps_its_lemmas(name):
    edition, scope, number = WORLDS[name]
    missing, tried = missing_states(edition, scope, number, all_invariants() if edition == "current" else [SHAPE])
    assert missing == []
    assert tried > 2 * number


def test_what_a_step_reads_of_other_events_is_open_to_a_proof():
    """A proof has only the event at hand, so any_event.lp must stand in for the rest."""
    literals = (one for rule in bundled_rules() for one in rule.literals if one.name in ("event", "describes"))
    read = " ".join(one.written() for one in literals if one.pool[0][0] == "_")
    offered = " ".join(rule.written() for rule in analysis_rules("any_event") if "elsewhere" in rule.written())
    assert "cards_in" in read
    assert set(re.findall(r"\b[a-z]\w+", read)) <= set(re.findall(r"\w+", offered))


def test_a_key_that_is_closed_to_proofs_is_noticed():
    assert missing_states("current", Scope(3, 2, 0, 0), 3, (), ":- has_key(_, types, _).")[0]


@pytest.mark.parametrize("scope", [SCOPE, replace(WHOLE, variant="team_vs_team")], ids=["plain", "every topic"])
def test_the_reader_takes_every_board_of_a_search_and_tells_the_rules_the_same(scope):
    side = side_of("a", rules_in_force(program_of(find_edition("current"))), *FILES)
    shown = (*WRITTEN, ("kind", 2), ("type", 2), ("effect_key", 3), ("trigger_when", 2), ("target", 2))
    session = Session([world(scope, [side]), "".join(f"#show {name}/{arity}." for name, arity in shown)], Deadline(60))
    keys, dice, read = list(session.atoms("has_key", 3)), Random(0), 0
    for _ in range(120):
        if model := session.solve(dict.fromkeys(dice.sample(keys, 3), True), Deadline(60)):
            facts = Renumbered(decode(model)).encoded().facts
            assert sorted(fact[0] for fact in facts if (fact[0], len(fact) - 1) in shown[len(WRITTEN) :]) == sorted(
                name for name, _ in shown[len(WRITTEN) :] for _ in model[name]
            )
            read += 1
    assert read > 15
