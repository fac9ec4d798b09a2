"""Every small way to get one rule wrong."""

import re
from dataclasses import dataclass
from functools import cached_property

import clingo

from pyengine.editions.edition import Source
from pyengine.solver.syntax import Rule, parse_source

DROP_RULE = "drop the rule"


@dataclass(frozen=True, eq=False)
class Mutant:
    rule: Rule
    mutation: str
    head: str
    body: tuple[str, ...] | None  # None where the rule is dropped

    @cached_property
    def key(self):
        """Says nothing of where the rule stands, so it outlives a move."""
        return one_line(self.rule), self.mutation

    @cached_property
    def replacement(self):
        return None if self.body is None else rule_of(self.head, self.body)

    @cached_property
    def counter(self):
        """The variable with which a recursive rule counts upwards, if this is one."""
        found = re.search(r"(\w+) \+ 1", self.head)
        return found[1] if found and self.replacement and self.rule.heads & self.replacement.needs else None

    def __str__(self):
        return f"{self.rule.path}:{self.rule.line}: {self.mutation} in {self.key[0]}"


def one_line(rule):
    return re.sub(r"\s*([,;])\s*", r"\1 ", " ".join(rule.written().split()))


def rule_of(head, body):
    (rule,) = parse_source(Source("mutant", _text(head, body))).rules
    return rule


def _text(head, body):
    return f"{head} :- {'; '.join(body)}." if body else f"{head}."


def _head_and_body(rule):
    head, _, body = one_line(rule).removesuffix(".").partition(":-")
    conditions, depth = [""], 0
    for character in body:
        depth += (character in "({") - (character in ")}")
        if character in ",;" and depth == 0:
            conditions.append("")
        else:
            conditions[-1] += character
    return head.strip(), tuple(condition.strip() for condition in conditions if condition)


def mutants_of(rule):
    head, body = _head_and_body(rule)
    yield Mutant(rule, DROP_RULE, head, None)
    for place, condition in enumerate(body):
        before, after = body[:place], body[place + 1 :]
        opposite = condition.removeprefix("not ") if condition.startswith("not ") else f"not {condition}"
        yield Mutant(rule, f"drop `{condition}`", head, (*before, *after))
        yield Mutant(rule, f"negate `{condition}`", head, (*before, opposite, *after))


def is_safe(mutant):
    if mutant.body is None:
        return True
    control = clingo.Control(["--warn=none"], logger=lambda *_: None)
    try:
        control.add(_text(mutant.head, mutant.body))
        control.ground([])
    except RuntimeError:
        return False
    return True
