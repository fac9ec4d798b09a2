"""The provisions that could have given a result, and what kept each from doing so."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from pyengine.explain.causes import ABSENT, Causes, Claim
from pyengine.explain.closest import ORDINARY, REMOTE, Attempt, FailedCondition, NearestRule
from pyengine.explain.model import filled, match, signature
from pyengine.explain.phrases import first_atom
from pyengine.explain.support import provision_names
from pyengine.explain.trace import Moment
from pyengine.explain.tree import ChainLink
from pyengine.explain.words import Words
from pyengine.solver.justify_rules import ANY, Holds, conditions
from pyengine.solver.terms import Atom, Term, as_atom

_STEPS_SEARCHED = 150  # at each end of a longer game
_BROUGHT_BY = {"create": "zone", "add_effect": "effect"}  # an event, and the state of what it brings


@dataclass(frozen=True)
class Miss:
    provision: str
    moment: Moment  # where it came closest
    attempt: Attempt
    source: str | None
    event: int | None  # None if the time made no difference


class Misses:
    def __init__(self, words: Words) -> None:
        self.causes = Causes(words, self.why_absent)
        self.words, self.trace, self.book = words, words.trace, self.causes.book
        self.search = NearestRule(self.trace)

    def of_change(
        self, moments: Sequence[Moment], thing: Term, value: object, names: Iterable[str] | None = None
    ) -> list[Miss]:
        """Each provision that can give the thing this value and did not in these steps, the closest first."""
        found, searched = [], _ends([moment for moment in moments if not _is_yet_to_come(moment, thing)])
        for name in provision_names(self.trace.edition) if names is None else names:
            goals = [(kind, thing, value, name) for kind in ("fate", "follows")]
            written = {goal: source for goal in goals if (source := self._written_at(goal, name))}
            if not any(moment.model.find(goal) for goal in written for moment in searched):
                tried = ((m, self.search.closest(m, goal), at) for goal, at in written.items() for m in searched)
                found += _closest(name, (one for one in tried if not _needs_it_there(*one[:2], thing)), earliest=True)
        return sorted(found, key=lambda miss: miss.attempt.distance)

    def of_route(self, moments: Sequence[Moment], thing: Term, value: Term) -> list[Miss]:
        """The same for a result that no change sets."""
        found = []
        for written, routes in self.book.routes.items():
            if (bindings := match(first_atom(written), ("outcome", thing, value), {})) is not None:
                for name, body in routes.items():
                    tried = (
                        (m, self.search.attempt(m, conditions(body), bindings, None), None) for m in _ends(moments)
                    )
                    found += _closest(name, tried)
        return [miss for miss in found if miss.attempt.distance < REMOTE] or found

    def setbacks(self, moments: Sequence[Moment], thing: Term, value: object) -> list[ChainLink]:
        """What kept an event from bearing on the entry, the earliest first."""
        claims = (
            Claim(moment, filled(first_atom(body), way), decisive=True)
            for written, bodies in self.book.setbacks.items()
            if (bindings := match(first_atom(written), ("outcome", thing, value), {})) is not None
            for moment in reversed(_ends(moments))
            for body in bodies
            for way in moment.model.solutions(conditions(body), bindings)
        )
        return self.causes.links(replace(one, atom=one.moment.model.find(one.atom)[0]) for one in claims)

    def link(self, miss: Miss, key: str = "miss") -> ChainLink:
        says = self.words.paraphrase(miss.provision)
        provision = self.causes.cited(miss.provision)
        text = self.words.say("miss_by_scenario" if miss.provision == "scenario" else key, says=says)
        return ChainLink(
            text,
            lambda: self._failures(miss.moment, miss.attempt.failures),
            provision,
            miss.source,
            miss.event,
        )

    def why_absent(self, moment: Moment, pattern: Atom) -> list[ChainLink]:
        attempt = self.search.closest(moment, pattern)
        return self._failures(moment, attempt.failures) if attempt else []

    def _written_at(self, goal: Atom, name: str, seen: frozenset[Atom] = frozenset()) -> str | None:
        """The rule in which this provision can lead to the goal, whatever the board."""
        for inference, bindings in self.trace.rules_for(goal) if goal not in seen else ():
            body = (filled(one.atom, bindings) for one in inference.body if isinstance(one, Holds) and not one.negated)
            carriers = [atom for atom in body if name in atom[1:] and atom[0] != "provision"]
            sources = [self._written_at(atom, name, seen | {goal}) for atom in carriers]
            if all(sources):
                return sources[0] if sources else inference.source
        return None

    def _failures(self, moment: Moment, failures: Iterable[FailedCondition]) -> list[ChainLink]:
        return [replace(link, minor=False, repeats=True) for one in failures for link in self._failure(moment, one)]

    def _failure(self, moment: Moment, failure: FailedCondition) -> Iterator[ChainLink]:
        if failure.condition is None:
            yield ChainLink(self.words.say("comparison"), source=failure.source)
            return
        atom, negated = failure.condition
        if negated:
            present = moment.model.find(atom)[0]
            links = self.causes.links([Claim(moment, present, source=failure.source, decisive=True, exception=True)])
            yield from [link for link in links if not link.minor] or links
        elif signature(atom) == ("provision", 1):
            kind = self.trace.edition.provision(atom[1]).kind
            yield ChainLink(self.words.say(f"lacks.{kind}", says=self.words.paraphrase(atom[1])), source=failure.source)
        elif signature(atom) == ("chosen", 2):
            yield ChainLink(self.words.say("not_chosen"), source=failure.source)
        elif fit := self.book.find("absent", atom, moment.model):
            others = moment.model.find((*atom[:-1], ANY)) if fit.phrase.instead and not fit.phrase.leaf else []
            beneath: list[Claim | ChainLink] = [Claim(moment, other, decisive=True) for other in others[:1]]
            if fit.phrase.deeper and (inner := self.search.closest(moment, atom)) and inner.distance < REMOTE:
                beneath += self._failures(moment, failure.within)
            yield from self.causes.absence(Claim(moment, atom, ABSENT, failure.source, decisive=True), fit, beneath)
        else:
            yield from self._failures(moment, failure.within)


def _is_yet_to_come(moment: Moment, thing: Term) -> bool:
    """No rule comes close to an object or an effect before the event that brings it, whatever else it is busy with."""
    subject, find = as_atom(thing)[1], moment.model.find
    return any(
        find(("event", ANY, (act, subject))) and not find((table, subject, ANY)) and not find(("now", (act, subject)))
        for act, table in _BROUGHT_BY.items()
    )


def _needs_it_there(moment: Moment, attempt: Attempt | None, thing: Term) -> bool:
    """In that event's own step, only the rules about its coming can come close."""
    lacking = {leaf.atom[:2] for leaf in (attempt.leaves if attempt else ()) if leaf and not leaf.negated}
    states = ((table, as_atom(thing)[1]) for table in _BROUGHT_BY.values())
    return any(state in lacking and not moment.model.find((*state, ANY)) for state in states)


