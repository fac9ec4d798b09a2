"""What compare, history, find and audit give."""

from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from pyengine.analysis.scope import Scope
from pyengine.editions.edition import Edition
from pyengine.model.result import Result
from pyengine.model.scenario import Entry, Scenario
from pyengine.scenario.dump import dump


@dataclass(frozen=True)
class Contrast:
    """One entry of the outcome, under each of two editions."""

    table: str
    name: str
    values: tuple[Entry, Entry]


@dataclass(frozen=True)
class Question:
    """A point on which two editions' texts differ: the provisions that each has and the other lacks.

    `order` among them stands for the order of the steps of the leaving procedure.
    """

    clause: str
    provisions: tuple[tuple[str, ...], tuple[str, ...]]


@dataclass(frozen=True)
class Difference:
    clause: str
    kind: Literal["outcome", "gap"]
    provisions: tuple[tuple[str, ...], tuple[str, ...]]  # as in a Question
    scenario: Scenario
    results: tuple[Result, Result]
    contrasts: tuple[Contrast, ...]
    minimal: bool | None  # whether the solver ruled out every smaller scenario; None for the user's own

    def to_json(self) -> dict[str, Any]:
        return {
            "clause": self.clause,
            "kind": self.kind,
            "provisions": self.provisions,
            "scenario": dump(self.scenario),
            "results": [result.to_json() for result in self.results],
            "contrasts": [asdict(contrast) for contrast in self.contrasts],
            "minimal": self.minimal,
        }


@dataclass(frozen=True)
class Comparison:
    editions: tuple[str, str]
    scope: Scope | None  # None where the two were compared on one scenario
    differences: tuple[Difference, ...] = ()
    undecided: tuple[Question, ...] = ()  # neither a witness nor a proof within the time limit
    harmless: tuple[Question, ...] = ()  # worded differently, and shown to change nothing in scope
    sources: tuple[Edition, ...] = field(default=(), repr=False, compare=False)

    @property
    def verdict(self) -> Literal["different", "same_in_scope", "undecided"]:
        return "different" if self.differences else "undecided" if self.undecided else "same_in_scope"

    def to_json(self) -> dict[str, Any]:
        return {
            "editions": self.editions,
            "verdict": self.verdict,
            "scope": self.scope.to_json() if self.scope else {"scenarios": 1},
            "differences": [difference.to_json() for difference in self.differences],
            "undecided": [asdict(question) for question in self.undecided],
            "harmless": [asdict(question) for question in self.harmless],
        }

    def _repr_html_(self) -> str:
        from pyengine.report.html import Shown

        return Shown(self)._repr_html_()


@dataclass(frozen=True)
class Period:
    """A run of official wordings under which a scenario ends the same way. `result` is the first one's."""

    editions: tuple[str, ...]
    result: Result | None  # None where the board is impossible under them
    contrasts: tuple[Contrast, ...] = ()  # with the period before


@dataclass(frozen=True)
class ScenarioHistory:
    scenario: Scenario
    periods: tuple[Period, ...]
    sources: tuple[Edition, ...] = field(default=(), repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        periods = [
            {
                "editions": period.editions,
                "outcome": period.result and period.result.outcome,
                "gaps": period.result and period.result.gaps,
                "contrasts": [asdict(contrast) for contrast in period.contrasts],
            }
            for period in self.periods
        ]
        return {"title": self.scenario.title, "periods": periods}

    def _repr_html_(self) -> str:
        from pyengine.report.html import Shown

        return Shown(self)._repr_html_()


@dataclass(frozen=True)
class Search:
    """The answer to a query. `steps` is how long a play was searched, or None if a proof covers plays of any length."""

    title: str
    edition: str
    verdict: Literal["found", "none_in_scope", "undecided"]
    scope: Scope
    steps: int | None = None
    scenario: Scenario | None = None
    result: Result | None = None
    minimal: bool | None = None
    sources: tuple[Edition, ...] = field(default=(), repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        return {
            "title": self.title,
            "edition": self.edition,
            "verdict": self.verdict,
            "scope": {**self.scope.to_json(), "steps": self.steps},
            "scenario": self.scenario and dump(self.scenario),
            "result": self.result and self.result.to_json(),
            "minimal": self.minimal,
        }

    def _repr_html_(self) -> str:
        from pyengine.report.html import Shown

        return Shown(self)._repr_html_()


@dataclass(frozen=True)
class Finding:
    """`about` is an example's title, the provisions concerned, an invariant's name, or the wording translated."""

    kind: Literal["example_contradicts_rule", "omitted_clause", "gap", "conflict", "broken_invariant", "redundant"]
    clause: str | None
    about: tuple[str, ...]
    scenario: Scenario | None = None
    result: Result | None = None
    contrasts: tuple[Contrast, ...] = ()  # for an example: what the text claims, and what its rule gives

    def to_json(self) -> dict[str, Any]:
        from pyengine.report.findings import finding_text

        return {
            "kind": self.kind,
            "clause": self.clause,
            "about": self.about,
            "text": finding_text(self),
            "scenario": self.scenario and dump(self.scenario),
        }


@dataclass(frozen=True)
class Audit:
    edition: str
    scope: Scope
    findings: tuple[Finding, ...]
    invariants: tuple[str, ...] = ()  # those shown to hold in scope
    undecided: tuple[tuple[str, str], ...] = ()  # (kind, name) of each check that the time limit left open
    sources: tuple[Edition, ...] = field(default=(), repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        return {
            "edition": self.edition,
            "scope": self.scope.to_json(),
            "findings": [finding.to_json() for finding in self.findings],
            "invariants": self.invariants,
            "undecided": [{"kind": kind, "name": name} for kind, name in self.undecided],
        }

    def _repr_html_(self) -> str:
        from pyengine.report.html import Shown

        return Shown(self)._repr_html_()
