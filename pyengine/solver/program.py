"""The rules of one step under one edition."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from pyengine.editions.edition import Edition, Source
from pyengine.editions.gaps import borrowed
from pyengine.solver.pruning import required
from pyengine.solver.rules import bundled_rules, downstream, inputs, outputs
from pyengine.solver.syntax import Literal, Rule, parse_source
from pyengine.solver.terms import Atom, text

EDITION_OF_BOARD = "_edition", 1  # a fact of each board, where one call serves several editions


def edition_facts(edition: Edition) -> tuple[Atom, ...]:
    assumed = sorted(borrowed(edition))
    return (
        *(("provision", name) for name in (*sorted(edition.provisions), *assumed)),
        *(("assumed", name) for name in assumed),
        *(("clause_of", name, edition.provision(name).clause) for name in assumed),
        *(
            ("written", step, sentence, place)
            for sentence, steps in enumerate(edition.order, 1)
            for place, step in enumerate(steps, 1)
        ),
    )


def facts_text(facts: Iterable[Atom]) -> str:
    return " ".join(f"{text(fact)}." for fact in facts)


@dataclass(frozen=True, eq=False)
class Program:
    rules: tuple[Rule, ...]
    facts: tuple[Atom, ...]  # the edition's

    def extended(self, rules: str) -> "Program":
        return Program((*self.rules, *parse_source(Source("", rules)).rules), self.facts)

    @cached_property
    def family(self) -> str:
        """Equal for programs that have the same rules, and quicker to hash than those."""
        return sys.intern("\n".join(self.statements))

    @cached_property
    def for_many_boards(self) -> str:
        return "\n".join((facts_text(self.facts), *self.statements, self.shows))

    @cached_property
    def statements(self) -> tuple[str, ...]:
        """One for each rule."""
        return _with_boards(self.rules)

    @property
    def shows(self) -> str:
        return "".join(f"#show {name}/{arity + 1}." for name, arity in outputs())


@lru_cache(maxsize=32)
def _with_boards(rules: tuple[Rule, ...]) -> tuple[str, ...]:
    """Every atom that depends on a board names it first, so that one grounding can step many."""
    per_board = downstream(rules, (*inputs("board"), *inputs("state"), *outputs(), EDITION_OF_BOARD))

    def write(literal: Literal) -> str:
        return literal.written(first="_Board" if literal.signature in per_board else None)

    def guard(rule: Rule) -> str | None:
        bound = any(item.signature in per_board for item in required(rule))
        return None if bound or rule.heads.isdisjoint(per_board) else "_board(_Board)"

    return tuple(rule.written(write, guard(rule)) for rule in rules)


@lru_cache(maxsize=128)
def program_of(edition: Edition) -> Program:
    rules = bundled_rules()
    if edition.sources or edition.own:
        from pyengine.solver.own_rules import checked_rules

        rules += checked_rules(edition.name, edition.own, edition.sources)
    return Program(rules, edition_facts(edition))
