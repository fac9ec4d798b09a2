"""The facts of many boards, in the form that clingo takes most quickly.

It takes a ready-made symbol from a function several times as fast as it parses a fact.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache, partial
from itertools import starmap
from types import SimpleNamespace
from typing import NamedTuple

import clingo

from pyengine.solver.syntax import Signature
from pyengine.solver.terms import Atom, State, Term, as_atom, parse, state_atom, text, variables

LASTING = "\n"  # may end the first facts of a board, to say that its later steps will have them too
_BOARD = "@"  # stands for the board's number until it has one
_A_BOARD = f"_board({_BOARD})."
_NUMBER = re.compile(r"(?<=[(,])-?\d+")
_RUN = re.compile(r"((\w++\()[^.]++\.(?:\2[^.]++\.)*+)")  # of facts with one name
_FACTS_TO_HAND_OVER = 40  # of one predicate: with fewer, parsing them is quicker
_LASTING_TO_REMEMBER, _RUN_TO_REMEMBER = 10_000, 3_000  # characters


@lru_cache(maxsize=1 << 14)
def _fact(atom: Atom) -> str:
    return f"{atom[0]}({','.join((_BOARD, *map(text, atom[1:])))})."


@lru_cache(maxsize=1 << 14)
def _holding(thing: Term, value: Term) -> str:
    return _fact(state_atom(thing, value))


def board_text(facts: Iterable[Atom]) -> str:
    return "".join(map(_fact, facts))


def state_text(state: State) -> str:
    """The same for equal states."""
    return "".join(sorted(map(_holding, state, state.values())))


def facts_in(board: str) -> list[str]:
    return board.replace(LASTING, "").split(".")[:-1]


def atom_of(fact: str) -> Atom:
    """One of `facts_in`, without its board."""
    name, _, *arguments = as_atom(parse(fact))
    return name, *arguments


class Handover(NamedTuple):
    text: str
    functions: object  # that the text calls
    shapes: set[str]  # each different fact, with 0 for its numbers


_Part = tuple[dict[Signature, str], set[str]]  # the facts of each predicate, and their shapes


def handed_over(boards: Mapping[int, str]) -> Handover:
    """Each board has a number, and is written by `board_text` and `state_text`."""
    if len(boards) == 1:
        ((number, board),) = boards.items()
        return Handover(_numbered(_A_BOARD + board, number), None, {*facts_in(_NUMBER.sub("0", board))})
    runs: dict[Signature, list[tuple[str, int]]] = defaultdict(list)
    shapes: set[str] = set()
    for number, board in boards.items():
        for part, more in _parts(board):
            shapes |= more
            for signature, facts in part.items():
                runs[signature].append((facts, number))
    runs["_board", 0] = [(_A_BOARD, number) for number in boards]
    written, functions = list[str](), {}
    for (name, arity), some in runs.items():
        if sum(facts.count(".") for facts, _ in some[:_FACTS_TO_HAND_OVER]) < _FACTS_TO_HAND_OVER:
            written += starmap(_numbered, some)
        else:
            atom, function = text((name, *variables(arity + 1))), f"{name}_{arity}"
            written.append(f"{atom} :- {atom} = @{function}().")
            functions[function] = partial(_all_symbols, some)
    return Handover("".join(written), SimpleNamespace(**functions), shapes)


def _parts(board: str) -> list[_Part]:
    """Most of them come again in the next step."""
    lasting, _, rest = board.partition(LASTING)
    runs = ((_run if len(run) < _RUN_TO_REMEMBER else _grouped)(run) for run, _ in _RUN.findall(rest))
    return [(_lasting if len(lasting) < _LASTING_TO_REMEMBER else _grouped)(lasting), *runs]


def _grouped(part: str) -> _Part:
    facts, shapes = defaultdict(list), set()
    for fact in facts_in(part):
        signature, shape = _described(fact)
        facts[signature].append(fact)
        shapes.add(shape)
    return {signature: f"{'.'.join(some)}." for signature, some in facts.items()}, shapes


_lasting, _run = lru_cache(maxsize=1 << 10)(_grouped), lru_cache(maxsize=1 << 13)(_grouped)


@lru_cache(maxsize=1 << 14)
def _described(fact: str) -> tuple[Signature, str]:
    atom = atom_of(fact)
    return (atom[0], len(atom) - 1), _NUMBER.sub("0", fact)


def _numbered(facts: str, number: int) -> str:
    return facts.replace(_BOARD, str(number))


def _all_symbols(runs: list[tuple[str, int]]) -> list[clingo.Symbol]:
    found = []
    for facts, number in runs:
        found += (_known_symbols if len(facts) < _RUN_TO_REMEMBER else _symbols)(facts, number)
    return found


def _symbols(facts: str, number: int) -> list[clingo.Symbol]:
    return clingo.parse_term(f"({_numbered(facts, number).replace('.', ',')})").arguments


_known_symbols = lru_cache(maxsize=1 << 15)(_symbols)
