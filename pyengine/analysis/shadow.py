"""A second edition's step, written as the few predicates in which it departs from the first's.

Both read the same state, and share every predicate that is not copied. If each copy that something shared reads agrees
with its original, the two steps have the same result.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import lru_cache

from pyengine.analysis.spread import Spread
from pyengine.analysis.world import with_small_sums
from pyengine.solver.pruning import ANY
from pyengine.solver.rules import components, downstream, played_inputs, upstream
from pyengine.solver.session import FRONT
from pyengine.solver.syntax import Literal, Rule, Signature
from pyengine.solver.terms import text, variables
from pyengine.solver.unroll import GENERATED, Side

RESULTS: tuple[Signature, ...] = (("next", 2), ("option", 2), ("done", 0), ("outcome", 2), ("gap", 1), ("fault", 2))


class Shadow:
    def __init__(self, first: Sequence[Rule], second: Sequence[Rule], results: Iterable[Signature] = RESULTS) -> None:
        self._first, self._results = set(first), set(results)
        relevant = upstream(second, self._results)
        self._rules = [rule for rule in second if rule.heads & relevant or not rule.heads]
        one, other = _definitions(first), _definitions(second)
        self._recursions = {member: part for part in components(self._rules, sorted(relevant)) for member in part}
        changed = {signature for signature in relevant if one[signature] != other[signature]}
        only_one = {head: one[head] ^ other[head] for head in changed}
        self._differing = [r for r in (*first, *second) for head in r.heads & changed if _plain(r) in only_one[head]]
        self._spread = Spread(self._rules, self._differing)
        self._readers = [(rule.heads, seen) for rule in self._rules if (seen := self._spread.seen_by(rule))]
        self.roots = self._read_outside(changed)  # where these agree with their originals, so does all the rest
        self.copied: set[Signature] = set()
        self._copy(changed)

    def _read_outside(self, some: set[Signature]) -> list[Signature]:
        return sorted(some & self._results.union(*(seen for heads, seen in self._readers if heads - some)))

    def _copy(self, signatures: Iterable[Signature]) -> None:
        """A recursion is copied whole, as half of one could support itself through the other side."""
        self.copied.update(*(self._recursions.get(signature, [signature]) for signature in signatures))

    @property
    def rules(self) -> list[Rule]:
        return [r for r in self._rules if r.heads & self.copied or (not r.heads and r.needs & self.copied)]

    @property
    def exposed(self) -> list[Signature]:
        """The copies that must agree with their originals."""
        return self._read_outside(self.copied)

    @property
    def reads(self) -> set[Signature]:
        """What the first side has to supply."""
        return set(self.exposed).union(*(rule.needs - self.copied for rule in self.rules))

    def widen(self, differing: Iterable[Signature]) -> None:
        """Copies whatever could see a difference in these."""
        differing = set(differing)
        self._copy(head for heads, seen in self._readers if seen & differing for head in heads)

    def whole(self) -> "Shadow":
        """With a copy of everything that the difference could reach."""
        other = copy(self)
        other.copied = set(self.copied)
        other._copy(self._spread.names)
        return other

    def naming(self, provisions: Iterable[str]) -> set[Signature]:
        """The copies whose differing rules end in one of these causes, and so differ even where nothing else does."""
        names = set(provisions)
        heads = (literal for rule in self._differing for literal in rule.literals if literal.role == "head")
        return {head.signature for head in heads if head.pool[0][-1:] and head.pool[0][-1] in names} & self.copied

    def _handed_on(self, carriers: set[Signature]) -> set[Signature]:
        """The predicates that end in the cause in which one of these ends."""
        found = set()
        for rule in self._rules:
            causes = {i.pool[0][-1] for i in rule.literals if i.role == "positive" and i.signature in carriers} - {"_"}
            heads = (i for i in rule.literals if i.role == "head" and i.pool[0])
            found |= {head.signature for head in heads if head.pool[0][-1] in causes}
        return found

    def follow_causes(self, provisions: Iterable[str]) -> None:
        """Copies as far as a cause is handed on, which the solver would otherwise find out a layer at a time."""
        carriers, followed = self.naming(provisions), set[Signature]()
        while new := carriers - followed:
            self.widen(new)
            followed |= new
            carriers |= self._handed_on(new)

    def follow_tables(self, carriers: set[Signature]) -> set[Signature]:
        """Copies what reads a copy that differs on every board or on none. Gives the copies that now end in a cause."""
        of_the_game = downstream(self._rules, (*played_inputs("board"), *played_inputs("state")))
        while tables := set(self.exposed) - of_the_game - self._results:
            self.widen(tables)
            carriers = carriers | self._handed_on(tables & carriers)
        return carriers

    def agreements(self, side: Side) -> Iterator[str]:
        """Constraints that spare the solver from finding out where a copy of the first moment cannot differ.

        That moment must have every original. None is given if a copy lacks what the search adds to its original.
        """
        added = (
            head for rule in side.rules if rule.path == GENERATED and rule not in self._first for head in rule.heads
        )
        if not self.copied.isdisjoint((*added, *played_inputs("state"), *played_inputs("board"))):
            return
        for name, arity in sorted(self.copied & self._spread.names.keys()):
            for place, names in enumerate(self._spread.names[name, arity]):
                if ANY not in names:
                    both = (side.name_of((name, arity), 0), self.name(name, 0))
                    one, other = (text((predicate, *variables(arity))) for predicate in both)
                    elsewhere = f"Name = @{FRONT}(X{place}), {', '.join(f'Name != {one}' for one in sorted(names))}"
                    yield from (f":- {a}, not {b}, {elsewhere}." for a, b in ((one, other), (other, one)))
                    break

    def name(self, predicate: str, moment: int) -> str:
        return f"{predicate}__shadow{moment}"

    def written(self, side: Side, moment: int) -> str:
        def write(literal: Literal) -> str:
            copy = literal.signature in self.copied
            return literal.written(self.name(literal.name, moment) if copy else side.name_of(literal.signature, moment))

        return "\n".join(rule.written(write) for rule in with_small_sums(self.rules))


@lru_cache(maxsize=1 << 13)
def _plain(rule: Rule) -> str:
    return " ".join(rule.written().split())


def _definitions(rules: Iterable[Rule]) -> defaultdict[Signature, set[str]]:
    found = defaultdict(set)
    for rule in rules:
        for head in rule.heads:
            found[head].add(_plain(rule))
    return found
