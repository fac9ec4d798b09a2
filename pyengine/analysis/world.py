"""The part of every search that does not move: the scope, the board generator, and the editions' facts."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from pyengine.analysis.coverage import constants
from pyengine.analysis.open_keys import generated_files
from pyengine.analysis.scope import Scope
from pyengine.editions.edition import Source
from pyengine.errors import Fault, InputError
from pyengine.model.keywords import KEYWORDS, TYPES
from pyengine.paths import RULES
from pyengine.solver.program import Program, facts_text
from pyengine.solver.rules import bundled_rules, outputs, upstream
from pyengine.solver.session import IN_TIME
from pyengine.solver.syntax import Literal, Rule, Signature, parse_rule, parse_source
from pyengine.solver.terms import Atom
from pyengine.solver.unroll import GENERATED, Side

FIRST_INNER_EVENT = 51
FIRST = {"player": 1, "object": 101, "effect": 201, "trigger": 301, "question": 401, "label": 501, "type": 601}
FIRST |= {"team": 701}
FIRST |= {"event": 1, "inner_event": FIRST_INNER_EVENT, "place": 1}
POSSIBLE = "possible(Thing, Value)"  # the guard that keeps a carried state inside the scope
CARRIED = f"{POSSIBLE}, {IN_TIME}"  # the same, where many moments are grounded at once
OVERFLOWS: Signature = ("overflows", 2)
NUMBERS = (0, 1, 2)  # for a power, an amount or a range
TOTALS = (-2, -1, 0, 1, 2, 3, 4, 6, 7, 8, 9, 10, 14, 15, 20, 21)  # small ones, and those at a rule's threshold
_KNOTS = "rules/game/knots.lp"


@cache
def analysis_rules(*names: str) -> tuple[Rule, ...]:
    """Files under rules/analysis, or those that the vocabulary gives."""
    made = generated_files()
    return generated("\n".join(made.get(n) or (RULES / f"analysis/{n}.lp").read_text("utf-8") for n in names))


def generated(text: str) -> tuple[Rule, ...]:
    return parse_source(Source(GENERATED, text)).rules


def own_rules(rules: Iterable[Rule]) -> list[Rule]:
    """Those that a user wrote. Ours are the bundled ones, and those that a search adds."""
    return [rule for rule in rules if rule not in _ours() and rule.path != GENERATED]


@cache
def _ours() -> set[Rule]:
    return {*bundled_rules(), *_small_sums().values()}


@lru_cache(maxsize=32)
def rules_in_force(program: Program, beside: Program | None = None) -> tuple[Rule, ...]:
    """Its rules and edition facts, less the rules of provisions that it lacks.

    Once those are gone, a `provision` fact more or less changes nothing. So with `beside` the two programs get the same
    ones, and only their rules tell them apart. That leaves out any that a rule reads in some other way, as under `not`.
    """
    guards = {r: [i for i in r.literals if i.signature == ("provision", 1)] for r in program.rules}
    plain = {r: {i.pool[0][0] for i in found if _names_one(i)} for r, found in guards.items()}
    held = {fact[1] for fact in program.facts if fact[0] == "provision"}
    facts = set(program.facts)
    if beside:
        read = [i for r in (*program.rules, *beside.rules) for i in r.literals if i.name == "provision"]
        others = " ".join(i.written() for i in read if not _names_one(i))
        if not re.search(r"\b[A-Z_]", others):  # a variable may stand for any
            facts |= {f for f in beside.facts if f[0] == "provision" and f[1] not in re.findall(r"\w+", others)}
    return (*(rule for rule in program.rules if plain[rule] <= held), *map(_fact_rule, sorted(facts, key=str)))


def own_rules_at_work(program: Program) -> list[Rule]:
    """Less the helpers of provisions that it lacks."""
    rules = rules_in_force(program)
    needed = upstream(rules, outputs())
    return [rule for rule in own_rules(rules) if rule.heads & needed or not rule.heads]


def _names_one(guard: Literal) -> bool:
    return guard.role == "positive" and re.fullmatch(r"provision\([a-z]\w*\)", guard.written()) is not None


@cache
def _fact_rule(fact: Atom) -> Rule:
    return generated(facts_text([fact]))[0]


def side_of(name: str, rules: Sequence[Rule], *analysis: str, more: Iterable[Rule] = ()) -> Side:
    """A user's predicates are kept apart from the other side's, which may have the same names."""
    side = Side(
        name,
        (*with_small_sums(rules), *analysis_rules("keys", "boards", "values", *analysis), *more),
        [head for rule in own_rules(rules) for head in rule.heads],
    )
    generator = upstream(side.rules, (("has_key", 3), ("event", 2), ("start", 2), ("possible", 2), ("object", 1)))
    for rule in own_rules(rules):
        for predicate, _ in rule.heads & generator:
            message = f"boards cannot be searched under a rule that adds to {predicate}: they are generated from it"
            raise InputError(Fault(message, rule.path, rule.line))
    return side


def with_small_sums(rules: Iterable[Rule]) -> list[Rule]:
    """The grounder would add up every mix of amounts, though most exclude each other."""
    return [_small_sums().get(rule, rule) for rule in rules]


@cache
def _small_sums() -> dict[Rule, Rule]:
    sums = ((rule, found[1]) for rule in bundled_rules() if (found := re.search(r"(\w+) = #sum", rule.written())))
    return {rule: parse_rule(rule.written(guard=f"possible_sum({name})"), rule.path, rule.line) for rule, name in sums}


def with_loose_knots(rules: Sequence[Rule]) -> tuple[Rule, ...]:
    """The rules with the stand-in for knots, unless a user's rules read inside them or add to what they read."""
    knots = [rule for rule in rules if rule.path == _KNOTS]
    inside = set().union(*(rule.heads for rule in knots)) - {("plays_part", 1)}
    feeding = upstream(rules, inside)
    if any(inside & rule.needs or feeding & rule.heads for rule in own_rules(rules)):
        return tuple(rules)
    return (*(rule for rule in rules if rule.path != _KNOTS), *analysis_rules("loose_knots"))


