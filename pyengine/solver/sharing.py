"""Which editions give a step the same answer, learnt from solving it under one of them.

Each rule that reads the edition gets a probe: the same rule with those conditions taken out, which reports what it
would conclude and on which conditions. If the probes show that another edition's rules conclude exactly the same from
this answer set, then it is that edition's answer set too. A set of editions is a number, with a bit for each.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import count

from pyengine.solver.calls import solve
from pyengine.solver.program import Program
from pyengine.solver.pruning import required
from pyengine.solver.rewriting import READS, Rewritten
from pyengine.solver.rules import components
from pyengine.solver.stepper import Answer
from pyengine.solver.syntax import Literal, Rule, parse_rule
from pyengine.solver.terms import Atom, Term, as_atom, text, variables

_ANONYMOUS = re.compile(r"\b_\b")


class Editions:
    """Those of one family that are in play."""

    def __init__(self, family: Rewritten) -> None:
        self.family = family
        self._bits: dict[Program, int] = {}
        self._programs: list[Program] = []
        self._holders: dict[Term, int] = defaultdict(int)  # what depends on the edition alone -> those that have it
        self._looked_at = 0

    def bit(self, program: Program) -> int:
        if program not in self._bits:
            self._bits[program] = 1 << len(self._programs)
            self._programs.append(program)
        return self._bits[program]

    def first(self, editions: int, probed: bool) -> Program:
        program = self._programs[(editions & -editions).bit_length() - 1]
        return _probed(program) if probed else program

    @property
    def can_share(self) -> bool:
        return _with_probes(self.family) is not None

    def probe_facts(self, editions: int) -> list[Atom]:
        """What the probes need to know, to tell these editions apart."""
        self._look_at_newcomers()
        facts: list[Atom] = []
        for term, holders in self._holders.items():
            name, *arguments = as_atom(term)
            if holders & editions:
                facts.append((f"_some_{name}", *arguments))
                facts += [(f"_varying_{name}", *arguments)] if editions & ~holders else []
        return facts

    def parted(self, editions: int, readings: Iterable[tuple[Term, ...]]) -> list[int]:
        """Those in one part conclude the same from the answer set that these readings came with."""
        concluding: dict[Term, int] = defaultdict(int)
        for head, conditions in readings:
            met = editions
            for word, term in as_atom(conditions)[1:]:
                met &= self._holders.get(term, 0) if word == "has" else ~self._holders.get(term, 0)
            concluding[head] |= met
        parts = [editions]
        for some in set(concluding.values()):
            parts = [half for part in parts for half in (part & some, part & ~some) if half]
        return parts

    def _look_at_newcomers(self) -> None:
        newcomers, rules = self._programs[self._looked_at :], _of_the_edition_alone(self.family)
        answers = solve([(Program(rules, program.facts), "") for program in newcomers])
        for program, answer in zip(newcomers, answers, strict=True):
            for term, _ in answer[READS[0]]:
                self._holders[term] |= self._bits[program]
        self._looked_at += len(newcomers)


def taken_readings(answer: Answer) -> list[tuple[Term, ...]]:
    """What the probes said, which is no part of the answer."""
    return answer.pop(READS[0], [])


@lru_cache(maxsize=32)
def _of_the_edition_alone(family: Rewritten) -> tuple[Rule, ...]:
    atoms = (text((name, *variables(arity))) for name, arity in sorted(family.per_edition))
    showing = (parse_rule(f"{READS[0]}({atom},0) :- {atom}.", "", line) for line, atom in enumerate(atoms))
    return *(rule for rule in family.rules if rule.heads and rule.heads.isdisjoint(family.per_board)), *showing


@lru_cache(maxsize=128)
def _probed(program: Program) -> Program:
    return Program(_with_probes(program.family) or (), program.facts)


@lru_cache(maxsize=32)
def _with_probes(family: Rewritten) -> tuple[Rule, ...] | None:
    """None if some rule reads the edition in a way that no probe can report, as inside a count."""
    reading = [r for r in family.rules if r.needs & family.per_edition and r.heads.isdisjoint(family.per_edition)]
    if not all(_can_probe(rule, family) for rule in reading):
        return None
    groups = components(family.rules, {head for rule in reading for head in rule.heads})
    circle_of = {predicate: group for group in groups for predicate in group}
    written = (probe for rule in reading for probe in _probes(rule, family, circle_of[rule.literals[0].signature]))
    return *family.rules, *(parse_rule(probe, "", line) for line, probe in enumerate(written))


def _can_probe(rule: Rule, family: Rewritten) -> bool:
    def is_plain(literal: Literal) -> bool:
        written = literal.written()
        is_negative = literal.role == "negative" and not _ANONYMOUS.search(written)
        return (is_negative or literal in required(rule)) and not re.search(r'[;"]|\.\.', written)

    has_one_head = len(rule.pieces) > 3 and not rule.pieces[0] and str(rule.pieces[2]).lstrip().startswith(":-")
    conditions = (literal for literal in rule.literals if literal.signature in family.per_edition)
    return has_one_head and not re.search(r"\bnot\s+not\b", rule.written()) and all(map(is_plain, conditions))


def _probes(rule: Rule, family: Rewritten, circle: list[tuple[str, int]]) -> Iterator[str]:
    """One for each of its conditions on the edition, which fires only where the editions differ in that one."""
    fresh = (f"_Some{number}" for number in count())
    conditions: list[Literal] = []

    def opened(piece: str | Literal) -> str | Literal:
        if isinstance(piece, str) or piece.signature not in family.per_edition:
            return piece
        named = piece._replace(pool=(tuple(_ANONYMOUS.sub(lambda _: next(fresh), one) for one in piece.pool[0]),))
        conditions.append(named)
        return "_never" if piece.role == "negative" else named.written(f"_some_{piece.name}")

    body = replace(rule, pieces=tuple(map(opened, rule.pieces[2:]))).written().rstrip()[:-1]
    listed = ",".join(f"{'lacks' if one.role == 'negative' else 'has'}({one.written()})" for one in conditions)
    head = rule.literals[0].written()
    if not rule.needs.isdisjoint(circle):  # in a circle, one way to a conclusion cannot stand in for another
        head = f"by({head},{listed})"
    return (f"{READS[0]}({head},when({listed})){body}; {one.written(f'_varying_{one.name}')}." for one in conditions)
