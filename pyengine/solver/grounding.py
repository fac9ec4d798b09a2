"""Which rules one call gets, and in what order: only those that can fire on its facts and that an output needs."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import count

from pyengine.solver.circles import Circle, of_round
from pyengine.solver.pruning import Reach, Sign, signs_of
from pyengine.solver.rewriting import GOALS, READS, Rewritten
from pyengine.solver.rules import bundled_paths, played_outputs
from pyengine.solver.stepper import Call
from pyengine.solver.syntax import Signature
from pyengine.solver.terms import variables

_ROUNDS_AT_ONCE = 4


def add_rules(call: Call, family: Rewritten, given: Iterable[Sign], in_layers: bool) -> None:
    """With `in_layers` the goals are grounded first, and what they turn out to be rules out further rules."""
    reach, waiting = Reach(family.pruner, given), _Waiting(family)
    grounding = _Grounding(call, family, reach)
    for goals in GOALS:
        waiting.add(reach.next_layer())
        if in_layers and (rules := waiting.take(goals)):
            grounding.add(rules)
            grounding.learn({head for index in rules for head in family.rules[index].heads}, goals)
    waiting.add(reach.next_layer())
    rest = waiting.take((*played_outputs(), READS, None))
    if not in_layers and _is_stratified(family, rest):
        call.skip_solver()
    grounding.add(rest)


def _is_stratified(family: Rewritten, rules: list[int]) -> bool:
    hard = (circle for circle in family.circles if not circle.has_rounds)
    return all(family.rules[index].heads for index in rules) and all(one.negating.isdisjoint(rules) for one in hard)


class _Grounding:
    def __init__(self, call: Call, family: Rewritten, reach: Reach) -> None:
        self._call, self._family, self._reach = call, family, reach

    def add(self, rules: list[int]) -> None:
        for circle in self._family.circles:
            if circle.has_rounds and (inside := [index for index in rules if index in circle.rules]):
                before = {index for index in rules if self._family.rules[index].heads & circle.sources}
                self._add(sorted(before))
                self._add_rounds(circle, inside)
                rules = [index for index in rules if index not in before and index not in circle.rules]
        self._add(rules)

    def _add(self, rules: Iterable[int], circle: Circle | None = None, number: int = 0) -> None:
        family, possible = self._family, self._reach.predicates
        self._call.add(*(family.statement(one, family.negated(one) - possible, circle, number) for one in rules))

    def _add_rounds(self, circle: Circle, rules: list[int]) -> None:
        """A few at a time, until nothing is handed on."""
        for last in count(1):
            self._add(filter(circle.recurs, rules) if last > 1 else rules, circle, last)
            onward = ((of_round(one[0], last + 1), self._family.arity(one)) for one in circle.handed_on)
            if last % _ROUNDS_AT_ONCE == 0 and not any(self._call.may_hold(*one) for one in onward):
                break
        for one in circle.results:
            places = ",".join(variables(self._family.arity(one)))
            self._call.add(*(f"{one[0]}({places}) :- {of_round(one[0], n)}({places})." for n in range(1, last + 1)))

    def learn(self, grounded: set[Signature], goals: Sequence[Signature]) -> None:
        for predicate in grounded:
            name, arity = predicate[0], self._family.arity(predicate)
            if predicate in goals:
                self._reach.narrow(predicate, (sign for one in self._call.atoms(name, arity) for sign in signs_of(one)))
            elif not self._call.may_hold(name, arity):
                self._reach.rule_out(predicate)


class _Waiting:
    """Rules that may fire, and that nothing has needed so far.

    Those under None are always needed: constraints, and a user's rules, so that a slip in one is reported.
    """

    def __init__(self, family: Rewritten) -> None:
        self._rules = family.rules
        self._by_head: dict[Signature | None, list[int]] = defaultdict(list)

    def add(self, indexes: Iterable[int]) -> None:
        for index in indexes:
            rule = self._rules[index]
            for head in rule.heads:
                self._by_head[head].append(index)
            if not rule.heads or rule.path not in bundled_paths():
                self._by_head[None].append(index)

    def take(self, goals: Iterable[Signature | None]) -> list[int]:
        taken, wanted = set(), list(goals)
        while wanted:
            for index in self._by_head.pop(wanted.pop(), ()):
                taken.add(index)
                wanted += (*self._rules[index].needs, *self._rules[index].heads)
        return sorted(taken)
