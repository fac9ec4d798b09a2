"""Working out a predicate only where a rule reads it, by putting its conditions into that rule.

It then need not be worked out for everything on the board. The answer is the same, so the lists bear on speed alone.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from pyengine.solver.pruning import required
from pyengine.solver.rules import bundled_paths, downstream
from pyengine.solver.syntax import Literal, Rule, parse_rule

# Most boards have many of these, and most steps read few. Each comes before those that its own rules read.
UNFOLDED = ["outdates", "rivals", "timestamp", "within_grasp", "favours", "running", "works", "spent", "unattachable"]
UNFOLDED += ["noncreature", "targetable", "affected", "owner", "object", "named"]
_PROJECTED = ("zone", "type", "controller")  # likewise, where a rule asks that a thing has no value at all
_VARIABLE = re.compile(r"\b_*[A-Z]\w*")
_WORD = re.compile(r"\w+")
_WORD_OR_POOL = re.compile(r"\w+|\([a-z_; ]+\)")
_NO_ARITHMETIC = re.compile(r"[\w(),; ]*")


def unfolded(rules: Sequence[Rule]) -> tuple[Rule, ...]:
    fresh = count()
    for name in _PROJECTED:
        rules = list(_with_cued_negations(rules, name, fresh, only_anonymous=True))
    for name in UNFOLDED:
        definitions = [rule for rule in rules if any(head[0] == name for head in rule.heads)]
        if definitions and all(map(_can_unfold, definitions)):
            rules = list(_with_cued_negations(rules, name, fresh))
            rules = [new for rule in rules for new in _with_conditions_of(rule, definitions, fresh)]
    return tuple(rules)


def _has_only(arguments: re.Pattern[str], literal: Literal) -> bool:
    return len(literal.pool) == 1 and all(map(arguments.fullmatch, literal.pool[0]))


def _can_unfold(definition: Rule) -> bool:
    is_plain = _has_only(_WORD, definition.literals[0]) and "{" not in definition.written()
    is_derived = bool(definition.needs) and definition.needs.isdisjoint(definition.heads)
    return is_plain and is_derived and definition.path in bundled_paths()


def _with_cued_negations(
    rules: Sequence[Rule], name: str, fresh: Iterator[int], only_anonymous: bool = False
) -> Iterator[Rule]:
    """`not p(X)` becomes `not q(X)`, where q is p as far as the rule's other conditions hold."""
    for rule in rules:
        for place, one in enumerate(rule.pieces):
            if isinstance(one, str) or one.name != name or one.role != "negative" or not _has_only(_WORD, one):
                continue
            if "_" in one.pool[0] or not only_anonymous:
                later = downstream(rules, rule.heads)  # to wait for one of these would be to go round in a circle
                cues = (cue.written() for cue in required(rule) if cue.signature not in later)
                body = ", ".join((*filter(_NO_ARITHMETIC.fullmatch, cues), one.written()))
                cued = Literal(f"_cued{next(fresh)}", (tuple(word for word in one.pool[0] if word != "_"),), "negative")
                yield parse_rule(f"{cued.written()} :- {body}.", rule.path, rule.line)
                rule = replace(rule, pieces=(*rule.pieces[:place], cued, *rule.pieces[place + 1 :]))
        yield rule


def _with_conditions_of(rule: Rule, definitions: Sequence[Rule], fresh: Iterator[int]) -> Iterator[Rule]:
    """A copy of the rule for each definition of what it reads."""
    defined = definitions[0].heads
    reads = [] if defined.isdisjoint(rule.needs) else [one for one in required(rule) if one.signature in defined]
    if not (read := next((one for one in reads if _has_only(_WORD_OR_POOL, one)), None)):
        yield rule
        return
    for definition in (one for one in definitions if one.heads == defined):
        body = _body(definition, read.pool[0], f"_In{next(fresh)}")
        place = rule.pieces.index(read)
        text = replace(rule, pieces=(*rule.pieces[:place], body, *rule.pieces[place + 1 :])).written()
        yield from _with_conditions_of(parse_rule(text, rule.path, rule.line), definitions, fresh)


def _body(definition: Rule, arguments: Sequence[str], prefix: str) -> str:
    """Its conditions, for these arguments. Its other variables get the prefix."""
    values: dict[str, str] = {}
    equal = []

    def filled(text: str) -> str:
        return _VARIABLE.sub(lambda found: values.get(found[0], prefix + found[0]), text)

    for own, given in zip(definition.literals[0].pool[0], arguments, strict=True):
        if given != "_" and _WORD.fullmatch(given) and _VARIABLE.fullmatch(own) and own not in values:
            values[own] = given
        elif given != "_":
            equal.append((given, own))
    body = definition.written().partition(":-")[2].strip()[:-1]
    return ", ".join((filled(body), *(f"{given} = {filled(own)}" for given, own in equal)))