def _ends(moments: Sequence[Moment]) -> Sequence[Moment]:
    is_long = len(moments) > 2 * _STEPS_SEARCHED
    return [*moments[:_STEPS_SEARCHED], *moments[-_STEPS_SEARCHED:]] if is_long else moments


def _closest(
    provision: str, tried: Iterable[tuple[Moment, Attempt | None, str | None]], earliest: bool = False
) -> list[Miss]:
    """Of equally close steps the latest is taken, or the earliest. No event is named if the time made no difference."""
    attempts = list(tried)

    @cache
    def is_passing(condition: Holds | None) -> bool:
        """It is met in some step."""
        return condition is not None and any(
            bool(m.model.find(condition.atom)) != condition.negated for m, *_ in attempts
        )

    def rank(attempt: Attempt) -> tuple[int, int]:
        """That a player is not leaving tells little if they leave in another step."""
        mistimed = sum(weight for leaf, weight in attempt.leaves.items() if weight == ORDINARY and is_passing(leaf))
        return attempt.distance + mistimed, attempt.untimely

    # A step in which only the schedule stood in the way tells nothing.
    failed = [(moment, attempt, source) for moment, attempt, source in attempts if attempt and attempt.distance]
    if not failed:
        return []
    moment, attempt, source = min(failed, key=lambda one: (rank(one[1]), one[0].number * (1 if earliest else -1)))
    is_dated = attempt.distance < ORDINARY and earliest
    is_dated = is_dated or any(is_passing(leaf) for leaf, weight in attempt.leaves.items() if weight)
    event = moment.noticing if attempt.untimely else moment.step.place  # off schedule, it is not this step's event
    return [Miss(provision, moment, attempt, source, event if is_dated and event else None)]
