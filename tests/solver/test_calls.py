"""However boards are packed into calls, and whatever rules are left out, the answers are the same."""

from dataclasses import replace
from itertools import cycle, islice

import pytest

from pyengine.editions.edition import Source
from pyengine.errors import EngineError
from pyengine.generate import stories
from pyengine.lookup.editions import find_edition
from pyengine.scenario.load import parse
from pyengine.solver.calls import solve
from pyengine.solver.game import Game
from pyengine.solver.handover import board_text
from pyengine.solver.play import play, play_each, play_many
from pyengine.solver.program import Program, program_of
from pyengine.solver.pruning import Pruner, signs_of
from pyengine.solver.results import result_of
from pyengine.solver.rules import components, outputs, upstream
from pyengine.solver.stepper import step_under
from pyengine.solver.syntax import parse_source
from pyengine.solver.unfolding import UNFOLDED

EDITIONS = [find_edition(name) for name in ("current", "fr", "2009-07-11")]
READS_THE_UNFOLDED = """
caution(a, (X, Y)) :- named(X, (control; to), Y), not owner(Y, _).
caution(b, X) :- named(X, _, (you; nobody)).
caution(c, (X, Y)) :- timestamp(X, S), timestamp(Y, S), outdates(X, _), not rivals(X, Y).
caution(d, X) :- object(X), not type(X, (aura; creature)), not zone(X, _).
caution(e, N) :- N = #count { X : owner(X, 1), not unattachable(X) }.
caution(f, X) :- player(X), works(E) : receiver(E, X).
caution(g, X) :- timestamp(X, 0), not named(X, (source; to), _), not not spent(X).
"""


def test_batched_mixed_and_single_runs_give_identical_results():
    plays = list(zip(stories(3, 6, objects=8, events=2), cycle(EDITIONS)))
    singles = [play(scenario, edition) for scenario, edition in plays]
    assert list(map(repr, play_each(plays))) == list(map(repr, singles))
    assert list(play_many([scenario for scenario, _ in plays[::3]], EDITIONS[0])) == singles[::3]


def test_a_result_does_not_depend_on_the_order_of_the_solvers_atoms():
    attackers = {name: {"owner": "A", "types": ["creature"], "attacking": "B"} for name in ("Bear", "Wolf")}
    start = {"roles": {"monarch": "B", "initiative": "B"}, "step": "combat"}
    fight = parse({"players": list("ABC"), "objects": attackers, "events": ["end_turn"], **start})
    for scenario in (fight, *stories(5, 2, objects=6, events=2)):
        game = Game(scenario)
        while game.branches:
            answers = solve([(program_of(EDITIONS[0], shortcuts=True), request) for request in game.requests()])
            for atoms in (atoms for answer in answers for atoms in answer.values()):
                atoms.reverse()
            game.advance(answers)
        assert repr(result_of(game, EDITIONS[0])) == repr(play(scenario, EDITIONS[0]))


def as_sets(answers):
    return [{name: set(atoms) for name, atoms in answer.items() if atoms} for answer in answers]


def test_each_step_is_the_same_with_every_rule_as_in_a_small_call_or_a_large_one():
    program, requests, small = program_of(EDITIONS[0]).extended(READS_THE_UNFOLDED), [], []
    for game in map(Game, stories(4, 6, objects=4, events=3)):
        while game.branches:
            requests += game.requests()
            small += (answers := solve([(program, request) for request in game.requests()]))
            game.advance(answers)
    large = solve([(program, request) for request in islice(cycle(requests), max(len(requests), 100))])
    assert as_sets(step_under(program.for_many_boards, requests)) == as_sets(small) == as_sets(large[: len(requests)])


def test_a_reminder_of_how_knots_came_out_changes_no_step():
    program, reminded, plain = program_of(EDITIONS[0], shortcuts=True), [], []
    games = list(map(Game, stories(6, 8, objects=20, events=2)))
    while games := [game for game in games if game.branches]:
        requests = [(request, b.reminders) for g in games for request, b in zip(g.requests(), g.branches, strict=True)]
        reminded += (request for request, reminders in requests if "earlier_result" in reminders)
        plain += (request.replace(reminders, "") for request, reminders in requests if "earlier_result" in reminders)
        answers = iter(solve([(program, request) for request, _ in requests]))
        for game in games:
            game.advance([next(answers) for _ in game.branches])
    answers, afresh = (solve([(program, request) for request in some]) for some in (reminded, plain))
    assert {bool(answer.pop("reminder", None)) for answer in answers} == {True, False}  # some knots changed
    assert as_sets(answers) == as_sets({**answer, "reminder": []} for answer in afresh)


