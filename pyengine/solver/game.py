"""One scenario being played: its branches, and what they have shown so far.

Nothing here knows a rule. It hands each state to the solver, applies the answer, and forks where the answer asks.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, field, replace
from math import prod
from typing import NamedTuple

from pyengine import limits
from pyengine.control.check import check_layer, refuse_large_knots
from pyengine.errors import Fault, InputError
from pyengine.model.choice import Choice
from pyengine.model.events import Checkpoint
from pyengine.model.scenario import Scenario
from pyengine.solver.branches import Branch, Path, Step, apply, forks, kept_apart, lanes, merged, settled_by
from pyengine.solver.facts import encode
from pyengine.solver.faults import impossible
from pyengine.solver.handover import LASTING, board_text, state_text
from pyengine.solver.picking import narrowed
from pyengine.solver.stepper import Answer
from pyengine.solver.terms import Atom, State, Term, as_atom


class Report(NamedTuple):
    """What changed at one moment."""

    place: int
    path: Path
    changes: list[tuple[Term, ...]]  # each a thing, its value and the cause
    apart: bool = False  # the last choice of the path settles these, and nothing else


@dataclass(slots=True)
class View:
    """The outcome at one point, from each branch that got there."""

    outcomes: list[list[tuple[Term, ...]]] = field(default_factory=list)
    gaps: set[str] = field(default_factory=set)
    states: list[tuple[State, list[tuple[Term, ...]]]] = field(default_factory=list)  # each with what is noticed in it

    def add(self, branch: Branch, answer: Answer) -> None:
        self.outcomes.append(answer["outcome"])
        self.states.append((dict(branch.state), answer["noticed"]))
        self.gaps |= branch.gaps

    def copy(self) -> "View":
        return View([*self.outcomes], {*self.gaps}, [*self.states])


class Game:
    """With `watched` the outcome is kept before every event; with `traced`, every step."""

    def __init__(self, scenario: Scenario, watched: bool = False, traced: bool = False) -> None:
        self.encoded = encode(scenario)
        refuse_large_knots(scenario, self.encoded.effects)
        self.watched, self.traced = watched, traced
        self._board = self._board_text()
        self._checked: set[int] = set()  # the hash of each control layer that has had its second opinion
        self.branches = [Branch(dict(self.encoded.state))]
        self.calls = self.rounds = 0
        self.end = View()
        self.checkpoints: dict[int, View] = {}  # by event number
        self.before_event: dict[int, View] = {}  # by place
        self.reports: list[Report] = []
        self.remarks: set[Atom] = set()  # hinges_on, plays_part and caution atoms
        self.last_steps: list[Step] = []  # of each branch, if traced
        self.choices: dict[Choice, None] = {}  # those met, if watched

    def _board_text(self) -> str:
        return board_text([*self.encoded.facts, *([("watched",)] if self.watched else [])]) + LASTING

    def copy(self) -> "Game":
        """One that can go on in another way."""
        twin = copy(self)
        twin.branches = [replace(branch, state=dict(branch.state)) for branch in self.branches]
        twin.end = self.end.copy()
        twin.checkpoints = {number: view.copy() for number, view in self.checkpoints.items()}
        twin.before_event = {place: view.copy() for place, view in self.before_event.items()}
        twin.reports, twin.remarks, twin.last_steps = [*self.reports], {*self.remarks}, [*self.last_steps]
        return twin

    def requests(self) -> list[str]:
        """The facts of each open branch. Equal states, reminders and choices give equal texts."""
        return [
            self._board + state_text(b.state) + b.reminders + board_text(("chosen", *choice) for choice in b.chosen)
            for b in self.branches
        ]

    def advance(self, answers: list[Answer]) -> None:
        self.calls += len(answers)
        self.rounds += 1
        onward = [b for branch, answer in zip(self.branches, answers, strict=True) for b in self._after(branch, answer)]
        self.branches = merged(onward) if len(onward) > 1 else onward
        if self.branches:
            self._guard_against_branching(self.branches[0], len(self.branches))

    def _after(self, branch: Branch, answer: Answer) -> list[Branch]:
        if short := [(thing, kind[1]) for kind, thing in answer["fault"] if kind[0] == "too_few_copies"]:
            self.encoded = self.encoded.grown(short)
            self._board = self._board_text()
            return [branch]
        if answer["fault"]:
            raise impossible(self.encoded, answer["fault"])
        if answer["reminder"]:
            branch.reminders = "".join(sorted(board_text([as_atom(fact)]) for (fact,) in answer["reminder"]))
        if answer["option"] and (self.watched or self.encoded.scenario.picks):
            answer, choices = narrowed(answer, self.encoded, branch.place)
            self.choices = self.choices | dict.fromkeys(choices)
        made = dict(branch.chosen)
        if options := [option for option in answer["option"] if option[0] not in made]:
            apart = kept_apart(branch, options, answer)
            if options := [option for option in options if option[0] not in apart]:
                self._guard_against_branching(branch, prod(Counter(choice for choice, _ in options).values()))
                return forks(branch, options)
            return lanes(branch, apart)
        self._second_opinion(answer)
        self._record(branch, answer)
        if self.traced:
            branch.before = Step(dict(branch.state), branch.chosen, branch.place, answer, branch.before, branch.apart)
        if answer["done"]:
            for view in (self.end, *self._views_ahead(branch)):
                view.add(branch, answer)
            self.last_steps += [branch.before] if branch.before else []
            return []
        apply(branch, answer["next"])
        if endless := branch.course.refusal:
            raise self._refusal(branch, endless)
        return [branch]

    def _views_ahead(self, branch: Branch) -> Iterator[View]:
        """Those that a branch misses because its game is over. They see how it ended."""
        cursor = branch.state["cursor"]
        ahead = {n: place for n, place in self.encoded.places.items() if isinstance(cursor, int) and n >= cursor}
        for number in ahead:
            if isinstance(self.encoded.events[number], Checkpoint):
                yield self.checkpoints.setdefault(number, View())
        if self.watched:
            yield from (self.before_event.setdefault(place, View()) for place in {*ahead.values()} - {branch.place})

    def _second_opinion(self, answer: Answer) -> None:
        if (layer := hash(frozenset((*answer["layer"], *answer["outcome"])))) not in self._checked:
            check_layer(answer["layer"], answer["outcome"], self.encoded.names)
            self._checked.add(layer)

    def _record(self, branch: Branch, answer: Answer) -> None:
        if answer["noticed"] and not branch.lane:
            self.reports.append(Report(branch.place, branch.path, answer["noticed"]))
        branch.gaps = branch.gaps.union(clause for (clause,) in answer["gap"])
        for (event,) in answer["playing"]:
            if event in self.encoded.places and branch.state["cursor"] == event:
                self._enter(branch, self.encoded.places[event], answer)
        by_choice: dict[Path, list[tuple[Term, ...]]] = defaultdict(list)
        for change in answer["change"]:
            by_choice[settled_by(change[0], branch.apart, answer)].append(change)
        for choice in sorted(by_choice):
            if choice or not branch.lane:  # all else is alike in both lanes, and the first tells it
                self.reports.append(Report(branch.place, branch.path + choice, by_choice[choice], bool(choice)))
        for (event,) in answer["checkpoint"]:
            self.checkpoints.setdefault(event, View()).add(branch, answer)
        self.remarks.update((name, *found) for name in ("hinges_on", "plays_part", "caution") for found in answer[name])

    def _enter(self, branch: Branch, place: int, answer: Answer) -> None:
        if place != branch.place and self.watched:
            self.before_event.setdefault(place, View()).add(branch, answer)
        branch.place = place

    def _guard_against_branching(self, branch: Branch, possibilities: int) -> None:
        if possibilities > limits.BRANCHES:
            raise self._refusal(branch, f"the players' choices pass the limit of {limits.BRANCHES} possibilities")

    def _refusal(self, branch: Branch, message: str) -> InputError:
        scenario = self.encoded.scenario
        line = scenario.events[branch.place - 1].line if branch.place else None
        return InputError(Fault(message, scenario.file, line or scenario.line))
