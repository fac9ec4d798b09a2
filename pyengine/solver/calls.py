"""Stepping boards in as few and as cheap calls to the solver as can be."""

from collections.abc import Sequence
from functools import lru_cache

from pyengine.solver.program import EDITION_OF_BOARD, Program, facts_text
from pyengine.solver.pruning import Pruner, Sign, signs_of
from pyengine.solver.rules import inputs
from pyengine.solver.stepper import Answer, atom_of, board_text, facts_in, step_under
from pyengine.solver.syntax import Rule
from pyengine.solver.terms import Atom, variables

_BOARDS_PER_CALL = 1_000
_CHARACTERS_PER_CALL = 2_000_000
_CHARACTERS_TO_PRUNE_FOR = 100_000  # in a larger call, the rules cost little beside the facts

_pruner = lru_cache(maxsize=32)(Pruner)

Request = tuple[Program, str]  # a board, as `board_text` and `state_text` write it, and what it is played under


def solve(requests: Sequence[Request]) -> list[Answer]:
    """The programs must have the same rules. They may differ in their editions' facts."""
    answers: list[Answer] = []
    start = size = 0
    for end, (_, board) in enumerate(requests, 1):
        size += len(board)
        if end == len(requests) or end - start == _BOARDS_PER_CALL or size > _CHARACTERS_PER_CALL:
            answers += _call(requests[start:end], size <= _CHARACTERS_TO_PRUNE_FOR)
            start, size = end, 0
    return answers


def _call(requests: Sequence[Request], prune: bool) -> list[Answer]:
    numbers = {program: number for number, program in enumerate(dict.fromkeys(program for program, _ in requests))}
    program, facts = requests[0][0], requests[0][0].facts
    boards = [board for _, board in requests]
    if len(numbers) > 1:
        program = _for_any_edition(program.rules)
        facts = tuple((f"_{name}", n, *rest) for each, n in numbers.items() for name, *rest in each.facts)
        boards = [board + board_text([(EDITION_OF_BOARD[0], numbers[under])]) for under, board in requests]
    statements: Sequence[str] = program.statements
    if prune:
        distinct = {fact for board in boards for fact in facts_in(board)}
        signs = _signs_of_all(facts).union(*map(_signs, distinct))
        statements = [statements[index] for index in _live(program, signs)]
    return step_under("\n".join((facts_text(facts), *statements, program.shows)), boards)


@lru_cache(maxsize=32)
def _for_any_edition(rules: tuple[Rule, ...]) -> Program:
    """Each board says which edition is its own. That costs more for each board, and saves a call for each edition."""
    arguments = ((name, ",".join(variables(arity))) for name, arity in inputs("edition"))
    text = "".join(f"{name}({xs}) :- {EDITION_OF_BOARD[0]}(E), _{name}(E,{xs})." for name, xs in arguments)
    return Program(rules, ()).extended(text)


@lru_cache(maxsize=1 << 14)
def _signs(fact: str) -> tuple[Sign, ...]:
    return tuple(signs_of(atom_of(fact)))


@lru_cache(maxsize=32)
def _signs_of_all(facts: tuple[Atom, ...]) -> frozenset[Sign]:
    return frozenset(sign for fact in facts for sign in signs_of(fact))


@lru_cache(maxsize=32)
def _live(program: Program, signs: frozenset[Sign]) -> list[int]:
    return _pruner(program.rules).live(signs)
