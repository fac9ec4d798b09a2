"""The rules of one step under one edition."""

import sys
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from pyengine.editions.edition import Edition, Source
from pyengine.editions.gaps import borrowed
from pyengine.paths import RULES
from pyengine.solver.pruning import required
from pyengine.solver.syntax import Literal, Parsed, Rule, Signature, parse_source
from pyengine.solver.terms import Atom, text

_FOLDERS = ("step", "game", "clauses")
EDITION_OF_BOARD = "_edition", 1  # a fact of each board, where one call serves several editions


@cache
def bundled_file(path: str) -> Parsed:
    """A file under rules/."""
    return parse_source(Source(f"rules/{path}", (RULES / path).read_text("utf-8")))


@cache
def bundled_rules() -> tuple[Rule, ...]:
    paths = (f"{folder}/{path.name}" for folder in _FOLDERS for path in sorted((RULES / folder).glob("*.lp")))
    return tuple(rule for path in paths for rule in bundled_file(path).rules)


def inputs(kind: str) -> tuple[Signature, ...]:
    """The predicates that the `edition`, the `board` or the `state` supplies."""
    return bundled_file(f"step/{kind}.lp").defined


def outputs() -> tuple[Signature, ...]:
    return bundled_file("step/show.lp").shown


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


def downstream(rules: Iterable[Rule], start: Iterable[Signature]) -> set[Signature]:
    """These predicates, and all that depend on them."""
    return _closure(((need, head) for rule in rules for need in rule.needs for head in rule.heads), start)


def upstream(rules: Iterable[Rule], start: Iterable[Signature]) -> set[Signature]:
    """These predicates, and all that they depend on."""
    return _closure(((head, need) for rule in rules for need in rule.needs for head in rule.heads), start)


def _closure(edges: Iterable[tuple[Signature, Signature]], start: Iterable[Signature]) -> set[Signature]:
    after = defaultdict(set)
    for tail, head in edges:
        after[tail].add(head)
    reached = set(start)
    queue = list(reached)
    while queue:
        found = after[queue.pop()] - reached
        reached |= found
        queue += found
    return reached


@dataclass(frozen=True, eq=False)
class Program:
    rules: tuple[Rule, ...]
    facts: tuple[Atom, ...]  # the edition's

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
