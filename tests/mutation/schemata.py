"""One grounding that steps many boards, each under its own edition and its own mutant."""

from collections import defaultdict
from functools import cache, lru_cache
from typing import NamedTuple

import clingo

from pyengine import limits
from pyengine.errors import EngineError
from pyengine.solver.program import edition_facts, program_of
from pyengine.solver.rules import bundled_rules, inputs, outputs
from pyengine.solver.terms import as_atom, parse, state_atom, text
from tests.mutation.mutants import Mutant, rule_of

_OPTIONS = ["--models=2", "--warn=no-atom-undefined"]


class Step(NamedTuple):
    edition: int
    facts: str  # with @ for the board's number


class DoesNotGround(Exception):
    pass


@lru_cache(maxsize=1 << 16)
def _fact(atom):
    return f"{atom[0]}({','.join(('@', *map(text, atom[1:])))})."


def facts_text(atoms):
    return "".join(map(_fact, atoms))


def branch_text(branch):
    state = sorted(map(_fact, map(state_atom, branch.state, branch.state.values())))
    return "".join(state) + facts_text(("chosen", *choice) for choice in branch.chosen)


class Schemata:
    def __init__(self, rules, editions):
        self.rules = rules
        self.editions = {edition: number for number, edition in enumerate(dict.fromkeys(editions))}
        self._rule_numbers = {rule: number for number, rule in enumerate(rules)}
        self._mutant_numbers = {}
        self._written = cache(self._written)
        self._mutated = cache(self._mutated)
        self._edition_text, self._edition_atoms = [], []
        self.with_drafts = list(rules)
        for edition, number in self.editions.items():
            facts, atoms = edition_facts(edition), defaultdict(set)
            own = program_of(edition).rules[len(bundled_rules()) :]
            self.with_drafts += own
            guarded = (self._written(rule, f"_edition(_Board,{number})") for rule in own)
            self._edition_text.append(facts_text(facts).replace("@", str(number)) + "".join(guarded))
            for fact in facts:
                atoms[fact[0], len(fact) - 1].add(fact[1:])
            self._edition_atoms.append(atoms)

    def answers(self, boards: list[tuple[Step, Mutant | None]]):
        """What the engine's stepper would give for each, were its mutant the only one."""
        mutants = dict.fromkeys(mutant for _, mutant in boards if mutant)
        touched = {mutant.rule for mutant in mutants}
        program = [
            self._written(rule, f"not _without(_Board,{number})" if rule in touched else None)
            for rule, number in self._rule_numbers.items()
        ]
        program += map(self._mutated, mutants)
        program += (
            f"_without({board},{self._rule_numbers[mutant.rule]})._mutant({board},{self._mutant_numbers[mutant]})."
            for board, (_, mutant) in enumerate(boards)
            if mutant
        )
        program += (f"#show {name}/{arity + 1}." for name, arity in outputs())
        answers = [defaultdict(list) for _ in boards]
        for name, board, arguments in self._model(program, [step for step, _ in boards]):
            answers[board][name].append(arguments)
        return answers

    def answer_sets(self, steps):
        """Every atom of each, without a mutant, by signature."""
        program = [self._written(rule, None) for rule in self.rules]
        signatures = {one.signature for rule in self.with_drafts for one in rule.literals} - set(inputs("edition"))
        program += (f"#show {name}/{arity + 1}." for name, arity in signatures)
        found = [defaultdict(set, self._edition_atoms[step.edition]) for step in steps]
        for name, board, arguments in self._model(program, steps):
            found[board][name, len(arguments)].add(arguments)
        return found

    def _mutated(self, mutant):
        guard = f"_mutant(_Board,{self._mutant_numbers.setdefault(mutant, len(self._mutant_numbers))})"
        if mutant.body is None:
            return ""
        if not mutant.counter:
            return self._written(mutant.replacement, guard)
        # Grounding cannot be interrupted, so a rule that might count upwards for ever is stopped past any real count.
        most = limits.KNOT_EFFECTS + 1
        bounded = rule_of(mutant.head, (*mutant.body, f"{mutant.counter} < {most}"))
        alarm = rule_of("_endless", (*mutant.body, f"{mutant.counter} = {most}"))
        return self._written(bounded, guard) + self._written(alarm, guard)

    def _written(self, rule, guard):
        of_edition = set(inputs("edition"))
        plain = [literal for literal in rule.literals if literal.signature not in of_edition]
        if len(plain) < len(rule.literals) or all(literal.role != "positive" for literal in plain):
            guard = "; ".join(filter(None, (guard, "_edition(_Board,_Edition)")))
        return rule.written(
            lambda literal: literal.written(first="_Edition" if literal.signature in of_edition else "_Board"), guard
        )

    def _model(self, program, steps):
        messages, models = [], []
        control = clingo.Control(_OPTIONS, logger=lambda _, said: messages.append(said))
        editions = (self._edition_text[number] for number in {step.edition for step in steps})
        boards = (f"_edition(@,{edition}).{facts}".replace("@", str(n)) for n, (edition, facts) in enumerate(steps))
        try:
            control.add("\n".join((*program, *editions, *boards)))
            control.ground([("base", [])])
        except MemoryError:
            raise DoesNotGround from None
        if any(True for _ in control.symbolic_atoms.by_signature("_endless", 1)):
            raise DoesNotGround
        if messages:
            raise EngineError(f"a rule could not be evaluated: {messages[0]}")
        control.solve(on_model=lambda model: models.append(list(map(str, model.symbols(shown=True)))))
        if len(models) != 1:
            raise EngineError("the rules do not give a step one result")
        for atom in models[0]:
            name, _, rest = atom.partition("(")
            board, _, arguments = rest.partition(",")
            yield name, int(board.rstrip(")")), _arguments(arguments)


@lru_cache(maxsize=1 << 16)
def _arguments(printed):
    return as_atom(parse(f"({printed}"))[1:] if printed else ()
