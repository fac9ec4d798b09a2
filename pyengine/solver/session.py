"""One grounded program, asked many questions before a deadline."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from contextvars import ContextVar
from itertools import chain
from threading import Event
from types import SimpleNamespace
from typing import Any, TypeAlias, TypeVar

import clingo

from pyengine.errors import EngineError
from pyengine.solver.terms import as_atom, parse

T = TypeVar("T")
Model: TypeAlias = defaultdict[str, list[tuple[Any, ...]]]  # shown predicate -> the arguments of each of its atoms
IN_TIME = "1 = @in_time()"  # a condition at which grounding stops if the session's first deadline has passed
FRONT = "front"  # a function that gives the name at the front of a term
_SETTINGS: dict[str, object] = {"opt_mode": "ignore", "enum_mode": "auto", "models": 1, "solve_limit": "umax"}

abandoned: ContextVar[Event | None] = ContextVar("abandoned", default=None)  # of a thread that cores.py has started


class OutOfTime(Exception):
    """The solver was stopped. That is "undecided", never "no counterexample"."""


class Deadline:
    clock: Callable[[], float] = staticmethod(time.monotonic)

    def __init__(self, seconds: float) -> None:
        self._end = self.clock() + seconds

    @property
    def left(self) -> float:
        return 0 if (over := abandoned.get()) and over.is_set() else self._end - self.clock()

    def share(self, fraction: float, most: float = float("inf")) -> "Deadline":
        return type(self)(min(self.left * fraction, most))

    def check(self) -> None:
        if self.left <= 0:
            raise OutOfTime


def _front(term: clingo.Symbol) -> clingo.Symbol:
    return clingo.Function(term.name) if term.type == clingo.SymbolType.Function else term


def _shown(model: clingo.Model) -> list[str]:
    return [str(symbol) for symbol in model.symbols(shown=True)]


class Session:
    """The parts are grounded together, since clingo goes over all earlier rules again in each call."""

    def __init__(self, parts: Iterable[str], deadline: Deadline) -> None:
        self._messages: list[str] = []
        options = [
            "--warn=no-atom-undefined",
            "--configuration=trendy",
            "--sat-prepro=no",
            "--heuristic=Domain",
            "--trans-ext=dynamic",  # with `all`, clingo 5.8 can go round for ever on a choice rule
            "--opt-strategy=usc",
        ]
        self._control = clingo.Control(options, logger=lambda _, said: self._messages.append(said))
        self._control.enable_cleanup = False  # it would walk every atom after each of the many small solves
        self.parts = 0
        self._known: dict[str, int] = {}  # the literals of the atoms that have been assumed
        self._deadline = deadline
        deadline.check()
        self.add("\n".join(("#show.", *parts)))  # or every atom would be kept for show

    def add(self, part: str) -> None:
        self.parts += 1
        try:
            self._control.add(f"part{self.parts}", [], part)
            self._control.ground([(f"part{self.parts}", [])], SimpleNamespace(in_time=self._in_time, front=_front))
        except RuntimeError as error:
            self._messages.append(str(error))
        if self._messages:
            raise EngineError(f"a rule could not be evaluated: {self._messages[0]}")

    def _in_time(self) -> clingo.Symbol:
        self._deadline.check()
        return clingo.Number(1)

    def solve(
        self, assuming: Mapping[str, bool], deadline: Deadline, optimise: bool = False, conflicts: int | None = None
    ) -> Model | None:
        """A model in which these atoms are true or false, or None if there is none.

        `conflicts` limits the effort in a way that does not depend on how busy the machine is.
        """
        literals = self._literals(assuming)
        return None if literals is None else self._solve(literals, deadline, optimise, conflicts)

    def consequences(self, kind: str, assuming: Mapping[str, bool], deadline: Deadline) -> set[str] | None:
        """The shown atoms that hold in some such model (`brave`), or in all (`cautious`). None if there is no model.

        clingo counts only the atoms that were grounded together with their `#show`, or after it.
        """
        literals = self._literals(assuming)
        shown = None if literals is None else self._last(literals, deadline, _shown, enum_mode=kind, models=0)
        return None if shown is None else set(shown)

    def _literals(self, assuming: Mapping[str, bool]) -> list[int] | None:
        literals = []
        for atom, truth in assuming.items():
            if atom not in self._known and (found := self._control.symbolic_atoms[clingo.parse_term(atom)]):
                self._known[atom] = found.literal
            if literal := self._known.get(atom):
                literals.append(literal if truth else -literal)
            elif truth:
                return None
        return literals

    def conjunction(self, atoms: Iterable[str]) -> str:
        """A name to assume, which stands for all of these holding. Unlike a rule, it needs no grounding."""
        literals = self._literals(dict.fromkeys(atoms, True))
        with self._control.backend() as backend:
            self._known[name := f"all({len(self._known)})"] = head = backend.add_atom()
            if literals is not None:
                backend.add_rule([head], literals)
        return name

    def atoms(self, name: str, arity: int) -> dict[str, int]:
        """Those of this predicate that might hold, in order, each with its literal."""
        found = self._control.symbolic_atoms.by_signature(name, arity)
        return dict(sorted((str(atom.symbol), atom.literal) for atom in found if atom.literal))

    def can_hold(self, predicate: str, deadline: Deadline, after: Iterable[str] = ()) -> bool:
        """Whether some atom of this one-place predicate holds in some model.

        The solver is steered to try one atom after another: what it learns from each helps with the next, which is far
        quicker than wandering among them. One solve serves for all, as each has a cost for every atom of the program.
        It tries those of `after` first, only to learn from them, and leaves such a predicate once an atom of it holds.
        """
        groups = [list(self.atoms(name, 1).values()) for name in (*after, predicate)]
        if not groups[-1]:
            return False
        with self._control.backend() as backend:
            asking, passed = backend.add_atom(), [[backend.add_atom() for _ in group] for group in groups]
            every = list(chain(*passed))
            backend.add_external(asking, clingo.TruthValue.True_)
            backend.add_rule(every[:-1], [asking], choice=True)
            for before, one, literal in zip((asking, *every), every, chain(*groups), strict=False):
                backend.add_rule([], [before, -one, -literal])
                backend.add_heuristic(one, clingo.HeuristicType.False_, 1, 0, [before])

        def group_of(model: clingo.Model) -> list[int]:
            return next(group for group in passed if not all(map(model.is_true, group)))

        left: list[int] = []
        try:
            while (group := self._last(left, deadline, group_of)) and group is not passed[-1]:
                left += group
            return group is not None
        finally:
            self._control.release_external(asking)

    def _solve(
        self, literals: list[int], deadline: Deadline, optimise: bool = False, conflicts: int | None = None
    ) -> Model | None:
        best = {"opt_mode": "opt", "models": 0} if optimise else {}
        if (printed := self._last(literals, deadline, _shown, solve_limit=conflicts or "umax", **best)) is None:
            return None
        model: Model = defaultdict(list)
        for name, *arguments in map(as_atom, map(parse, sorted(printed))):
            model[name].append(tuple(arguments))
        return model

    def _last(
        self, literals: list[int], deadline: Deadline, read: Callable[[clingo.Model], T], **settings: object
    ) -> T | None:
        """What is read from the last model."""
        deadline.check()
        for name, value in (_SETTINGS | settings).items():
            setattr(self._control.configuration.solve, name, str(value))
        with self._control.solve(literals, async_=True) as handle:
            while not handle.wait(0.05):  # a blocking solve would ignore Ctrl-C
                deadline.check()
            result, model = handle.get(), handle.last()
            if result.unsatisfiable:
                return None
            if model is None:
                raise OutOfTime
            return read(model)
