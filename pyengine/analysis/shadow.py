"""A second edition's step, written as the few predicates in which it departs from the first's.

Both read the same state, and share every predicate that is not copied. If each copy that something shared reads agrees
with its original, the two steps have the same result.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import copy
from functools import lru_cache

from pyengine.analysis.world import with_small_sums
from pyengine.solver.rules import components, downstream, upstream
from pyengine.solver.syntax import Literal, Rule, Signature
from pyengine.solver.unroll import Side

RESULTS: tuple[Signature, ...] = (("next", 2), ("option", 2), ("done", 0), ("outcome", 2), ("gap", 1), ("fault", 2))


class Shadow:
    def __init__(self, first: Sequence[Rule], second: Sequence[Rule], results: Iterable[Signature] = RESULTS) -> None:
        self._results = set(results)
        relevant = upstream(second, self._results)
        self._rules = [rule for rule in second if rule.heads & relevant or not rule.heads]
        one, other = _definitions(first), _definitions(second)
        self._recursions = {member: part for part in components(self._rules, sorted(relevant)) for member in part}
        changed = {signature for signature in relevant if one[signature] != other[signature]}
        read = self._results.union(*(rule.needs for rule in self._rules if rule.heads - changed))
        self.roots = sorted(changed & read)  # where these agree with their originals, so does all the rest
        self.copied: set[Signature] = set()
        self._copy(changed)
        self._differing = [r for r in (*first, *second) for head in r.heads if _plain(r) in one[head] ^ other[head]]

    def _copy(self, signatures: Iterable[Signature]) -> None:
        """A recursion is copied whole, as half of one could support itself through the other side."""
        self.copied.update(*(self._recursions.get(signature, [signature]) for signature in signatures))

    @property
    def rules(self) -> list[Rule]:
        return [r for r in self._rules if r.heads & self.copied or (not r.heads and r.needs & self.copied)]

    @property
    def exposed(self) -> list[Signature]:
        """The copies that must agree with their originals."""
        read = self._results.union(*(rule.needs for rule in self._rules if rule.heads - self.copied))
        return sorted(self.copied & read)

    @property
    def reads(self) -> set[Signature]:
        """What the first side has to supply."""
        return set(self.exposed).union(*(rule.needs - self.copied for rule in self.rules))

    def widen(self, differing: Iterable[Signature]) -> None:
        """Copies whatever reads these."""
        differing = set(differing)
        self._copy(head for rule in self._rules if rule.needs & differing for head in rule.heads)

    def whole(self) -> "Shadow":
        """With a copy of everything that the difference could reach."""
        other = copy(self)
        other.copied = downstream(self._rules, self.copied)
        return other

    def naming(self, provisions: Iterable[str]) -> set[Signature]:
        """The copies whose differing rules end in one of these causes, and so differ even where nothing else does."""
        names = set(provisions)
        heads = (literal for rule in self._differing for literal in rule.literals if literal.role == "head")
        return {head.signature for head in heads if head.pool[0][-1:] and head.pool[0][-1] in names} & self.copied

    def follow_causes(self, provisions: Iterable[str]) -> None:
        """Copies as far as a cause is handed on, which the solver would otherwise find out a layer at a time."""
        carriers, followed = self.naming(provisions), set[Signature]()
        while new := carriers - followed:
            self.widen(new)
            followed |= new
            for rule in self._rules:
                causes = {i.pool[0][-1] for i in rule.literals if i.role == "positive" and i.signature in new} - {"_"}
                heads = (i for i in rule.literals if i.role == "head" and i.pool[0])
                carriers |= {head.signature for head in heads if head.pool[0][-1] in causes}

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
