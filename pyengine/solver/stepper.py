"""One call to clingo: one step of each of many boards."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from threading import Lock
from typing import Any, TypeAlias

import clingo
from clingo import ast

from pyengine.errors import EngineError
from pyengine.solver.handover import atom_of, handed_over
from pyengine.solver.terms import Atom, as_atom, parse

Answer: TypeAlias = defaultdict[str, list[tuple[Any, ...]]]  # predicate -> the arguments of each of its atoms

_TREES = Lock()  # for sharing syntax trees, whose references clingo counts without a lock


class Call:
    """The boards are as `handed_over` takes them, with more ASP as `text`. Rules come in parts, after their needs."""

    def __init__(self, boards: Mapping[int, str], text: str) -> None:
        self._numbers, self._parts = list(boards), 0
        self._messages = messages = list[str]()
        options = ["--models=2", "--warn=no-atom-undefined"]
        self._control = clingo.Control(options, logger=lambda _, said: messages.append(said))
        facts, self._context, self.given = handed_over(boards)
        self._control.add("part1", [], facts + text)
        self._waiting: list[str] = []
        self._decided: _Decided | None = None

    def skip_solver(self) -> None:
        """For rules that the grounder decides by itself. It must be said before any is grounded."""
        self._decided = _Decided()
        self._control.register_observer(self._decided, replace=True)

    def add(self, *rules: str) -> None:
        self._waiting += rules

    def ground(self) -> None:
        if self._parts and not self._waiting:
            return
        self._parts += 1
        with _TREES, ast.ProgramBuilder(self._control) as builder:
            for statement in (f"#program part{self._parts}.", *self._waiting):
                for tree in _trees(statement):
                    builder.add(tree)
        self._control.ground([(f"part{self._parts}", [])], self._context)
        self._waiting.clear()
        if self._messages:  # an undefined operation drops a rule instance with no more than a message
            raise EngineError(f"a rule could not be evaluated: {' '.join(self._messages[0].split()[1:])}")

    def may_hold(self, name: str, arity: int) -> bool:
        self.ground()
        return next(self._control.symbolic_atoms.by_signature(name, arity), None) is not None

    def atoms(self, name: str, arity: int) -> list[Atom]:
        """Those that may hold, without their boards."""
        self.ground()
        return [atom_of(str(atom.symbol)) for atom in self._control.symbolic_atoms.by_signature(name, arity)]

    def answers(self) -> list[Answer]:
        self.ground()
        if self._decided:
            if self._decided.has_others:
                raise EngineError("the rules leave a step undecided")
            return _by_board(_printed(self._decided.facts), self._numbers)
        models: list[list[str]] = []
        self._control.solve(on_model=lambda model: models.append(list(map(str, model.symbols(shown=True)))))
        if len(models) != 1:
            raise EngineError(f"the rules give a step {'more than one' if models else 'no'} result")
        return _by_board(models[0], self._numbers)


@lru_cache(maxsize=1 << 13)
def _trees(statement: str) -> list[ast.AST]:
    """clingo takes a syntax tree twice as fast as text."""
    trees: list[ast.AST] = []
    ast.parse_string(statement, trees.append)
    return trees[1:]  # the first opens the part `base`


class _Decided(clingo.Observer):
    """Takes the shown atoms in the solver's place."""

    def __init__(self) -> None:
        self.facts: list[clingo.Symbol] = []
        self.has_others = False

    def output_atom(self, symbol: clingo.Symbol, atom: int) -> None:
        self.facts.append(symbol)
        if atom:
            self.has_others = True


def _printed(symbols: list[clingo.Symbol]) -> list[str]:
    """clingo prints one tuple five times as fast as its members. None of them can hold a line break."""
    members = [clingo.Function("\n")] * (2 * len(symbols) + 1)
    members[1::2] = symbols
    return str(clingo.Function("", members))[3:-3].split(",\n,") if symbols else []


def step_under(rules: str, boards: Sequence[str]) -> list[Answer]:
    return Call(dict(enumerate(boards)), rules).answers()


def _by_board(printed: list[str], numbers: Iterable[int]) -> list[Answer]:
    answers: dict[int, Answer] = {number: defaultdict(list) for number in numbers}
    for atom in printed:
        name, _, rest = atom.partition("(")
        number, _, arguments = rest.partition(",")
        answers[int(number.rstrip(")"))][name].append(_arguments(arguments))
    return list(answers.values())


@lru_cache(maxsize=1 << 14)
def _arguments(printed: str) -> Atom:
    return as_atom(parse(f"({printed}"))[1:] if printed else ()
