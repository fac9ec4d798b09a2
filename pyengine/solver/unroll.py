"""The step, copied once for each moment of a play.

A copy renames the predicates that depend on the state: zone/2 at moment 3 of side `a` is zone__a3/2. The whole state at
that moment is state__a3(Thing, Value).
"""

from collections.abc import Iterable
from functools import cached_property

from pyengine.solver.program import downstream, inputs, upstream
from pyengine.solver.syntax import Literal, Rule, Signature

STATE: Signature = ("state", 2)
CHOSEN: Signature = ("chosen", 2)
NEXT: Signature = ("next", 2)


class Side:
    """One edition's rules. What depends on the board alone keeps its name, and so is shared with any other side."""

    def __init__(self, name: str, rules: Iterable[Rule], private: Iterable[Signature] = ()) -> None:
        self.name = name
        self.rules = tuple(rules)
        self.moving = downstream(self.rules, (*inputs("state"), STATE))
        self.private = downstream(self.rules, (*inputs("edition"), *private)) - self.moving

    def at(self, predicate: str, moment: int) -> str:
        return f"{predicate}__{self.name}{moment}"

    def own(self, predicate: str) -> str:
        return f"{predicate}__{self.name}"

    def written(self, rules: Iterable[Rule], moment: int = 0) -> str:
        def write(literal: Literal) -> str:
            if literal.signature in self.moving:
                return literal.written(self.at(literal.name, moment))
            return literal.written(self.own(literal.name) if literal.signature in self.private else None)

        return "\n".join(rule.written(write) for rule in rules)

    def _moves(self, rule: Rule) -> bool:
        return not self.moving.isdisjoint(rule.heads or rule.needs)

    @cached_property
    def shared(self) -> list[Rule]:
        return [r for r in self.rules if not self._moves(r) and self.private.isdisjoint(r.heads or r.needs)]

    def timeless(self) -> str:
        """The rules that depend on the edition, but not on the state."""
        return self.written(r for r in self.rules if not self._moves(r) and self.private & (r.heads or r.needs))

    def moment(self, moment: int, wanted: Iterable[Signature]) -> str:
        """The rules that these predicates need at this moment, and the constraints that speak of nothing else."""
        needed = upstream(self.rules, wanted)
        rules = [r for r in self.rules if self._moves(r) and (r.heads & needed or (not r.heads and self._covers(r, needed)))]
        views = [self._view(signature, moment) for signature in inputs("state") if signature in needed - {CHOSEN}]
        return "\n".join((*views, self.written(rules, moment)))

    def _covers(self, constraint: Rule, needed: set[Signature]) -> bool:
        return constraint.needs & self.moving <= needed

    def _view(self, signature: Signature, moment: int) -> str:
        """A state predicate, read off the state: a thing whose value is `yes`, or a thing and its value."""
        name, arity = signature
        state, variables = self.at("state", moment), [f"V{index}" for index in range(arity)]
        head = _term(self.at(name, moment), variables)
        flag = f"{head} :- {state}({_term(name, variables)}, yes)."
        if not variables:
            return flag
        return f"{flag} {head} :- {state}({_term(name, variables[:-1])}, {variables[-1]}), {variables[-1]} != yes."

    def begin(self) -> str:
        return f"{self.at('state', 0)}(Thing, Value) :- start(Thing, Value)."

    def carry(self, moment: int, guard: str = "Value != none") -> str:
        """The state after this moment's step."""
        before, after, step = self.at("state", moment), self.at("state", moment + 1), self.at("next", moment)
        return (
            f"{after}(Thing, Value) :- {step}(Thing, Value), {guard}.\n"
            f"{after}(Thing, Value) :- {before}(Thing, Value), not {step}(Thing, _)."
        )


def _term(name: str, arguments: list[str]) -> str:
    return f"{name}({', '.join(arguments)})" if arguments else name
