"""The part of every search that does not move: the scope, the board generator, and the editions' facts."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from pyengine.analysis.scope import Scope
from pyengine.editions.edition import Source
from pyengine.errors import Fault, InputError
from pyengine.solver.program import Program, facts_text
from pyengine.solver.rules import bundled_file, bundled_rules, upstream
from pyengine.solver.syntax import Literal, Rule, Signature, parse_source
from pyengine.solver.terms import Atom
from pyengine.solver.unroll import Side

FIRST_OBJECT, FIRST_EFFECT, FIRST_TRIGGER, FIRST_QUESTION = 101, 201, 301, 401
INNER_EVENT = 9
POSSIBLE = "possible(Thing, Value)"  # the guard that keeps a carried state inside the scope
OVERFLOWS: Signature = ("overflows", 2)
_EDITION = "<edition>"
_KNOTS = "rules/game/knots.lp"


@cache
def analysis_rules(*names: str) -> tuple[Rule, ...]:
    return tuple(rule for name in names for rule in bundled_file(f"analysis/{name}.lp").rules)


def own_rules(rules: Iterable[Rule]) -> list[Rule]:
    bundled = {*bundled_rules(), *analysis_rules("loose_knots")}
    return [rule for rule in rules if rule not in bundled and rule.path != _EDITION]


@lru_cache(maxsize=32)
def rules_in_force(program: Program, beside: Program | None = None) -> tuple[Rule, ...]:
    """Its rules and edition facts, less the rules of provisions that it lacks.

    Once those are gone, a `provision` fact more or less changes nothing. So with `beside` the two programs get the same
    ones, and only their rules tell them apart.
    """
    guards = {r: [i for i in r.literals if i.signature == ("provision", 1)] for r in program.rules}
    plain = {r: {i.pool[0][0] for i in found if _names_one(i)} for r, found in guards.items()}
    held = {fact[1] for fact in program.facts if fact[0] == "provision"}
    facts = set(program.facts)
    if beside and all(
        _names_one(i) for r in (*program.rules, *beside.rules) for i in r.literals if i.name == "provision"
    ):
        facts |= {fact for fact in beside.facts if fact[0] == "provision"}
    return (*(rule for rule in program.rules if plain[rule] <= held), *map(_fact_rule, sorted(facts, key=str)))


def _names_one(guard: Literal) -> bool:
    return guard.role == "positive" and re.fullmatch(r"provision\([a-z]\w*\)", guard.written()) is not None


@cache
def _fact_rule(fact: Atom) -> Rule:
    return parse_source(Source(_EDITION, facts_text([fact]))).rules[0]


def side_of(name: str, rules: Sequence[Rule], *analysis: str) -> Side:
    """A user's predicates are kept apart from the other side's, which may have the same names."""
    side = Side(name, (*rules, *analysis_rules(*analysis)), [head for rule in own_rules(rules) for head in rule.heads])
    generator = upstream(side.rules, (("event", 2), ("start", 2), ("possible", 2)))
    for rule in own_rules(rules):
        for predicate, _ in rule.heads & generator:
            message = f"boards cannot be searched under a rule that adds to {predicate}: they are generated from it"
            raise InputError(Fault(message, rule.path, rule.line))
    return side


def with_loose_knots(rules: Sequence[Rule]) -> tuple[Rule, ...]:
    """The rules with the stand-in for knots, unless a user's rules reach into them."""
    knots = [rule for rule in rules if rule.path == _KNOTS]
    inside = set().union(*(rule.heads for rule in knots))
    if any(inside & (rule.heads | rule.needs) for rule in own_rules(rules)):
        return tuple(rules)
    return (*(rule for rule in rules if rule.path != _KNOTS), *analysis_rules("loose_knots"))


def world(scope: Scope, sides: Sequence[Side], others: Iterable[Rule] = (), types: Iterable[str] = ()) -> str:
    """The scope's slots, and the sides' rules that do not depend on the state. `others` may name further types."""
    shared = dict.fromkeys(rule for side in sides for rule in side.shared)
    literals = [i for rules in (others, *(side.rules for side in sides)) for rule in rules for i in rule.literals]
    named = {i.pool[0][1] for i in literals if i.signature == ("type", 2)}
    known = {word.strip() for argument in named for word in argument.strip("()").split(";")} | set(types)
    written = [i.pool[0] for i in literals if i.signature == ("written", 3) and i.role == "head"]
    places = {(int(sentence), int(place)) for _, sentence, last in written for place in (0, last)}
    facts: list[Atom] = [
        *(("seat", seat) for seat in range(1, scope.players + 1)),
        *(("object_slot", FIRST_OBJECT + index) for index in range(scope.objects)),
        *(("effect_slot", FIRST_EFFECT + index) for index in range(scope.effects)),
        *(("trigger_slot", FIRST_TRIGGER + index) for index in range(scope.triggers)),
        *(("event_slot", event, FIRST_QUESTION + event) for event in (*range(1, scope.events + 1), INNER_EVENT)),
        ("inner_slot", INNER_EVENT),
        *(("known_type", name) for name in sorted(known) if name[0].islower()),
        *(("firing_number", number) for number in range(1, scope.firings + 1)),
        *(("stack_height", height) for height in range(1, scope.objects + scope.triggers * scope.firings + 2)),
        *(("effect_stamp", stamp) for stamp in range(1, scope.effects + 2)),
        ("slot_pointer", 0),
        *(("slot_pointer", 10 * sentence + place + past) for sentence, place in sorted(places) for past in (0, 1)),
    ]
    return "\n".join((facts_text(facts), *(rule.written() for rule in shared), *(side.timeless() for side in sides)))


def unequal(flag: str, one: str, other: str, arity: int, last: bool = True) -> str:
    """Rules that derive `flag` where two predicates differ, perhaps in something other than their last argument."""
    variables = [f"V{index}" if last or index < arity - 1 else "_" for index in range(arity)]
    arguments = f"({', '.join(variables)})" if arity else ""
    return "\n".join(f"{flag} :- {a}{arguments}, not {b}{arguments}." for a, b in ((one, other), (other, one)))


def congruent(one: str, other: str, given: str, result: str) -> str:
    """Two moments that agree on given/1 agree on result/2. The moments are named by their suffixes."""
    givens, results = (f"other_{predicate}__{one}_{other}" for predicate in (given, result))
    return "\n".join(
        (
            unequal(f"{givens}(V0)", f"{given}__{one}", f"{given}__{other}", 1),
            unequal(results, f"{result}__{one}", f"{result}__{other}", 2),
            f":- {results}, not {givens}(_).",
        )
    )
