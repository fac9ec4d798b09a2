"""A proof's world holds every state of every play, and the searches' boards are ones that the reader takes."""

from random import Random

import pytest

from pyengine import Scope
from pyengine.analysis.decode import WRITTEN, decode
from pyengine.analysis.induction import BROKEN, SHAPE, all_invariants, any_start, any_state, from_any_state
from pyengine.analysis.plays import FILES
from pyengine.analysis.world import FIRST, rules_in_force, side_of, world
from pyengine.lookup.editions import find_edition
from pyengine.solver.calls import solve
from pyengine.solver.facts import _Encoder
from pyengine.solver.program import program_of
from pyengine.solver.rules import inputs
from pyengine.solver.session import Deadline, Session
from pyengine.solver.stepper import board_text, state_text
from pyengine.solver.terms import as_atom, text
from tests.analysis.any_scenario import any_scenario

SCOPE = Scope(4, 4, 3, 2)
TOP, INNER = FIRST["event"], FIRST["inner_event"]


class Renumbered(_Encoder):
    """Numbers things as a search does."""

    def __init__(self, scenario):
        super().__init__(scenario)
        self.terms |= {name: FIRST[kind] + n for kind, names in self.out.named.items() for n, name in enumerate(names)}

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


def in_one_step(facts, state):
    """What a step can see: two events, their questions, and the order of heights and timestamps."""
    slots = {state[key]: slot for key, slot in (("cursor", TOP), ("inner", INNER)) if state.get(key, "end") != "end"}
    questions, board = {}, set()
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
        elif name == "joined" and arguments[0] == state["cursor"]:
            board.add((name, TOP))
        elif name not in ("event", "event_after", "joined"):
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
    unseen = [f"event({slot}," for slot in (TOP, INNER) if slot not in slots.values()]
    return board | {("start", *pair) for pair in seen.items()}, ("event_after(", *unseen)


def is_a_model(session, facts, state, invariants):
    true, free = in_one_step(facts, state)
    atoms = (atom for signature in (*inputs("board"), ("start", 2)) for atom in session.atoms(*signature))
    assumed = {atom: False for atom in atoms if not atom.startswith(free)} | dict.fromkeys(map(text, true), True)
    return session.solve(assumed | {f"broken__a0({name})": False for name in invariants}, Deadline(60)) is not None


def missing_states(name, seeds, invariants):
    """Those that a proof would overlook, and how many were tried."""
    edition = find_edition(name)
    program, missing, tried = program_of(edition), [], 0
    side = any_state("a", rules_in_force(program))
    steps = from_any_state(side, (), SCOPE, Deadline(60), [side.moment(0, [BROKEN])])
    starts = any_start(rules_in_force(program), SCOPE, Deadline(60), BROKEN)
    for facts, state in states([any_scenario(seed, SCOPE, edition)[0] for seed in seeds], program, Random(0)):
        tried += 1
        sessions = (steps, starts) if "starting" in state else (steps,)
        if not all(is_a_model(session, facts, state, invariants) for session in sessions):
            missing.append(" ".join(sorted(map(text, in_one_step(facts, state)[0]))))
    return missing, tried


@pytest.mark.parametrize(("edition", "invariants"), [("current", all_invariants()), ("en-2005-08-01", [SHAPE])])
def test_every_state_of_any_scenario_is_in_the_world_of_a_proof_and_keeps_its_lemmas(edition, invariants):
    missing, tried = missing_states(edition, [f"{edition}/{number}" for number in range(40)], invariants)
    assert missing == []
    assert tried > 100


def test_a_key_that_is_closed_to_proofs_is_noticed():
    program = program_of(find_edition("current"))
    side = any_state("a", rules_in_force(program))
    session = from_any_state(side, (), SCOPE, Deadline(60), [side.moment(0, [BROKEN]), ":- has_key(_, types, _)."])
    scenarios = [any_scenario(seed, SCOPE, find_edition("current"))[0] for seed in range(4)]
    assert not all(is_a_model(session, *step, ()) for step in states(scenarios, program, Random(0)))


def test_the_reader_takes_every_board_of_a_search_and_tells_the_rules_the_same():
    side = side_of("a", rules_in_force(program_of(find_edition("current"))), *FILES)
    shown = (*WRITTEN, ("kind", 2), ("type", 2), ("effect_key", 3), ("trigger_when", 2), ("target", 2))
    session = Session([world(SCOPE, [side]), "".join(f"#show {name}/{arity}." for name, arity in shown)], Deadline(60))
    keys, dice, read = list(session.atoms("has_key", 3)), Random(0), 0
    for _ in range(300):
        if model := session.solve(dict.fromkeys(dice.sample(keys, 4), True), Deadline(60)):
            facts = Renumbered(decode(model)).encoded().facts
            assert sorted(fact[0] for fact in facts if (fact[0], len(fact) - 1) in shown[len(WRITTEN) :]) == sorted(
                name for name, _ in shown[len(WRITTEN) :] for _ in model[name]
            )
            read += 1
    assert read > 50
