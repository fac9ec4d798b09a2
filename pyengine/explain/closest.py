"""How near an atom came to holding: the rule for it with the fewest and lightest failed conditions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from pyengine.explain.model import Bindings, filled, is_bound, next_condition, signature
from pyengine.explain.phrases import phrasebook
from pyengine.explain.trace import Moment, Trace
from pyengine.solver.justify_rules import ANY, Aggregate, Condition, Holds
from pyengine.solver.terms import Atom

# What a failed condition weighs, in tenths of an ordinary one.
EXCEPTION, OTHER_VALUE, NOT_IN_FORCE, ORDINARY, REMOTE = 5, 8, 9, 10, 100
_DEEPEST, _WAYS_TRIED = 12, 300


@dataclass(frozen=True)
class FailedCondition:
    condition: Holds | None  # None for a comparison or a count
    source: str | None
    weight: int = 0
    within: tuple["FailedCondition", ...] = ()  # of the condition's own closest rule, which then carry the weight

    def leaves(self) -> Iterator[tuple[Holds | None, int]]:
        yield self.condition, self.weight
        for failure in self.within:
            yield from failure.leaves()


@dataclass(frozen=True)
class Attempt:
    failures: tuple[FailedCondition, ...]
    untimely: int = 0  # how many conditions of the schedule fail

    @cached_property
    def leaves(self) -> dict[Holds | None, int]:
        """The weight of each failed condition. One that fails in several places counts once."""
        return dict(leaf for failure in self.failures for leaf in failure.leaves())

    @property
    def distance(self) -> int:
        return sum(self.leaves.values())

    @property
    def rank(self) -> tuple[int, int]:
        return self.distance, self.untimely


class NearestRule:
    def __init__(self, trace: Trace) -> None:
        self.trace, self.book = trace, phrasebook()
        self._known: dict[tuple[Moment, Atom], Attempt | None] = {}

    def closest(self, moment: Moment, pattern: Atom, depth: int = 0) -> Attempt | None:
        """None if no rule could give it."""
        if (moment, pattern) not in self._known and depth < _DEEPEST:
            self._known[moment, pattern] = None  # an atom cannot help itself
            attempts = (
                self.attempt(moment, inference.body, bindings, inference.source, depth)
                for inference, bindings in self.trace.rules_for(pattern)
            )
            self._known[moment, pattern] = min(filter(None, attempts), key=lambda one: one.rank, default=None)
        return self._known.get((moment, pattern))

    def attempt(
        self, moment: Moment, body: Sequence[Condition], bindings: Bindings, source: str | None, depth: int = 0
    ) -> Attempt | None:
        timing = [one for one in body if isinstance(one, Holds) and signature(one.atom) in self.book.schedule]
        sorts = [one for one in body if isinstance(one, Holds) and self._is_sort(one)]
        attempts = []
        for way, failed in islice(_ways(moment, [c for c in body if c not in timing + sorts], bindings), _WAYS_TRIED):
            if not all(moment.model.satisfy(one, way) for one in sorts):
                continue
            weighed = [self._weigh(moment, condition, way, source, depth) for condition in failed]
            if all(weighed):
                parts = list(filter(None, weighed))
                untimely = sum(not moment.model.satisfy(one, way) for one in timing) + sum(p.untimely for p in parts)
                failures = tuple(failure for part in parts for failure in part.failures)
                attempts.append(Attempt(failures, untimely))
        return min(attempts, key=lambda one: one.rank, default=None)

    def _is_sort(self, condition: Holds) -> bool:
        """It only says what sort of thing a variable is, so it suggests no value for one."""
        return len(condition.atom) == 2 and not condition.negated and signature(condition.atom) in self.book.obvious

    def _makes_sense(self, moment: Moment, atom: Atom) -> bool:
        """A value such as `none` cannot stand where a sentence has a player."""
        fit = self.book.find("absent", atom, moment.model)
        players = (fit.bindings.get(name, 0) for name in ("Player", "Next")) if fit else ()
        return signature(atom) not in self.book.obvious and all(isinstance(player, int) for player in players)

    def _weigh(
        self, moment: Moment, condition: Condition, way: Bindings, source: str | None, depth: int
    ) -> Attempt | None:
        if not isinstance(condition, Holds):
            counts = isinstance(condition, Aggregate) or source in self.trace.own_sources
            return Attempt((FailedCondition(None, source, ORDINARY),)) if counts else None
        atom = filled(condition.atom, way)
        if not self._makes_sense(moment, atom):
            return None
        if signature(atom) == ("chosen", 2) and not moment.model.find(offered := ("option", *atom[1:])):
            atom = offered
        failed = Holds(atom, condition.negated)
        if (weight := self._weight(moment, failed)) is not None:
            return Attempt((FailedCondition(failed, source, weight),))
        inner = self.closest(moment, atom, depth + 1)
        return inner and Attempt((FailedCondition(failed, source, 0, inner.failures),), inner.untimely)

    def _weight(self, moment: Moment, failed: Holds) -> int | None:
        """None where that depends on the condition's own rules."""
        atom, kind = failed.atom, signature(failed.atom)
        if kind == ("provision", 1):
            return NOT_IN_FORCE
        if failed.negated or kind == ("chosen", 2):
            return EXCEPTION
        if kind in self.trace.fixed:
            return REMOTE
        fit = self.book.find("absent", atom, moment.model)
        if fit is None:
            return REMOTE if kind in self.book.occasions else 2 * ORDINARY if kind in self.trace.state else None
        if fit.phrase.deeper:
            return None
        if fit.phrase.remote or fit.phrase.near:
            return REMOTE if fit.phrase.remote else EXCEPTION
        return OTHER_VALUE if fit.phrase.instead and moment.model.find((*atom[:-1], ANY)) else ORDINARY


def _ways(
    moment: Moment, body: Sequence[Condition], bindings: Bindings, failed: tuple[Condition, ...] = ()
) -> Iterator[tuple[Bindings, tuple[Condition, ...]]]:
    """Each choice of values for a rule's variables, with the conditions that then fail."""
    place = next_condition(body, bindings)
    if place is None:
        if not any(moment.model.satisfy(one, bindings) for one in failed):
            yield bindings, failed
        return
    condition, rest = body[place], (*body[:place], *body[place + 1 :])
    found = moment.model.satisfy(condition, bindings)
    if not found or (isinstance(condition, Holds) and not is_bound(condition.atom, bindings)):
        yield from _ways(moment, rest, bindings, (*failed, condition))
    for way in found:
        yield from _ways(moment, rest, way, failed)
