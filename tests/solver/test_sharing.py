"""Editions that play a scenario together get what each would get alone."""

from dataclasses import replace

import pytest

from pyengine.editions.bundled import bundled
from pyengine.editions.catalogue import Provision
from pyengine.editions.edition import Source
from pyengine.errors import EngineError
from pyengine.generate import stories
from pyengine.playing import load
from pyengine.solver import table
from pyengine.solver.play import play_each

EDITIONS = list(bundled().values())


def together(scenarios, editions):
    return list(play_each((scenario, edition) for scenario in scenarios for edition in editions))


def alone(scenarios, editions):
    return list(play_each((replace(scenario), edition) for scenario in scenarios for edition in editions))


def drafts(rules):
    own = (Provision("mine", "sentence", clause="leaving"),)
    sources = (Source("mine.lp", rules),)
    keys = {"name": "draft", "own": own, "sources": sources}
    return [replace(one, provisions=one.provisions | {"mine"}, **keys) for one in EDITIONS[::4]]


def test_every_edition_has_its_own_result_from_far_fewer_steps(monkeypatch):
    scenarios = [*load("orphan"), *stories(5, 1, objects=4, events=2)]
    solve, steps = table.solve, []
    monkeypatch.setattr(table, "solve", lambda requests, *rest: steps.extend(requests) or solve(requests, *rest))
    shared, fewer = together(scenarios, EDITIONS), len(steps)
    assert shared == alone(scenarios, EDITIONS)
    assert 3 * fewer < len(steps) - fewer


@pytest.mark.parametrize(
    "condition",
    [
        "not provision(rest_exiled)",
        "#count { 1 : provision(rest_exiled) } = 1",
        "provision((rest_exiled; ante_stays)), not provision(rest_leave)",
    ],
)
def test_a_draft_that_reads_the_edition_in_any_way_is_told_apart(condition):
    editions = drafts(f"at_once(zone(O), hand, mine) :- provision(mine), zone(O, battlefield), {condition}.")
    scenarios = load({"players": ["A", "B"], "objects": {"X": {"owner": "A"}}})
    shared = together(scenarios, editions)
    assert {result.outcome["zone"]["X"] for result in shared} == {"hand", "battlefield"}
    assert shared == alone(scenarios, editions)


def test_a_slip_that_only_some_editions_reach_fails_only_those():
    editions = drafts("uncrownable(Zone + 1) :- provision(mine), provision(rest_leave), zone(_, Zone).")
    shared = together(load({"players": ["A", "B"], "objects": {"X": {"owner": "A"}}}), editions)
    assert [isinstance(one, EngineError) for one in shared] == ["rest_leave" in one.provisions for one in editions]
