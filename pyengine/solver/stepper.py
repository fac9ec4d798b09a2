"""One call to clingo: one step of each of many boards."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, TypeAlias

import clingo

from pyengine.errors import EngineError
from pyengine.solver.program import Program
from pyengine.solver.terms import Atom, State, Term, as_atom, parse, state_atom, text

Answer: TypeAlias = defaultdict[str, list[tuple[Any, ...]]]  # predicate -> the arguments of each of its atoms

_BOARD = "@"  # stands for the board's number until it has one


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


def step_each(program: Program, boards: Sequence[str]) -> list[Answer]:
    """Each board is given as `board_text` and `state_text` write it."""
    messages: list[str] = []
    control = clingo.Control(["--models=2", "--warn=no-atom-undefined"], logger=lambda _, said: messages.append(said))
    facts = "".join(board.replace(_BOARD, str(number)) for number, board in enumerate(boards))
    control.add(f"{program.for_many_boards}\n_board(0..{len(boards) - 1}).{facts}")
    control.ground([("base", [])])
    if messages:  # an undefined operation drops a rule instance with no more than a message
        raise EngineError(f"a rule could not be evaluated: {' '.join(messages[0].split()[1:])}")
    models: list[list[str]] = []
    control.solve(on_model=lambda model: models.append(list(map(str, model.symbols(shown=True)))))
    if len(models) != 1:
        raise EngineError(f"the rules give a step {'more than one' if models else 'no'} result")
    return _by_board(models[0], len(boards))


def _by_board(printed: list[str], boards: int) -> list[Answer]:
    answers: list[Answer] = [defaultdict(list) for _ in range(boards)]
    for atom in printed:
        name, _, rest = atom.partition("(")
        number, _, arguments = rest.partition(",")
        answers[int(number.rstrip(")"))][name].append(as_atom(parse(f"({arguments}"))[1:] if arguments else ())
    return answers
