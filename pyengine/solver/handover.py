"""The facts of many boards, in the form that clingo takes most quickly.

It takes a ready-made symbol from a function several times as fast as it parses a fact.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from types import SimpleNamespace
from typing import NamedTuple

import clingo

from pyengine.solver.terms import Atom, State, Term, as_atom, parse, state_atom, text, variables

LASTING = "\n"  # may end the first facts of a board, to say that its later steps will have them too
_BOARD = "@"  # stands for the board's number until it has one
_NUMBER = re.compile(r"(?<=[(,])-?\d+")
_RUN = re.compile(r"((\w++\()[^.]++\.(?:\2[^.]++\.)*+)")  # of facts with one name
_FACTS_TO_HAND_OVER = 4  # of one predicate on the average board: with fewer, parsing them is quicker
_LASTING_TO_REMEMBER, _RUN_TO_REMEMBER = 10_000, 1_000  # characters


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


class _Group(NamedTuple):
    """Facts of one predicate."""

    text: str
    symbols: list[clingo.Symbol]


_Grouped = tuple[dict[tuple[str, int], _Group], set[str]]


def handed_over(boards: Mapping[int, str]) -> Handover:
    """Each board has a number, and is written by `board_text` and `state_text`."""
    written = [f"_board({number})." for number in boards]
    if len(boards) == 1:
        ((number, board),) = boards.items()
        return Handover(written[0] + board.replace(_BOARD, str(number)), None, {*facts_in(_NUMBER.sub("0", board))})
    groups: dict[tuple[str, int], dict[int, _Group]] = defaultdict(dict)
    shapes: set[str] = set()
    for number, board in boards.items():
        for part, more in _parts(board):
            shapes |= more
            for signature, group in part.items():
                if earlier := groups[signature].get(number):
                    group = _Group(earlier.text + group.text, earlier.symbols + group.symbols)
                groups[signature][number] = group
    functions = {}
    for (name, arity), by_board in groups.items():
        if sum(len(group.symbols) for group in by_board.values()) < _FACTS_TO_HAND_OVER * len(boards):
            written += [group.text.replace(_BOARD, str(number)) for number, group in by_board.items()]
        else:
            places, function = ",".join(variables(arity)), f"{name}_{arity}"
            written.append(f"{name}(B,{places}) :- _board(B), {name}({places}) = @{function}(B).")
            functions[function] = _source(by_board)
    return Handover("".join(written), SimpleNamespace(**functions), shapes)


def _parts(board: str) -> list[_Grouped]:
    """Most of them come again in the next step."""
    lasting, _, rest = board.partition(LASTING)
    runs = ((_run if len(run) < _RUN_TO_REMEMBER else _grouped)(run) for run, _ in _RUN.findall(rest))
    return [(_lasting if len(lasting) < _LASTING_TO_REMEMBER else _grouped)(lasting), *runs]


def _grouped(part: str) -> _Grouped:
    facts, symbols, shapes = defaultdict(list), defaultdict(list), set()
    for fact in facts_in(part):
        signature, symbol, shape = _prepared(fact)
        facts[signature].append(fact)
        symbols[signature].append(symbol)
        shapes.add(shape)
    return {key: _Group(f"{'.'.join(some)}.", symbols[key]) for key, some in facts.items()}, shapes


_lasting, _run = lru_cache(maxsize=1 << 10)(_grouped), lru_cache(maxsize=1 << 13)(_grouped)


@lru_cache(maxsize=1 << 14)
def _prepared(fact: str) -> tuple[tuple[str, int], clingo.Symbol, str]:
    atom = atom_of(fact)
    return (atom[0], len(atom) - 1), clingo.parse_term(text(atom)), _NUMBER.sub("0", fact)


def _source(by_board: dict[int, _Group]) -> Callable[[clingo.Symbol], list[clingo.Symbol]]:
    return lambda board: group.symbols if (group := by_board.get(board.number)) else []
