"""What compare, history, find, audit and what_if give."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from pyengine.analysis.scope import Scope
from pyengine.editions.edition import Edition
from pyengine.model.outcome import Entry
from pyengine.model.presented import Displayable, Exportable
from pyengine.model.result import Result
from pyengine.model.scenario import Scenario

SUPPORTING = "supporting"  # in the place of a clause, for a rule outside 800.4 that bears on none

Story = Mapping[str, Any]  # a scenario with real cards, as a user would write it


@dataclass(frozen=True)
class Contrast:
    """One entry of the outcome, under each of two editions."""

    table: str
    name: str
    values: tuple[Entry, Entry]


@dataclass(frozen=True)
class Reason:
    """Why something is undecided. All kinds but the first two are about a rule of the user's, which no proof covers."""

    kind: Literal["unsettled", "topics", "reads", "numbers", "order", "never_fires", "shape"] = "unsettled"
    predicate: str = ""
    file: str | None = None
    line: int | None = None
    topics: tuple[str, ...] = ()  # without which there is a proof


@dataclass(frozen=True)
class Question:
    """A point on which two editions' texts differ: the provisions that each has and the other lacks.

    `order` among them stands for the order of the steps of the leaving procedure.
    """

    clause: str
    provisions: tuple[tuple[str, ...], tuple[str, ...]]
    reason: Reason | None = None  # if it is undecided


@dataclass(frozen=True)
class Difference(Exportable):
    clause: str
    kind: Literal["outcome", "gap"]
    provisions: tuple[tuple[str, ...], tuple[str, ...]]  # as in a Question
    scenario: Scenario
    results: tuple[Result, Result]
    contrasts: tuple[Contrast, ...]
    minimal: bool | None  # whether the solver ruled out every smaller scenario; None for the user's own
    real_cards: Story | None = field(default=None, compare=False)  # replayed, and it shows the same point


@dataclass(frozen=True)
class Comparison(Displayable):
    editions: tuple[str, str]
    scope: Scope | None  # None where the two were compared on one scenario
    differences: tuple[Difference, ...] = ()
    undecided: tuple[Question, ...] = ()  # neither a witness nor a proof within the time limit
    harmless: tuple[Question, ...] = ()  # worded differently, and shown to change nothing in scope
    sources: tuple[Edition, ...] = field(default=(), repr=False, compare=False)

    @property
    def verdict(self) -> Literal["different", "same_in_scope", "undecided"]:
        return "different" if self.differences else "undecided" if self.undecided else "same_in_scope"


@dataclass(frozen=True)
class Period:
    """A run of official wordings under which a scenario ends the same way. `result` is the first one's."""

    editions: tuple[str, ...]
    result: Result | None  # None where the board is impossible under them
    contrasts: tuple[Contrast, ...] = ()  # with the period before


@dataclass(frozen=True)
class ScenarioHistory(Displayable):
    scenario: Scenario
    periods: tuple[Period, ...]
    sources: tuple[Edition, ...] = field(default=(), repr=False, compare=False)


@dataclass(frozen=True)
class Search(Displayable):
    """The answer to a query. `steps` is None where "none" holds for any number of events, not just the scope's."""

    title: str
    edition: str
    verdict: Literal["found", "none_in_scope", "undecided"]
    scope: Scope
    steps: int | None = None
    scenario: Scenario | None = None
    result: Result | None = None
    minimal: bool | None = None
    sources: tuple[Edition, ...] = field(default=(), repr=False, compare=False)
    reason: Reason | None = None  # if it is undecided
    real_cards: Story | None = field(default=None, compare=False)  # replayed, and it ends as the scenario does


@dataclass(frozen=True)
class Finding(Exportable):
    """`about` is an example's title, the provisions concerned, an invariant's name, or the wording translated."""

    kind: Literal["example_contradicts_rule", "omitted_clause", "gap", "conflict", "broken_invariant", "redundant"]
    clause: str | None
    about: tuple[str, ...]
    scenario: Scenario | None = None
    result: Result | None = None
    contrasts: tuple[Contrast, ...] = ()  # for an example: what the text claims, and what its rule gives
    real_cards: Story | None = field(default=None, compare=False)  # as in a Search


@dataclass(frozen=True)
class Audit(Displayable):
    edition: str
    scope: Scope
    findings: tuple[Finding, ...]
    invariants: tuple[str, ...] = ()  # those shown to hold in scope
    undecided: tuple[tuple[str, str], ...] = ()  # (kind, name) of each check that the time limit left open
    sources: tuple[Edition, ...] = field(default=(), repr=False, compare=False)
    reason: Reason | None = None  # if any is undecided


@dataclass(frozen=True)
class WhatIf(Exportable):
    """Each result holds the changes that the leaving brings about, and no earlier one."""

    scenario: Scenario
    edition: Edition
    after: int  # so many of the scenario's events come first
    results: Mapping[str, Result]  # for each player who may still be in the game; none if it is over