def world(scope: Scope, sides: Sequence[Side], others: Iterable[Rule] = ()) -> str:
    """The scope's slots, and the sides' rules that do not depend on the state. `others` may name further types."""
    shared = dict.fromkeys(rule for side in sides for rule in side.shared)
    rules = [*others, *(rule for side in sides for rule in side.rules)]
    written = [i.pool[0] for rule in rules for i in rule.literals if i.signature == ("written", 3) and i.role == "head"]
    places = {(int(sentence), int(place)) for _, sentence, last in written for place in (0, last)}
    sizes = {"player": scope.players, "object": scope.objects, "effect": scope.effects, "trigger": scope.triggers}
    sizes |= {"event": scope.events, "inner_event": scope.then_events, "question": scope.questions}
    sizes |= {"label": scope.labels, "place": scope.extra_turns, "team": scope.teams}
    slots = {kind: range(FIRST[kind], FIRST[kind] + size) for kind, size in sizes.items()}
    words = constants(own_rules(rules))
    items = scope.objects + (scope.triggers + 2 * bool({"combat", "totals", "decks"} & {*scope.topics})) * scope.firings
    facts: list[Atom] = [
        *(("slot_of", kind, slot) for kind in slots for slot in slots[kind]),
        *(("slot_of", "value", ("value", label)) for label in slots["label"]),
        *(("covers", topic) for topic in ("all", *scope.topics)),
        ("scope_variant", scope.variant),
        *(("slot_of", "number", number) for number in NUMBERS),
        *(("slot_of", "total", number) for number in TOTALS),
        *(("slot_of", "keyword", name) for name in sorted({*KEYWORDS, "other", *words})),
        *(("slot_of", "type", name) for name in sorted({*TYPES, "other", *words})),
        *(
            ("question_of", *pair)
            for pair in zip((*slots["event"], *slots["inner_event"]), slots["question"], strict=False)
        ),
        *(("firing_number", number) for number in range(1, scope.firings + 1)),
        *(("stack_height", height) for height in range(1, items + 2)),
        *(("effect_stamp", stamp) for stamp in range(1, scope.effects + 2)),
        ("slot_pointer", 0),
        *_house_values(own_rules(rules)),
        *(("slot_pointer", 10 * sentence + place + past) for sentence, place in sorted(places) for past in (0, 1)),
    ]
    return "\n".join((facts_text(facts), *(rule.written() for rule in shared), *(side.timeless() for side in sides)))


def _house_values(own: Iterable[Rule]) -> list[Atom]:
    """The labels of the notes that these rules make, and an answer that only a house rule gives."""
    heads = "\n".join(literal.written() for rule in own for literal in rule.literals if literal.role == "head")
    labels = sorted(set(re.findall(r"next\(remembered\(([a-z]\w*(?:\([a-z]\w*\))?),", heads)))
    return [*(("note_label", label) for label in labels), *[("house_answer", "paid")] * (",paid," in heads)]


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
