"""The step, copied once for each moment of a play.

A copy renames the predicates that depend on the state: zone/2 at moment 3 of side `a` is zone__a3/2. The whole state at
that moment is state__a3(Thing, Value).
"""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

from pyengine.editions.edition import Source
from pyengine.solver.pruning import ANY, Pruner, Sign, signs_of
from pyengine.solver.rules import downstream, inputs, played_inputs, upstream
from pyengine.solver.session import Session
from pyengine.solver.syntax import Literal, Rule, Signature, parse_source
from pyengine.solver.terms import Atom, as_atom, parse

STATE: Signature = ("state", 2)
CHOSEN: Signature = ("chosen", 2)
NEXT: Signature = ("next", 2)
GENERATED = "\0"  # the path of a rule that a search adds; no file can have it
_FIRST_STEP_ONLY = "rules/step/well_formed.lp"
_SOME_MOMENT = -1  # a step is written once, and then renumbered


class Side:
    """One edition's rules. What depends on the board alone keeps its name, and so is shared with any other side."""

    def __init__(self, name: str, rules: Iterable[Rule], private: Iterable[Signature] = ()) -> None:
        self.name = name
        self.rules = tuple(rules)
        self.rules += _choosing(self.rules)
        self.moving = downstream(self.rules, (*played_inputs("state"), STATE))
        self.private = downstream(self.rules, (*inputs("edition"), *private)) - self.moving
        self._live = [rule for rule in self.rules if self._moves(rule)]
        self._steps: dict[tuple[bool, frozenset[Signature]], str] = {}

    def at(self, predicate: str, moment: int) -> str:
        return f"{predicate}__{self.name}{moment}"

    def own(self, predicate: str) -> str:
        return f"{predicate}__{self.name}"

    def name_of(self, signature: Signature, moment: int) -> str:
        name = signature[0]
        return (
            self.at(name, moment) if signature in self.moving else self.own(name) if signature in self.private else name
        )

    def written(self, rules: Iterable[Rule], moment: int = 0) -> str:
        return "\n".join(
            _renamed(rule, tuple([self.name_of(one, moment) for one in _signatures(rule)])) for rule in rules
        )

    def _moves(self, rule: Rule) -> bool:
        return not self.moving.isdisjoint(rule.heads or rule.needs)

    @cached_property
    def shared(self) -> list[Rule]:
        return [r for r in self.rules if not self._moves(r) and self.private.isdisjoint(r.heads or r.needs)]

    def timeless(self) -> str:
        """The rules that depend on the edition, but not on the state."""
        return self.written(r for r in self.rules if not self._moves(r) and self.private & (r.heads or r.needs))

    def leave_out_idle_rules(self, session: Session) -> None:
        """Those that cannot fire, by what the session has of the board and of the `start` and the `possible` states."""

        def atoms(signature: Signature) -> Iterator[Atom]:
            found = session.atoms(self.name_of(signature, 0), signature[1])
            return ((signature[0], *as_atom(parse(atom))[1:]) for atom in found)

        things = {as_atom(thing)[0] for name in ("start", "possible") for _, thing, _ in atoms((name, 2))}
        held = (STATE, *(one for one in played_inputs("state") if one[0] in things))
        given = {sign for signature in self._standing for atom in atoms(signature) for sign in signs_of(atom)}
        self._keep_live(given | _anything_in(held))

    def take_for_granted(self, signature: Signature) -> None:
        """That some atom of this predicate holds at every moment. What is then idle is left out."""
        denial = Literal(signature[0], (("_",) * signature[1],), "negative")
        self._live = [rule for rule in self._live if denial not in rule.literals]
        self._keep_live(_anything_in((*self._standing, STATE, *played_inputs("state"))))

    @property
    def _standing(self) -> set[Signature]:
        """What the rules of a step read that is the same at every moment."""
        return set().union(*(rule.needs for rule in self._live)) - self.moving

    def _keep_live(self, given: set[Sign]) -> None:
        self._live = [self._live[index] for index in Pruner(self._live).live(given)]

    def moment(self, moment: int, wanted: Iterable[Signature]) -> str:
        """The rules that these predicates need at this moment, and the constraints that speak of nothing else."""
        key = moment > 0, frozenset(wanted)
        if key not in self._steps:
            self._steps[key] = self._step(*key)
        return self._steps[key].replace(self.at("", _SOME_MOMENT), self.at("", moment))

    def _step(self, later: bool, wanted: Iterable[Signature]) -> str:
        rules = [rule for rule in self._live if not (later and rule.path == _FIRST_STEP_ONLY)]
        needed = upstream(rules, wanted)
        rules = [rule for rule in rules if rule.heads & needed or (not rule.heads and self._covers(rule, needed))]
        views = [self._view(one, _SOME_MOMENT) for one in played_inputs("state") if one in needed and one != CHOSEN]
        return "\n".join((*views, self.written(rules, _SOME_MOMENT)))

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


def _anything_in(signatures: Iterable[Signature]) -> set[Sign]:
    return {((one, place), ANY) for one in signatures for place in range(one[1] + 1)}


@lru_cache(maxsize=1 << 13)
def _signatures(rule: Rule) -> list[Signature]:
    return [literal.signature for literal in rule.literals]


@lru_cache(maxsize=1 << 13)
def _renamed(rule: Rule, names: tuple[str, ...]) -> str:
    """With these names for its atoms, in order."""
    remaining = iter(names)
    return rule.written(lambda literal: literal.written(next(remaining)))


def _choosing(rules: Iterable[Rule]) -> tuple[Rule, ...]:
    """With no driver to fork the board, the solver takes one option of each choice itself.

    There is a rule for each kind of choice: a single one would make every choice seem to depend on every other.
    """
    heads = (literal for rule in rules for literal in rule.literals if literal.role == "head")
    kinds = sorted(
        {re.sub(r"\b_?Option\b", "Other", head.pool[0][0]) for head in heads if head.signature == ("option", 2)}
    )
    text = "".join(f"{{ chosen({kind}, Option) : option({kind}, Option) }} = 1 :- option({kind}, _)." for kind in kinds)
    return parse_source(Source(GENERATED, text)).rules


def _term(name: str, arguments: list[str]) -> str:
    return f"{name}({', '.join(arguments)})" if arguments else name
