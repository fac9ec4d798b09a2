"""`audit`: an edition against itself."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from pyengine.analysis.casting import with_real_cards
from pyengine.analysis.coverage import Uncovered
from pyengine.analysis.goals import signs
from pyengine.analysis.induction import (
    BROKEN,
    all_invariants,
    any_state,
    from_any_state,
    invariants_of,
    reported_invariants,
    require_shape,
)
from pyengine.analysis.left_out import widest
from pyengine.analysis.plays import PATIENCE
from pyengine.analysis.proofs import same_step
from pyengine.analysis.replay import replayed, results_under, under
from pyengine.analysis.reports import Audit, Contrast, Finding, Reason
from pyengine.analysis.scope import TIME_LIMIT, Scope
from pyengine.analysis.shadow import RESULTS
from pyengine.analysis.world import rules_in_force, with_loose_knots
from pyengine.editions.edition import Edition
from pyengine.editions.gaps import borrowed
from pyengine.errors import InputError
from pyengine.expectations import mismatches, trials
from pyengine.lookup.editions import EditionLike, find_edition
from pyengine.model.result import Result
from pyengine.scenario.load import load
from pyengine.solver.program import program_of
from pyengine.solver.session import Deadline, Model, OutOfTime, Session
from pyengine.solver.terms import text

# The clause whose job it is to keep an invariant, where that is not the leaving clause.
_KEEPERS = {"departed_takes_no_turn": "turn_skipped"}


def audit(edition: EditionLike, *, scope: Scope | None = None, time_limit: float = TIME_LIMIT) -> Audit:
    """The time limit is in seconds; what it leaves open is listed as undecided."""
    edition = find_edition(edition)
    auditor = _Auditor(edition, (scope or Scope()).seeing(edition), Deadline(time_limit))
    findings = (*plain_findings(edition), *auditor.findings())
    shown = tuple(name for name in reported_invariants() if name in auditor.held)
    return Audit(
        edition.name,
        auditor.scope,
        findings,
        shown,
        tuple(auditor.undecided),
        (edition,),
        auditor.reason if auditor.undecided else None,
    )


def plain_findings(edition: Edition) -> list[Finding]:
    """Those that take no search."""
    return [*_contradicted_examples(edition), *_omitted_clauses(edition)]


def _contradicted_examples(edition: Edition) -> Iterator[Finding]:
    for scenario in (scenario for path in edition.examples for scenario in load(path)):
        (trial,) = trials(scenario, [edition])
        (result,) = results_under(scenario, [trial.edition])
        if isinstance(result, InputError):
            raise result
        if wrong := [m for m in mismatches(result, trial.expectation) if m.table in result.outcome]:
            claims = tuple(Contrast(m.table, m.name, (m.expected, m.found)) for m in wrong)
            clause = _deciding_clause(edition, result, {m.name for m in wrong})
            yield Finding(
                "example_contradicts_rule", clause, (scenario.title,), under(scenario, edition), result, claims
            )


def _deciding_clause(edition: Edition, result: Result, names: set[str]) -> str | None:
    """That of what happened to these names, or else of whatever the example is about."""
    changes = sorted(result.changes, key=lambda change: change.subject not in names)
    return next((clause for change in changes if (clause := edition.provision(change.provision).clause)), None)


def _omitted_clauses(edition: Edition) -> Iterator[Finding]:
    if edition.translates:
        original = find_edition(edition.translates)
        yield from (
            Finding("omitted_clause", c, (original.name,)) for c in original.clauses if c not in edition.clauses
        )


class _Auditor:
    def __init__(self, edition: Edition, scope: Scope, deadline: Deadline) -> None:
        self.edition, self.scope, self.deadline = edition, scope, deadline
        self.program = program_of(edition)
        self.held: frozenset[str] = frozenset()
        self.undecided: list[tuple[str, str]] = []
        self.reason = Reason()
        self._signs = signs(self.program, scope)
        self._any_step: Session | None = None

    def findings(self) -> Iterator[Finding]:
        for name in borrowed(self.edition):
            if self.edition.provision(name).answers:
                yield from self._check("gap", name, partial(self._gap, name))
        try:
            self.held = invariants_of(self.program, self.scope, self.deadline.share(0.5))
        except OutOfTime as error:
            self.reason = error.reason if isinstance(error, Uncovered) else self.reason
        for name in reported_invariants():
            if name not in self.held:
                yield from self._check("broken_invariant", name, partial(self._breach, name))
        yield from self._check("conflict", "conflict", self._conflict)
        for provision in self.edition.sentences():
            if not provision.gloss:
                yield from self._check("redundant", provision.name, partial(self._redundancy, provision.name))

    def _check(self, kind: str, name: str, check: Callable[[Deadline], Finding | None]) -> Iterator[Finding]:
        try:
            if finding := check(self.deadline.share(0.5)):
                yield finding
        except OutOfTime as error:
            self.reason = error.reason if isinstance(error, Uncovered) else self.reason
            self.undecided.append((kind, name))

    def _witness(self, aim: str, finding: Callable[[Model, Result], Finding | None], deadline: Deadline) -> Finding:
        """A search of plays is bounded, so finding nothing settles nothing."""

        def confirm(model: Model) -> Finding | None:
            if (replay := replayed(model, self.edition)) and (found := finding(model, replay[1][0])):
                scenario = under(replay[0], self.edition)
                cast = with_real_cards(scenario, [self.edition], replay[1])
                return replace(found, scenario=scenario, result=replay[1][0], real_cards=cast)
            return None

        for rung, patience in ((0, PATIENCE), (1, PATIENCE), (1, None), (2, None)):
            with suppress(OutOfTime):
                if witness := self._signs.search(aim, confirm, deadline, rung, patience):
                    return witness.found
        raise OutOfTime

    def _gap(self, name: str, deadline: Deadline) -> Finding:
        clause = self.edition.provision(name).clause
        found = Finding("gap", clause, (name,))
        return self._witness(f"cited({name})", lambda _, result: found if clause in result.gaps else None, deadline)

    def _breach(self, name: str, deadline: Deadline) -> Finding:
        found = Finding("broken_invariant", _KEEPERS.get(name, "leaving"), (name,))
        return self._witness(f"broken({name})", lambda *_: found, deadline)

    def _conflict(self, deadline: Deadline) -> Finding | None:
        def finding(model: Model, result: Result) -> Finding | None:
            causes = tuple(sorted(text(cause) for (cause,) in model["ever_conflicting"]))
            clauses = [clause for cause in causes if (clause := self.edition.provision(cause).clause)]
            found = Finding("conflict", clauses[0] if clauses else None, causes)
            return found if any(caution.kind == "conflict" for caution in result.cautions) else None

        with suppress(Uncovered):
            if not self._step(deadline).can_hold("torn__a0", deadline):
                return None
        return self._witness("conflict", finding, deadline)

    def _redundancy(self, name: str, deadline: Deadline) -> Finding | None:
        """Without it, and with nothing borrowed in its place, every step would do and tell the same."""
        if self._step(deadline).solve({f"alone__a0({name})": True}, deadline) is not None:
            return None
        without = replace(self.program, facts=tuple(fact for fact in self.program.facts if fact != ("provision", name)))
        for spread in (False, True):
            same = partial(same_step, self.program, without, results=(*RESULTS, ("told", 2)), spread=spread)
            if same(self.scope, deadline, self.held):
                idle = not self.scope.other_topics or same(widest(self.scope), deadline, all_invariants())
                return Finding("redundant", self.edition.provision(name).clause, (name,)) if idle else None
        return None

    def _step(self, deadline: Deadline) -> Session:
        """One step from any state that keeps the invariants."""
        if self._any_step is None:
            require_shape(self.program, self.scope, deadline)
            side = any_state("a", with_loose_knots(rules_in_force(self.program)))
            step = side.moment(0, (BROKEN, ("torn", 1), ("alone", 1)))
            self._any_step = from_any_state(side, self.held, self.scope, deadline, [step])
        return self._any_step
