"""Why an atom holds: the conditions of the rule that gave it, back through the steps to the board and the events."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from typing import TypeAlias

from pyengine.editions.gaps import borrowed
from pyengine.explain.model import filled, signature
from pyengine.explain.phrases import Fit, first_atom, phrasebook
from pyengine.explain.support import Support, changes_to, defining_rule, last_held, provision_in, support
from pyengine.explain.trace import Moment
from pyengine.explain.tree import ChainLink
from pyengine.explain.words import Words, change_of
from pyengine.language.story import change_text
from pyengine.solver.justify_rules import ANY
from pyengine.solver.terms import Atom

HOLDS, ABSENT, LOST = "holds", "absent", "lost"


@dataclass(frozen=True)
class Claim:
    """That an atom holds at a moment, is absent then, or held a step earlier and is lost."""

    moment: Moment
    atom: Atom
    sense: str = HOLDS
    source: str | None = field(default=None, compare=False)  # of the rule that has it as a condition
    decisive: bool = field(default=False, compare=False)  # it is told even if its phrase is minor
    exception: bool = field(default=False, compare=False)  # it stopped something


Found: TypeAlias = Iterable[Claim | ChainLink]


class Causes:
    def __init__(self, words: Words, why_absent: Callable[[Moment, Atom], list[ChainLink]]) -> None:
        self._why_absent = why_absent
        self.words, self.trace, self.book = words, words.trace, phrasebook()

    def links(self, claims: Found, covered: Sequence[str] = ()) -> list[ChainLink]:
        """A claim that has no sentence gives way to its own conditions."""
        links, seen = [], set()
        waiting = list(claims)[::-1]
        while waiting:
            item = waiting.pop()
            if isinstance(item, ChainLink):
                links.append(item)
            elif item not in seen and (item.sense == LOST or not self._is_silent(item)):
                seen.add(item)
                tell = {HOLDS: self._holds, ABSENT: self._absent, LOST: self._lost}[item.sense]
                waiting += list(tell(item, item.atom[0] in covered))[::-1]
        return links

    def _is_silent(self, claim: Claim) -> bool:
        if signature(claim.atom) in self.book.obvious:
            return claim.sense != HOLDS or not self.book.find("holds", claim.atom, claim.moment.model)
        return signature(claim.atom) in self.book.schedule

    def change(self, moment: Moment, atom: Atom) -> ChainLink:
        """For one of the step's `change` or `noticed` atoms."""
        names = ("fate", "follows") if atom[0] == "change" else (atom[0],)
        told = next(told for name in names if (told := (name, *atom[1:])) in moment.model.atoms)
        return self.links([Claim(moment, told)])[0]

    def cited(self, provision: str | None) -> str | None:
        """A sentence that the edition neither has nor borrows has no number in it."""
        edition = self.trace.edition
        held = provision in edition.provisions or provision in borrowed(edition)
        return provision if provision and (held or edition.provision(provision).rule) else None

    def _holds(self, claim: Claim, covered: bool) -> Found:
        moment, atom = claim.moment, claim.atom
        if signature(atom) in self.book.occasions:
            return self._event(claim, covered)
        if signature(atom) == ("provision", 1):
            return () if covered else self._provision(claim)
        if signature(atom) == ("chosen", 2):
            choices = self.words.choices(((atom[1], atom[2]),)) if is_open(moment, atom[1]) else []
            return [ChainLink(self.words.say("chosen", choice=choice), minor=True) for choice in choices]
        if fit := self.book.find("changes", atom, moment.model):
            return [self._change(claim, fit)]
        if claim.exception and (provision := provision_in(atom, self.trace.edition)):
            return [self._exception(claim, provision)]
        fit = self.book.find("holds", atom, moment.model)
        if fit is None:
            return self._conditions(claim)
        if covered or self._gives_way(claim, fit):
            return self._beneath(claim, fit)
        found = support(moment, atom)
        return [
            ChainLink(
                self.words.sentence("holds", fit),
                lambda: self._causes(claim, fit),
                self.cited(fit.phrase.cites),
                found.source if found else claim.source,
                minor=fit.phrase.minor and not claim.decisive,
            )
        ]

    def _gives_way(self, claim: Claim, fit: Fit) -> bool:
        is_state = signature(claim.atom) in self.trace.state
        return is_state and not fit.phrase.kept and claim.moment.setter(claim.atom) is not None

    def _causes(self, claim: Claim, fit: Fit) -> list[ChainLink]:
        if not fit.phrase.brief:
            return self.links(self._beneath(claim, fit), fit.phrase.covers)
        return [replace(link, minor=True) for link in self.links(self._beneath(claim, fit), (fit.phrase.says,))]

    def _beneath(self, claim: Claim, fit: Fit) -> Iterator[Claim]:
        if not fit.phrase.leaf:
            yield from self._conditions(replace(claim, decisive=False, exception=False))
        yield from self._also(claim, fit)

    def _also(self, claim: Claim, fit: Fit) -> Iterator[Claim]:
        for written in fit.phrase.also:
            pattern = filled(first_atom(written), fit.bindings)
            present = claim.moment.model.find(pattern)
            if not written.startswith("not "):
                yield from (Claim(claim.moment, atom, source=claim.source) for atom in present)
            elif not present:
                yield Claim(claim.moment, pattern, ABSENT, claim.source)

    def _conditions(self, claim: Claim) -> Iterator[Claim]:
        if signature(claim.atom) in self.trace.state:
            if setter := claim.moment.setter(claim.atom):
                yield Claim(*setter)
        elif found := support(claim.moment, claim.atom):
            yield from self._claims(claim, found)

    def _claims(self, claim: Claim, found: Support) -> Iterator[Claim]:
        """Whatever a user's own rule asks for is worth telling."""
        own = found.source in self.trace.own_sources
        counted = found.counted if own or signature(claim.atom) in self.book.sums else ()
        for atom, negated in (*found.conditions, *counted):
            sense = ABSENT if negated else HOLDS
            yield Claim(claim.moment, atom, sense, found.source, own, claim.exception and not negated)

    def _change(self, claim: Claim, fit: Fit) -> ChainLink:
        thing, value, cause = (fit.bindings[name] for name in ("Thing", "Value", "Cause"))
        change = change_of(claim.moment, (claim.atom[0], thing, value, cause))
        return ChainLink(
            change_text(change, self.words.language),
            lambda: self._causes(claim, fit),
            cause,
            defining_rule(claim.moment, claim.atom, cause),
            change.event or None,
        )

    def _exception(self, claim: Claim, provision: str) -> ChainLink:
        return ChainLink(
            self.words.say("exception", says=self.words.paraphrase(provision)),
            lambda: self.links(self._conditions(replace(claim, exception=False))),
            provision,
            defining_rule(claim.moment, claim.atom, provision),
        )

    def _event(self, claim: Claim, covered: bool) -> Found:
        """Of several events at one moment, those that the claim is about."""
        moment, model, (name, about) = claim.moment, claim.moment.model, claim.atom
        playing = sorted(number for _, number in model.find(("playing", ANY)))
        for number in playing:
            if (name == "playing" and about != number) or (name == "now" and not model.find(("event", number, about))):
                continue
            said = self.words.event(moment, number)
            if place := self.trace.encoded.places.get(number):
                text = self.words.say("event_together" if len(playing) > 1 else "event", number=place, event=said)
                yield ChainLink(text, source=claim.source, minor=covered)
                continue
            for resolving in model.find(("resolving", ANY)):
                holder = self.trace.encoded.value_of(resolving[1])
                yield ChainLink(
                    self.words.say("inner_event", name=holder, event=said), source=claim.source, minor=covered
                )
                yield Claim(moment, resolving)

    def _provision(self, claim: Claim) -> Found:
        """A sentence is cited on the change that it makes. A reading or a variant is a condition like any other."""
        provision = self.trace.edition.provision(claim.atom[1])
        if provision.kind in ("reading", "variant"):
            said = self.words.say(provision.kind, says=self.words.paraphrase(provision.name))
            minor = provision.name not in self.trace.result.provisions
            yield ChainLink(said, provision=provision.name, source=claim.source, minor=minor)

    def _absent(self, claim: Claim, covered: bool) -> Found:
        fit = None if covered else self.book.find("absent", claim.atom, claim.moment.model)
        if fit:
            return self.absence(claim, fit)
        if claim.decisive and not covered:
            return self._why_absent(claim.moment, claim.atom)
        return ()

    def absence(self, claim: Claim, fit: Fit, otherwise: Found = ()) -> list[ChainLink]:
        """With what ended it, or `otherwise` with those."""
        phrase = fit.phrase
        link = ChainLink(self.words.sentence("absent", fit), provision=self.cited(phrase.cites), source=claim.source)
        earlier = last_held(claim.moment, claim.atom) if phrase.ended else None
        endings = self.links([Claim(*earlier, LOST)]) if earlier else []
        if not endings:
            minor = not (phrase.matters or claim.decisive)
            causes = partial(self._around, claim, fit, otherwise)
            return [replace(link, causes=causes, minor=minor)]
        if phrase.ended == "under":
            return [replace(link, causes=lambda: endings)]
        return (
            [*endings, replace(link, text=self.words.sentence("other", fit))] if phrase.ended == "beside" else endings
        )

    def _around(self, claim: Claim, fit: Fit, otherwise: Found) -> list[ChainLink]:
        return self.links([*(self._seen(claim, fit) or otherwise), *self._also(claim, fit)])

    def _seen(self, claim: Claim, fit: Fit) -> list[ChainLink]:
        changes = changes_to(claim.moment, filled(first_atom(fit.phrase.see), fit.bindings)) if fit.phrase.see else ()
        return [self.change(*latest) for latest in islice(changes, 1)]

    def _lost(self, claim: Claim, _: bool) -> Found:
        moment, atom, before = claim.moment, claim.atom, claim.moment.before
        assert before
        if signature(atom) in self.trace.state:
            return [Claim(before, update)] if (update := before.update(atom)) else []
        found = support(before, atom)
        for condition, negated in found.conditions if found else ():
            present = moment.model.find(condition)
            if negated == bool(present) and signature(condition) not in self.book.schedule:
                return [Claim(moment, present[0]) if negated else Claim(moment, condition, LOST)]
        return ()


def is_open(moment: Moment, choice: object) -> bool:
    """Whether there was more than one option."""
    return sum(offered == choice for offered, _ in moment.step.answer["option"]) > 1
