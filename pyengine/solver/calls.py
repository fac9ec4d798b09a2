"""Stepping boards in as few and as cheap calls to the solver as can be."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, count

from pyengine.solver.handover import atom_of, board_text
from pyengine.solver.program import Program, edition_text, facts_text
from pyengine.solver.pruning import Reach, Sign, signs_of
from pyengine.solver.rewriting import EDITION_OF_BOARD, GOALS, READS, Rewritten
from pyengine.solver.rules import bundled_paths, played_outputs
from pyengine.solver.stepper import Answer, Call
from pyengine.solver.syntax import Signature
from pyengine.solver.terms import Atom

_BOARDS_PER_CALL = 1_000
_CHARACTERS_PER_CALL = 2_000_000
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
    boards = (board + board_text([(EDITION_OF_BOARD[0], editions[program])]) for program, board in requests)
    call, few = Call(dict(zip(_granted(wishes), boards, strict=True))), len(requests) <= _FEW_BOARDS
    family = requests[0][0].family if few else requests[0][0].family.in_rounds
    given = chain(*map(_signs, call.given), *map(signs_of, common), *map(_edition_signs, editions))
    reach, waiting = Reach(family.pruner, set(given)), _Waiting(family)
    facts = facts_text(common) + "".join(map(edition_text, editions, editions.values()))
    for goals in GOALS:
        waiting.add(reach.next_layer())
        if few and (rules := waiting.take(goals)):
            call.ground(facts + "\n".join(map(family.statement, rules)))
            facts = ""
            _learn(call, family, reach, {head for index in rules for head in family.rules[index].heads}, goals)
    waiting.add(reach.next_layer())
    rest = waiting.take((*played_outputs(), READS, None))
    call.ground("\n".join((facts, *map(family.statement, rest), family.shows)))
    return call.answers()


def _granted(wishes: Sequence[int]) -> Iterator[int]:
    """Each number goes to the first that wishes for it."""
    wished = set(wishes)
    free, spare = set(wished), (number for number in count() if number not in wished)
    for wish in wishes:
        yield wish if wish in free else next(spare)
        free.discard(wish)


def _learn(call: Call, family: Rewritten, reach: Reach, grounded: set[Signature], goals: Sequence[Signature]) -> None:
    for predicate in grounded:
        name, arity = predicate[0], family.arity(predicate)
        if predicate in goals:
            reach.narrow(predicate, (sign for atom in call.atoms(name, arity) for sign in signs_of(atom)))
        elif not call.may_hold(name, arity):
            reach.rule_out(predicate)


class _Waiting:
    """Rules that may fire, and that nothing has needed so far.

    Those under None are always needed: constraints, and a user's rules, so that a slip in one is reported.
    """

    def __init__(self, family: Rewritten) -> None:
        self._rules = family.rules
        self._by_head: dict[Signature | None, list[int]] = defaultdict(list)

    def add(self, indexes: Iterable[int]) -> None:
        for index in indexes:
            rule = self._rules[index]
            for head in rule.heads:
                self._by_head[head].append(index)
            if not rule.heads or rule.path not in bundled_paths():
                self._by_head[None].append(index)

    def take(self, goals: Iterable[Signature | None]) -> list[int]:
        taken, wanted = set(), list(goals)
        while wanted:
            for index in self._by_head.pop(wanted.pop(), ()):
                taken.add(index)
                wanted += (*self._rules[index].needs, *self._rules[index].heads)
        return sorted(taken)


@lru_cache(maxsize=128)
def _edition_signs(program: Program) -> set[Sign]:
    return {sign for fact in program.facts for sign in signs_of(fact)}


@lru_cache(maxsize=1 << 14)
def _signs(fact: str) -> tuple[Sign, ...]:
    return tuple(signs_of(atom_of(fact)))
