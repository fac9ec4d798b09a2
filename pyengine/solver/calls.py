"""Stepping boards in as few and as cheap calls to the solver as can be."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, count

from pyengine.solver.grounding import add_rules
from pyengine.solver.handover import atom_of, board_text
from pyengine.solver.program import Program, edition_text, facts_text
from pyengine.solver.pruning import Sign, signs_of
from pyengine.solver.rewriting import EDITION_OF_BOARD
from pyengine.solver.stepper import Answer, Call
from pyengine.solver.terms import Atom

_BOARDS_PER_CALL = 1_000
_CHARACTERS_PER_CALL = 4_000_000
_MANY_BOARDS = 100  # with fewer, the further rules that unfolding makes cost more than they save
_FEW_BOARDS = 24  # with more, the rules cost little beside the facts

Request = tuple[Program, str]  # a board, as `board_text` and `state_text` write it, and what it is played under


def solve(requests: Sequence[Request], common: Sequence[Atom] = (), numbers: Sequence[int] = ()) -> list[Answer]:
    """The programs must have the same rules, and may differ in their editions' facts. `common` holds for all.

    `numbers` are those that the boards would like. With its last step's, a board finds most of its symbols made.
    """
    answers: list[Answer] = []
    start = size = 0
    for end, (_, board) in enumerate(requests, 1):
        size += len(board)
        if end == len(requests) or end - start == _BOARDS_PER_CALL or size > _CHARACTERS_PER_CALL:
            answers += _call(requests[start:end], common, numbers[start:end] or [0] * (end - start))
            start, size = end, 0
    return answers


def _call(requests: Sequence[Request], common: Sequence[Atom], wishes: Sequence[int]) -> list[Answer]:
    editions = {program: number for number, program in enumerate(dict.fromkeys(program for program, _ in requests))}
    family = requests[0][0].family if len(requests) < _MANY_BOARDS else requests[0][0].family.unfolded
    if len(editions) == 1:
        family, boards = family.under_one_edition, [board for _, board in requests]
        edition_facts = edition_text(requests[0][0])
    else:
        boards = [board + board_text([(EDITION_OF_BOARD[0], editions[program])]) for program, board in requests]
        edition_facts = "".join(map(edition_text, editions, editions.values()))
    call = Call(dict(zip(_granted(wishes), boards, strict=True)), family.shows + facts_text(common) + edition_facts)
    given = chain(*map(_signs, call.given), *map(signs_of, common), *map(_edition_signs, editions))
    add_rules(call, family, set(given), in_layers=len(requests) <= _FEW_BOARDS)
    return call.answers()


def _granted(wishes: Sequence[int]) -> Iterator[int]:
    """Each number goes to the first that wishes for it."""
    wished = set(wishes)
    free, spare = set(wished), (number for number in count() if number not in wished)
    for wish in wishes:
        yield wish if wish in free else next(spare)
        free.discard(wish)


@lru_cache(maxsize=128)
def _edition_signs(program: Program) -> set[Sign]:
    return {sign for fact in program.facts for sign in signs_of(fact)}


@lru_cache(maxsize=1 << 14)
def _signs(fact: str) -> tuple[Sign, ...]:
    return tuple(signs_of(atom_of(fact)))
