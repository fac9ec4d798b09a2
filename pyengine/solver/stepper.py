"""One call to clingo: one step of each of many boards."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from types import SimpleNamespace
from typing import Any, TypeAlias

import clingo

from pyengine.errors import EngineError
from pyengine.solver.terms import Atom, State, Term, as_atom, parse, state_atom, text, variables

Answer: TypeAlias = defaultdict[str, list[tuple[Any, ...]]]  # predicate -> the arguments of each of its atoms

_Group: TypeAlias = tuple[list[str], list[clingo.Symbol]]  # facts of one predicate, as text and ready-made

LASTING = "\n"  # may end the first facts of a board, to say that its later steps will have them too
_CHARACTERS_TO_REMEMBER = 10_000  # of those
_BOARD = "@"  # stands for the board's number until it has one
_NUMBER = re.compile(r"(?<=[(,])-?\d+")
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
    return board.replace(LASTING, "").split(".")[:-1]


def atom_of(fact: str) -> Atom:
    """One of `facts_in`, without its board."""
    name, _, *arguments = as_atom(parse(fact))
    return name, *arguments


class Call:
    """Each board is given as `board_text` and `state_text` write it. The rules come in parts, each after its needs."""

    def __init__(self, boards: Sequence[str]) -> None:
        self._boards, self._parts = len(boards), 0
        self._messages = messages = list[str]()
        options = ["--models=2", "--warn=no-atom-undefined"]
        self._control = clingo.Control(options, logger=lambda _, said: messages.append(said))
        facts, self._context, self.given = _handed_over(boards)
        self._waiting = f"_board(0..{len(boards) - 1}).{facts}"

    def ground(self, rules: str) -> None:
        self._parts += 1
        self._control.add(f"part{self._parts}", [], f"{rules}\n{self._waiting}")
        self._control.ground([(f"part{self._parts}", [])], self._context)
        self._waiting = ""
        if self._messages:  # an undefined operation drops a rule instance with no more than a message
            raise EngineError(f"a rule could not be evaluated: {' '.join(self._messages[0].split()[1:])}")

    def may_hold(self, name: str, arity: int) -> bool:
        return next(self._control.symbolic_atoms.by_signature(name, arity), None) is not None

    def atoms(self, name: str, arity: int) -> list[Atom]:
        """Those that may hold, without their boards."""
        return [atom_of(str(atom.symbol)) for atom in self._control.symbolic_atoms.by_signature(name, arity)]

    def answers(self) -> list[Answer]:
        models: list[list[str]] = []
        self._control.solve(on_model=lambda model: models.append(list(map(str, model.symbols(shown=True)))))
        if len(models) != 1:
            raise EngineError(f"the rules give a step {'more than one' if models else 'no'} result")
        return _by_board(models[0], self._boards)


def step_under(rules: str, boards: Sequence[str]) -> list[Answer]:
    call = Call(boards)
    call.ground(rules)
    return call.answers()


def _handed_over(boards: Sequence[str]) -> tuple[str, object, set[str]]:
    """The facts as text, the functions that it calls, and each different fact with 0 for its numbers.

    clingo takes a ready-made symbol from a function several times as fast as it parses a fact.
    """
    if len(boards) == 1:
        return boards[0].replace(_BOARD, "0"), None, _shapes(boards[0])
    groups: dict[tuple[str, int], dict[int, _Group]] = defaultdict(dict)
    for number, board in enumerate(boards):
        lasting, _, rest = board.partition(LASTING)
        for part in ((_remembered if len(lasting) < _CHARACTERS_TO_REMEMBER else _grouped)(lasting), _grouped(rest)):
            for signature, group in part.items():
                earlier = groups[signature].get(number)
                groups[signature][number] = (earlier[0] + group[0], earlier[1] + group[1]) if earlier else group
    written, functions = [], {}
    for (name, arity), by_board in groups.items():
        if sum(len(facts) for facts, _ in by_board.values()) < _FACTS_TO_HAND_OVER * len(boards):
            written += [f"{'.'.join(facts)}.".replace(_BOARD, str(n)) for n, (facts, _) in by_board.items()]
        else:
            places, function = ",".join(variables(arity)), f"{name}_{arity}"
            written.append(f"{name}(B,{places}) :- _board(B), {name}({places}) = @{function}(B).")
            functions[function] = _source(by_board)
    given = set[str]().union(*(facts for by_board in groups.values() for facts, _ in by_board.values()))
    return "".join(written), SimpleNamespace(**functions), _shapes(".".join([*given, ""]))


def _shapes(facts: str) -> set[str]:
    return set(facts_in(_NUMBER.sub("0", facts)))


def _grouped(part: str) -> dict[tuple[str, int], _Group]:
    groups: dict[tuple[str, int], _Group] = defaultdict(lambda: ([], []))
    for fact in facts_in(part):
        signature, symbol = _prepared(fact)
        facts, symbols = groups[signature]
        facts.append(fact)
        symbols.append(symbol)
    return groups


_remembered = lru_cache(maxsize=1 << 10)(_grouped)


@lru_cache(maxsize=1 << 14)
def _prepared(fact: str) -> tuple[tuple[str, int], clingo.Symbol]:
    atom = atom_of(fact)
    return (atom[0], len(atom) - 1), clingo.parse_term(text(atom))


def _source(by_board: dict[int, _Group]) -> Callable[[clingo.Symbol], list[clingo.Symbol]]:
    return lambda board: by_board.get(board.number, ([], []))[1]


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
