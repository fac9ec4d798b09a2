"""The tests that may catch a mutant. They are the pytest suite's own functions, called with the mutant's results.

A test takes part if its only fixture is `result_of`, which gives a play's result or raises its error.
"""

import inspect
from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from itertools import product
from pathlib import Path

import pytest


@dataclass(frozen=True)
class Check:
    name: str
    run: partial

    @property
    def plays(self):
        """Those that it is given as arguments."""
        given = self.run.keywords
        return given.get("plays") or [given.get("play")]

    def passes(self, results):
        def result_of(play):
            result = results(play)
            if isinstance(result, Exception):
                raise result.with_traceback(None)
            return result

        try:
            self.run(result_of=result_of)
        except (Exception, pytest.fail.Exception):
            return False
        return True


def whole_suite():
    """Its plays and its checks. The rules of real cards are not mutated, so what needs them is left out."""
    from tests import test_scenarios as corpus
    from tests.solver import test_cautions, test_changes, test_faults, test_steps
    from tests.solver.plays import game_of

    readable = [case.values[0] for case in corpus.CORPUS if isinstance(case.values[0], list)]
    printed = map(corpus.printed_examples, corpus.official())
    modules = (test_cautions, test_changes, test_faults, test_steps)
    groups = (*readable, *printed, *(module.PLAYS for module in modules))
    plays = dict.fromkeys(play for group in groups for play in group)
    with_cards = {play for play in plays if game_of(play).encoded.has_abilities}
    checks = (check for module in (corpus, *modules) for check in checks_in(module))
    return [play for play in plays if play not in with_cards], [c for c in checks if with_cards.isdisjoint(c.plays)]


def checks_in(module):
    for name, function in vars(module).items():
        if name.startswith("test_") and inspect.isfunction(function):
            marks = [mark for mark in getattr(function, "pytestmark", ()) if mark.name == "parametrize"]
            for rows in product(*map(_rows, marks)):
                arguments = {key: value for row in rows for key, value in row.items()}
                if inspect.signature(function).parameters.keys() - arguments.keys() == {"result_of"}:
                    yield Check(name, partial(function, **arguments))


def _rows(mark):
    names, rows = mark.args
    names = [name.strip() for name in names.split(",")] if isinstance(names, str) else names
    for row in rows:
        values = row.values if isinstance(row, type(pytest.param())) else [row] if len(names) == 1 else row
        yield dict(zip(names, values, strict=True))


def name_of(play):
    traced = ", step by step" if getattr(play, "traced", False) else ""
    return f"{Path(play.scenario.file or '').name}: {play.scenario.title} ({play.trial.edition.name}{traced})"


class Judge:
    """Knows which checks look at which play. One that fails without any mutant is `broken`, and catches nothing."""

    def __init__(self, checks, results):
        self._results = results
        self._checks = defaultdict(list)
        self.broken = []
        for check in checks:
            asked = {}
            if not check.passes(lambda play, asked=asked: asked.setdefault(play, results[play])):
                self.broken.append(f"{check.name}: {', '.join(map(name_of, list(asked)[-1:]))}")
                continue
            for play in asked:
                self._checks[play].append(check)

    def keenness(self, play):
        """A play whose whole story is asserted is the likeliest to catch a mutant, and then one that is traced."""
        return any("whole_story" in check.name for check in self._checks[play]), getattr(play, "traced", False)

    def failing(self, play, result):
        """The name of a test that fails if this play has this result, or None."""

        def results(asked):
            return result if asked is play else self._results[asked]

        return next((check.name for check in self._checks[play] if not check.passes(results)), None)