def test_a_large_call_has_no_need_of_what_it_unfolds():
    rules = program_of(EDITIONS[0], shortcuts=True).family.unfolded.rules
    assert set(UNFOLDED) <= {name for rule in rules for name, _ in rule.heads}
    assert set(UNFOLDED) & {name for name, _ in upstream(rules, outputs())} == set()


def test_a_knot_of_many_rounds_is_the_same_a_round_at_a_time_as_left_to_the_solver():
    auras = {f"Aura {n}": {"owner": "ABC"[n % 3], "attached_to": f"Aura {(n + 5) % 13}"} for n in range(13)}
    holds = {f"Hold {name}": {"control": aura["attached_to"], "source": name} for name, aura in auras.items()}
    scenario = parse({"players": list("ABC"), "objects": auras, "effects": holds})
    copies = [replace(scenario) for _ in range(30)]
    assert list(play_many(copies, EDITIONS[0])) == [play(scenario, EDITIONS[0])] * 30
    (request,) = Game(scenario).requests()
    program = program_of(EDITIONS[0])
    whole = as_sets(step_under(program.for_many_boards, [request]))
    assert [as_sets(solve([(program, request)] * boards)) for boards in (1, 30)] == [whole, whole * 30]


@pytest.mark.parametrize(
    "rules",
    [
        "{ done } :- player(_).",
        "done :- player(_), not gap(a). gap(a) :- player(_), not done.",
        "done :- player(_). :- done.",
    ],
)
def test_a_step_without_exactly_one_result_is_an_error_in_a_large_call_too(rules):
    with pytest.raises(EngineError):
        solve([(Program(parse_source(Source("", rules)).rules, ()), board_text([("player", 1)]))] * 30)


def test_only_the_rounds_of_a_knot_and_descriptions_are_left_to_the_solver():
    """Whatever depends on a circle through a negation is several times as dear to ground."""
    rules = program_of(EDITIONS[0], abilities=True, shortcuts=True).rules
    circles = map(set, components(rules, {head for rule in rules for head in rule.heads}))
    negated = [(rule.heads, {one.signature for one in rule.literals if one.role == "negative"}) for rule in rules]
    hard = [circle for circle in circles if any(heads & circle and needs & circle for heads, needs in negated)]
    assert [circle for circle in hard if circle.isdisjoint({("pending", 2), ("means", 2)})] == []
    assert not any(("happens", 3) in circle or ("now", 1) in circle for circle in hard)


def test_conditional_literal_looks_at_its_own_board_only():
    program = Program(parse_source(Source("", "done :- left(P) : player(P).")).rules, ())
    boards = [board_text([("player", 1), *more]) for more in ([("left", 1)], [])]
    assert [bool(answer["done"]) for answer in solve([(program, board) for board in boards])] == [True, False]


@pytest.mark.parametrize(
    ("rules", "fires"),
    [
        ("q :- p(a(X), _).", True),
        ("q :- p(b, _).", False),
        ("q :- p(_, b).", False),
        ("q :- p(_, 1 + 1).", True),
        ("q :- absent.", False),
        ("q :- not absent.", True),
        ("q :- #count { X : absent(X) } = 0.", True),
        ("q :- absent(X) : missing(X).", True),
        ("q :- p((b; a(1)), _).", True),
        ("q :- p((b; c), _).", False),
        ("q :- p((b; a(1; 2)), _).", True),
        ("q :- p(b, 2; X, 2).", True),
        ("q :- p(b; X, 2).", True),
        ("r(X) :- p(X, _). q :- r(a(1)).", True),
        ("r(X) :- p(X, _). q :- r(b).", False),
        ("r(X) :- p(a(X), _). q :- r(b).", True),
        ("r(X) :- X = b. q :- r(b).", True),
        ("r(a; b). q :- r(b).", True),
        ("r((a, b)). q :- r((a, b)).", True),
        ("{ r(X) : p(X, _) }. q :- r(a(1)).", True),
        ("r :- q. q :- r.", False),
    ],
)
def test_rule_is_left_out_only_if_nothing_could_meet_a_condition(rules, fires):
    parsed = parse_source(Source("", rules)).rules
    assert (len(parsed) - 1 in Pruner(parsed).live(signs_of(("p", ("a", "b"), 2)))) is fires
