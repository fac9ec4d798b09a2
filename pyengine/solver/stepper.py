"""One call to clingo: one step of each of many boards."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from types import SimpleNamespace
from typing import Any, TypeAlias

import clingo

from pyengine.errors import EngineError
from pyengine.solver.terms import Atom, State, Term, as_atom, parse, state_atom, text, variables

Answer: TypeAlias = defaultdict[str, list[tuple[Any, ...]]]  # predicate -> the arguments of each of its atoms

_BOARD = "@"  # stands for the board's number until it has one
_FACTS_TO_HAND_OVER = 4  # of one predicate on the average board: with fewer, parsing them is quicker


@lru_cache(maxsize=1 << 14)
def _fact(atom: Atom) -> str:
    return f"{atom[0]}({','.join((_BOARD, *map(text, atom[1:])))})."


@lru_cache(maxsize=1 << 14)
def _holding(thing: Term, value: Term) -> str:
    return _fact(state_atom(thing, value))


def board_text(facts: Iterable[Atom]) -> str:
    return "".join(map(_fact, facts))


def state_text(state: State) -> str:
    return "".join(map(_holding, state, state.values()))


def facts_in(board: str) -> list[str]:
    return board.split(".")[:-1]


def atom_of(fact: str) -> Atom:
    """One of `facts_in`, without its board."""
    name, _, *arguments = as_atom(parse(fact))
    return name, *arguments


def step_under(rules: str, boards: Sequence[str]) -> list[Answer]:
    """Each board is given as `board_text` and `state_text` write it."""
    messages: list[str] = []
    control = clingo.Control(["--models=2", "--warn=no-atom-undefined"], logger=lambda _, said: messages.append(said))
    facts, context = _handed_over(boards)
    control.add(f"{rules}\n_board(0..{len(boards) - 1}).{facts}")
    control.ground([("base", [])], context)
    if messages:  # an undefined operation drops a rule instance with no more than a message
        raise EngineError(f"a rule could not be evaluated: {' '.join(messages[0].split()[1:])}")
    models: list[list[str]] = []
    control.solve(on_model=lambda model: models.append(list(map(str, model.symbols(shown=True)))))
    if len(models) != 1:
        raise EngineError(f"the rules give a step {'more than one' if models else 'no'} result")
    return _by_board(models[0], len(boards))


def _handed_over(boards: Sequence[str]) -> tuple[str, object]:
    """clingo takes a ready-made symbol from a function several times as fast as it parses a fact."""
    if len(boards) == 1:
        return boards[0].replace(_BOARD, "0"), None
    groups: dict[tuple[str, int], dict[int, list[tuple[str, clingo.Symbol]]]] = defaultdict(lambda: defaultdict(list))
    for number, board in enumerate(boards):
        for signature, fact in map(_prepared, facts_in(board)):
            groups[signature][number].append(fact)
    written, functions = [], {}
    for (name, arity), by_board in groups.items():
        if sum(map(len, by_board.values())) < _FACTS_TO_HAND_OVER * len(boards):
            written += ["".join(f for f, _ in facts).replace(_BOARD, str(n)) for n, facts in by_board.items()]
        else:
            places, function = ",".join(variables(arity)), f"{name}_{arity}"
            written.append(f"{name}(B,{places}) :- _board(B), {name}({places}) = @{function}(B).")
            functions[function] = _source(by_board)
    return "".join(written), SimpleNamespace(**functions)


@lru_cache(maxsize=1 << 14)
def _prepared(fact: str) -> tuple[tuple[str, int], tuple[str, clingo.Symbol]]:
    atom = atom_of(fact)
    return (atom[0], len(atom) - 1), (f"{fact}.", clingo.parse_term(text(atom)))


def _source(by_board: dict[int, list[tuple[str, clingo.Symbol]]]) -> Callable[[clingo.Symbol], list[clingo.Symbol]]:
    return lambda board: [symbol for _, symbol in by_board[board.number]]


def _by_board(printed: list[str], boards: int) -> list[Answer]:
    answers: list[Answer] = [defaultdict(list) for _ in range(boards)]
    for atom in printed:
        name, _, rest = atom.partition("(")
        number, _, arguments = rest.partition(",")
        answers[int(number.rstrip(")"))][name].append(_arguments(arguments))
    return answers


@lru_cache(maxsize=1 << 14)
def _arguments(printed: str) -> Atom:
    return as_atom(parse(f"({printed}"))[1:] if printed else ()
