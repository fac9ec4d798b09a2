"""Explanations check rule bodies in Python, so that check must agree with the solver."""

import pytest

from pyengine.editions.edition import Source
from pyengine.explain.model import Model, filled, signature
from pyengine.explain.trace import Trace
from pyengine.lookup.editions import find_edition
from pyengine.lookup.examples import file_or_example
from pyengine.scenario.load import load
from pyengine.solver.justify_rules import inferences
from pyengine.solver.syntax import parse_source


def derived(rules, model):
    found = [one for rule in rules for one in inferences(rule)]
    return {filled(one.head, way) for one in found for way in model.solutions(one.body, {})}


@pytest.mark.parametrize("name", ["c15", "c70", "astral-slide"])
def test_the_rules_derive_exactly_the_answer_set(name):
    trace = Trace(load(file_or_example(name))[0], find_edition("current"))
    given = {*trace.state, *trace.fixed, ("chosen", 2)}
    for moment in trace.moments:
        expected = {atom for atom in moment.model.atoms if signature(atom) not in given}
        assert derived(trace.program.rules, moment.model) | {("on_show",)} == expected


@pytest.mark.parametrize(
    ("rule", "heads"),
    [
        ("p(X * 2) :- n(X), not n(X + 1).", {4, 10}),
        ("p(X) :- X = 1..3, not n(X).", {3}),
        ("p(S) :- S = #sum { X : n(X) }.", {8}),
        ("p(S) :- S = #min { X : n(X), X > 1 }.", {2}),
        ("p(X) :- n(X), 2 <= #count { Y : n(Y), Y < X }.", {5}),
        ("p(X) :- n(X), X >= Y : n(Y).", {5}),
        ("p(1) :- 3 { n(X) : n(X) }.", {1}),
        ("p(1) :- 4 { n(X) : n(X) }.", set()),
        ("p(-X) :- n((1; 7)), n(X), 1 < X < 5.", {-2}),
    ],
)
def test_what_a_user_may_write_is_understood(rule, heads):
    model = Model([("n", 1), ("n", 2), ("n", 5)])
    assert derived(parse_source(Source("own.lp", rule)).rules, model) == {("p", head) for head in heads}
