"""The smallest witness of a goal, sought in growing scopes."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any, Generic, TypeVar

from pyengine.analysis.plays import ANY_SIZE, LARGEST_SIZE, PATIENCE, Goal, Level, Plays
from pyengine.analysis.scope import Scope
from pyengine.solver.session import Deadline, Model, OutOfTime
from pyengine.solver.syntax import Rule

T = TypeVar("T")

_OPENING = 4  # steps; nearly all that a small board can show has begun by then
_TRIES = 2  # candidates that may fail their replay in one level
_OPENING_TRIES = 6  # likewise, where they are cheap
_REACHABLE_TRIES = 8  # likewise, of those that might replace a witness which no game reaches


def levels(scope: Scope, least: Scope | None = None) -> list[Level]:
    """Growing scopes, up to this one. Most witnesses are tiny, and small scopes are quick."""
    found = []
    for things, steps in ((1, 6), (2, 8), (max(scope.objects, scope.effects, scope.triggers), 12)):
        caps: dict[str, Any] = {
            name: min(getattr(scope, name), max(things, getattr(least, name, 0)))
            for name in ("objects", "effects", "triggers")
        }
        smaller = [cap + 1 for name, cap in caps.items() if cap < getattr(scope, name)]  # each has an event as well
        found.append(Level(replace(scope, **caps), steps + _longer(scope), min(smaller, default=LARGEST_SIZE)))
    return found


def _longer(scope: Scope) -> int:
    """Steps for the events that it has beyond the default."""
    return 2 * max(0, scope.events - 3) + 2 * max(0, scope.then_events - 1)


@dataclass(frozen=True)
class Witness(Generic[T]):
    found: T
    minimal: bool  # the solver ruled out every smaller scenario in the scope


class Unconfirmed(OutOfTime):
    """There were candidates, and their replays did not bear them out. The question stays open."""


class Ladder:
    """The levels of one goal. Each is grounded when it is first needed, and then serves every aim of its goal."""

    def __init__(self, rules: Sequence[Sequence[Rule]], goal: Goal, scope: Scope, least: Scope | None = None) -> None:
        self.levels = levels(scope, least)
        self._first = first = self.levels[0]
        if goal.on_the_way:
            self.levels[0] = Level(first.scope, _OPENING + _longer(scope), covers=0, finishes=False)
        self._rules, self._goal = rules, goal
        self._plays: dict[Level, Plays] = {}

    def _at(self, level: Level, deadline: Deadline) -> Plays:
        if level not in self._plays:
            self._plays[level] = Plays(level, self._rules, self._goal, deadline)
        return self._plays[level]

    def search(
        self, aim: str, confirm: Callable[[Model], T | None], deadline: Deadline, rung: int, patience: int | None = None
    ) -> Witness[T] | None:
        """The smallest candidate in this level that `confirm` accepts, or None if it holds no candidate at all."""
        return self._search(self.levels[rung], aim, confirm, deadline, patience)

    def _search(
        self,
        level: Level,
        aim: str,
        confirm: Callable[[Model], T | None],
        deadline: Deadline,
        patience: int | None,
        most: int = ANY_SIZE,
    ) -> Witness[T] | None:
        plays, rejected = self._at(level, deadline), 0
        for model, exhaustive in plays.candidates(aim, deadline, patience, most):
            if (found := confirm(model)) is not None:
                size = len(model["piece"])
                others = plays.reachable(aim, size, deadline.share(0.5)) if model["unreal"] else ()
                for other in islice(others, _REACHABLE_TRIES):
                    if (better := confirm(other)) is not None:
                        if len(other["piece"]) > size:
                            return Witness(better, False)
                        found = better
                        break
                if level.finishes:
                    return Witness(found, exhaustive and not rejected and self._nothing_smaller(size, level, deadline))
                return self._or_smaller(found, size, aim, confirm, deadline.share(0.5))
            rejected += 1
            if rejected == (_TRIES if level.finishes else _OPENING_TRIES):
                break
        if rejected:
            raise Unconfirmed
        return None

    def _or_smaller(
        self, found: T, size: int, aim: str, confirm: Callable[[Model], T | None], deadline: Deadline
    ) -> Witness[T]:
        """For a witness from the opening steps: a smaller scenario might show the same later on."""
        if size == 1:
            return Witness(found, True)
        first = self._first
        bare = replace(first.scope, objects=0, effects=0, triggers=0, events=1, then_events=0, extra_turns=0)
        whole = Level(bare, first.steps, covers=1) if size == 2 else first
        if whole.scope.events == 1:  # two can take too long to play out
            with suppress(OutOfTime):
                smaller = self._search(whole, aim, confirm, deadline, PATIENCE, size - 1)
                return smaller or Witness(found, self._nothing_smaller(size, whole, deadline))
        return Witness(found, False)

    def all_finish(self, among: dict[str, bool], deadline: Deadline) -> bool:
        """Whether the last level plays each of these scenarios to its end, so that it has overlooked none."""
        return self._at(self.levels[-1], deadline).all_finish(among, deadline)

    def _nothing_smaller(self, size: int, level: Level, deadline: Deadline) -> bool:
        try:
            return size <= 6 and self._at(level, deadline).holds_all_up_to(size - 1, deadline.share(0.5))
        except OutOfTime:
            return False
