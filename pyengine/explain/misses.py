"""The provisions that could have given a result, and what kept each from doing so."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from pyengine.explain.causes import ABSENT, Causes, Claim
from pyengine.explain.closest import REMOTE, Attempt, Failure, Search
from pyengine.explain.model import filled, match, signature
from pyengine.explain.phrases import first_atom
from pyengine.explain.support import provision_names
from pyengine.explain.trace import Moment
from pyengine.explain.tree import Link
from pyengine.solver.justify_rules import ANY, Holds, conditions
from pyengine.solver.terms import Atom, Term

_STEPS_SEARCHED = 150  # at each end of a longer game


@dataclass(frozen=True)
class Miss:
    provision: str
    moment: Moment  # where it came closest
    attempt: Attempt
    source: str | None


class Misses:
    def __init__(self, causes: Causes) -> None:
        self.causes, self.words, self.trace, self.book = causes, causes.words, causes.trace, causes.book
        self.search = Search(self.trace)

    def of_change(self, end: Moment, thing: Term, value: object, names: Iterable[str] | None = None) -> list[Miss]:
        """Each provision that can give the thing this value and never did, the closest first."""
        moments = list(end.history())
        if len(moments) > 2 * _STEPS_SEARCHED:
            moments = moments[:_STEPS_SEARCHED] + moments[-_STEPS_SEARCHED:]
        found = []
        for name in provision_names(self.trace.edition) if names is None else names:
            goals = [(kind, thing, value, name) for kind in ("fate", "follows")]
            written = {goal: source for goal in goals if (source := self._written_at(goal, name))}
            if any(moment.model.find(goal) for goal in written for moment in moments):
                continue
            tried = ((m, self.search.closest(m, goal), source) for goal, source in written.items() for m in moments)
            misses = [Miss(name, m, attempt, source) for m, attempt, source in tried if attempt and attempt.distance]
            found += sorted(misses, key=lambda miss: miss.attempt.rank)[:1]
        return sorted(found, key=lambda miss: miss.attempt.distance)

    def of_route(self, end: Moment, thing: Term, value: Term) -> list[Miss]:
        """The same for a result that no change sets."""
        found = []
        for written, routes in self.book.routes.items():
            if (bindings := match(first_atom(written), thing, {"Value": value})) is not None:
                for name, body in routes.items():
                    attempt = self.search.attempt(end, conditions(body), bindings, None)
                    if attempt and attempt.failures:
                        found.append(Miss(name, end, replace(attempt, failures=attempt.failures[:1]), None))
        return found

    def link(self, miss: Miss, key: str = "miss") -> Link:
        says = self.words.paraphrase(miss.provision)
        provision = self.causes.cited(miss.provision)
        is_rule = provision is None or self.trace.edition.provision(provision).rule or provision != "scenario"
        text = self.words.say(key if is_rule else "miss_by_scenario", says=says)
        is_near = miss.attempt.distance < REMOTE and miss.source is not None
        return Link(
            text,
            lambda: self._failures(miss.moment, miss.attempt.failures),
            provision,
            miss.source,
            (miss.moment.step.place or None) if is_near else None,
        )

    def why_absent(self, moment: Moment, pattern: Atom) -> list[Link]:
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

    def _failures(self, moment: Moment, failures: Iterable[Failure]) -> list[Link]:
        found = [replace(link, minor=False, repeats=True) for one in failures for link in self._failure(moment, one)]
        return found

    def _failure(self, moment: Moment, failure: Failure) -> Iterator[Link]:
        if failure.condition is None:
            yield Link(self.words.say("comparison"), source=failure.source)
            return
        atom, negated = failure.condition
        if negated:
            present = moment.model.find(atom)[0]
            links = self.causes.links([Claim(moment, present, source=failure.source, decisive=True, exception=True)])
            yield from [link for link in links if not link.minor] or links
        elif signature(atom) == ("provision", 1):
            kind = self.trace.edition.provision(atom[1]).kind
            yield Link(self.words.say(f"lacks.{kind}", says=self.words.paraphrase(atom[1])), source=failure.source)
        elif fit := self.book.find("absent", atom, moment.model):
            others = moment.model.find((*atom[:-1], ANY)) if fit.phrase.instead else []
            beneath: list[Claim | Link] = [Claim(moment, other, decisive=True) for other in others[:1]]
            if fit.phrase.deeper and (inner := self.search.closest(moment, atom)) and inner.distance < REMOTE:
                beneath += self._failures(moment, failure.within)
            yield from self.causes.absence(Claim(moment, atom, ABSENT, failure.source, decisive=True), fit, beneath)
        else:
            yield from self._failures(moment, failure.within)
