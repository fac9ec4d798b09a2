"""Whether a mutant changes what a step shows, worked out from the unmutated answer set without the solver.

This only spares the solver work, and never gives a catch. When in doubt it says that the step changes.
"""

from collections import defaultdict, deque
from functools import cache
from itertools import count

from pyengine.solver.rules import outputs
from tests.mutation.compiled import NotCompiled, compiled

_NOTHING = frozenset()
_MOST_RULES = 1_000  # looked at again for one step


class Ripples:
    def __init__(self, rules):
        self._places = defaultdict(count().__next__)
        self._derive = {rule: compiled(rule, self._places) for rule in rules}
        self._head = {rule: self._places[head] for rule in rules for head in rule.heads}
        self._readers = defaultdict(list)
        for rule in rules:
            for need in rule.needs:
                self._readers[self._places[need]].append(rule)
        self._recursive = {self._head[rule] for rule in rules if rule.heads & rule.needs}
        self._shown = {self._places[signature] for signature in outputs()}
        self._steps = {}
        self._mutated = cache(self._mutated)

    def learn(self, step, atoms):
        """`atoms` is the whole answer set, by signature. A step that the rules do not account for stays unknown."""
        model = [atoms.get(signature, _NOTHING) for signature in self._places]
        derived = defaultdict(dict)
        for rule, derive in self._derive.items():
            if rows := derive(model):
                derived[self._head[rule]][rule] = rows
        heads = derived.keys() | {head for head in self._head.values() if model[head]}
        if all(_NOTHING.union(*derived[head].values()) == model[head] for head in heads):
            self._steps[step] = model, derived

    def changes(self, mutant, step):
        if step not in self._steps or (mutated := self._mutated(mutant)) is None:
            return True
        model, derived = self._steps[step]
        try:
            if mutated(model) == derived[self._head[mutant.rule]].get(mutant.rule, _NOTHING):
                return False
            return self._spreads(mutant.rule, mutated, model, derived)
        except TypeError:  # a sum or a comparison of unlike things
            return True

    def _mutated(self, mutant):
        if mutant.counter:  # only the solver can tell whether it grounds
            return None
        try:
            return compiled(mutant.replacement, self._places) if mutant.replacement else lambda _: _NOTHING
        except NotCompiled:
            return None

    def _spreads(self, first, mutated, before, derived):
        model, rederived, queue, queued = before.copy(), {}, deque([first]), {first}
        for _ in range(_MOST_RULES):
            if not queue:
                return False
            rule = queue.popleft()
            queued.remove(rule)
            head = self._head[rule]
            by_rule = rederived.get(head) or derived[head]
            old, new = by_rule.get(rule, _NOTHING), (mutated if rule is first else self._derive[rule])(model)
            if new == old:
                continue
            if head in self._recursive and old - new:  # what is left might only support itself
                return True
            rederived[head] = {**by_rule, rule: new}
            rows = _NOTHING.union(*rederived[head].values())
            if rows == model[head]:
                continue
            if head in self._shown:
                return True
            model[head] = rows
            queue += [reader for reader in self._readers[head] if reader not in queued]
            queued.update(self._readers[head])
        return True
