"""The rules of one step under one edition."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from pyengine.editions.edition import Edition, Source
from pyengine.editions.gaps import borrowed
from pyengine.solver.rewriting import Rewritten, rewritten
from pyengine.solver.rules import ability_rules, bundled_rules, shortcut_rules
from pyengine.solver.syntax import Rule, parse_source
from pyengine.solver.terms import Atom, text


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
    def family(self) -> Rewritten:
        """Programs that have the same rules share it."""
        return rewritten(self.rules)

    @cached_property
    def for_many_boards(self) -> str:
        """With every rule, whatever the boards can use."""
        statements = map(self.family.statement, range(len(self.rules)))
        return "\n".join((edition_text(self, 0), "_edition(B,0) :- _board(B).", *statements, self.family.shows))


@lru_cache(maxsize=256)
def edition_text(program: Program, *number: int) -> str:
    """Its facts for a call, with its edition's number if that call has several."""
    return facts_text((name, *number, *arguments) for name, *arguments in program.facts)


@lru_cache(maxsize=128)
def program_of(edition: Edition, abilities: bool = False, shortcuts: bool = False) -> Program:
    """No shortcut is known to be safe beside a user's own rules."""
    rules = (*bundled_rules(), *ability_rules()) if abilities else bundled_rules()
    if edition.sources or edition.own:
        from pyengine.solver.own_rules import checked_rules

        rules += checked_rules(edition.name, edition.own, edition.sources)
    elif shortcuts:
        rules += shortcut_rules()
    return Program(rules, edition_facts(edition))
