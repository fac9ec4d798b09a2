"""Generated scenarios, played out inside the solver, and those among them in which something happens."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from pyengine.analysis.decode import WRITTEN
from pyengine.analysis.scope import Scope
from pyengine.analysis.world import CARRIED, POSSIBLE, side_of, world
from pyengine.solver.session import Deadline, Model, OutOfTime, Session
from pyengine.solver.syntax import Rule, Signature
from pyengine.solver.terms import text
from pyengine.solver.unroll import NEXT, Side

LARGEST_SIZE = 12  # as far as size_at_most/1 counts
ANY_SIZE = LARGEST_SIZE + 1
PATIENCE = 6_000  # conflicts, for a first look at one size
_HARD_SIZES = 4
FILES = ("starting_keys", "scripts", "starts", "witnesses", "says", "record", "invariants")


@dataclass(frozen=True)
class Level:
    """A scope, and how many steps of a play are unrolled in it. It holds every scenario up to the size `covers`."""

    scope: Scope
    steps: int
    covers: int
    finishes: bool = True  # if not, its plays may go on beyond those steps


@dataclass(frozen=True)
class Goal:
    """What a search is after: `rules` derives wanted(X) from the sides and the number of the last moment.

    It reads `watches` at every moment, and `reads` at the last. `others` are rules of its own that may name types.
    With `on_the_way` it is met at some moment, whatever follows.
    """

    rules: Callable[[Sequence[Side], int], str]
    watches: tuple[Signature, ...] = ()
    reads: tuple[Signature, ...] = ()
    shows: tuple[Signature, ...] = ()
    others: tuple[Rule, ...] = ()
    facts: str = ""
    on_the_way: bool = False


class Plays:
    """Generated scenarios in one level, played out under one or two sets of rules."""

    def __init__(self, level: Level, rules: Sequence[Sequence[Rule]], goal: Goal, deadline: Deadline) -> None:
        self.level = level
        self._sides = [side_of(name, side, *FILES) for name, side in zip("ab", rules, strict=False)]
        self._session = Session((goal.facts, world(level.scope, self._sides, goal.others)), deadline)
        for side in self._sides:
            side.leave_out_idle_rules(self._session)
        self._session.add("\n".join(self._parts(goal)))

    def _parts(self, goal: Goal) -> Iterator[str]:
        last = self.level.steps
        stepping = (NEXT, ("fault", 2), ("done", 0), *goal.watches)
        at_the_end = (*([("done", 0)] if self.level.finishes else []), *goal.watches, *goal.reads)
        for side in self._sides:
            yield f"{side.begin()}\n{side.moment(0, stepping)}"
            for moment in range(1, last + 1):
                wanted = stepping if moment < last else at_the_end
                yield f"{side.carry(moment - 1, CARRIED)}\n{side.moment(moment, wanted)}"
        yield "\n".join(
            (
                *(f":- {side.at('fault', moment)}(_, _)." for side in self._sides for moment in range(last)),
                *(f"unfinished :- not {side.at('done', last)}." for side in self._sides if self.level.finishes),
                *(
                    f"unfinished :- {side.at('next', moment)}(Thing, Value), Value != none, not {POSSIBLE}."
                    for side in self._sides
                    for moment in range(last)
                ),
                _same_choices(self._sides, last),
                goal.rules(self._sides, last),
                *(
                    f"#show {name}/{arity}."
                    for name, arity in (*WRITTEN, ("piece", 1), ("clutter", 2), ("unreal", 0), *goal.shows)
                ),
            )
        )

    def candidates(self, aim: str, deadline: Deadline, patience: int | None, most: int) -> Iterator[tuple[Model, bool]]:
        """Plays with wanted(aim), up to the size `most`: the smallest first, and of one size the plainest.

        With each comes whether all smaller sizes were exhausted. A size that takes more than `patience` conflicts is
        passed over, and then the search ends in OutOfTime.
        """
        wanted, passed_over = {f"wanted({aim})": True, "unfinished": False}, 0
        for size in (size for size in (1, 2, 3, 4, 5, 6, 8, LARGEST_SIZE, ANY_SIZE) if size <= most):
            bound = {f"size_at_most({size})": True} if size <= LARGEST_SIZE else {}
            try:
                while model := self._session.solve(wanted | bound, deadline, conflicts=patience):
                    model = self._plainest(model, wanted, deadline)
                    yield model, not passed_over
                    wanted |= self._rule_out(model)
            except OutOfTime:
                passed_over += 1
                if passed_over == _HARD_SIZES:
                    raise
        if passed_over:
            raise OutOfTime

    def reachable(self, aim: str, size: int, deadline: Deadline) -> Iterator[Model]:
        """Candidates that a game could reach, with at most two pieces more than this, as far as they are soon found."""
        wanted = {f"wanted({aim})": True, "unfinished": False, "unreal": False}
        for larger in range(size, min(size + 2, LARGEST_SIZE) + 1):
            bound = {f"size_at_most({larger})": True}
            with suppress(OutOfTime):
                while model := self._session.solve(wanted | bound, deadline, conflicts=PATIENCE):
                    yield (model := self._plainest(model, wanted, deadline))
                    wanted |= self._rule_out(model)

    def _plainest(self, model: Model, wanted: dict[str, bool], deadline: Deadline) -> Model:
        wanted = wanted | {f"size_at_most({size})": True for size in [len(model["piece"])] if size <= LARGEST_SIZE}
        try:
            return self._session.solve(wanted, deadline, optimise=True, conflicts=PATIENCE) or model
        except OutOfTime:
            return self._tidied(model, wanted, deadline)

    def _tidied(self, model: Model, wanted: dict[str, bool], deadline: Deadline) -> Model:
        """Where the plainest is out of reach: this one, less each piece of clutter that it can do without."""
        everything = self._session.atoms("clutter", 2)
        for attempt in [text(("clutter", *atom)) for atom in sorted(model["clutter"], key=lambda atom: -atom[1])]:
            present = {text(("clutter", *atom)) for atom in model["clutter"]}
            if attempt in present:
                without = {atom: False for atom in everything if atom == attempt or atom not in present}
                with suppress(OutOfTime):
                    model = self._session.solve(wanted | without, deadline, conflicts=PATIENCE // 10) or model
        return model

    def holds_all_up_to(self, size: int, deadline: Deadline) -> bool:
        """Whether every scenario of this size is here, and is played to its end."""
        longer = {"unfinished": True, f"size_at_most({size})": True}
        return size < 1 or (
            size <= self.level.covers and self._session.solve(longer, deadline, conflicts=PATIENCE) is None
        )

    def all_finish(self, among: dict[str, bool], deadline: Deadline) -> bool:
        return self._session.solve({"unfinished": True, **among}, deadline) is None

    def _rule_out(self, model: Model) -> dict[str, bool]:
        """An assumption that excludes this scenario, and any of its size that only adds details to it."""
        atoms = (text((name, *arguments)) for name, _ in WRITTEN for arguments in model[name])
        return {self._session.conjunction((*atoms, f"size_at_most({min(len(model['piece']), LARGEST_SIZE)})")): False}


def ever(flag: str, side: Side, last: int, predicate: str) -> str:
    """flag(X) where predicate(X) holds at some moment."""
    return "\n".join(f"{flag}(X) :- {side.at(predicate, moment)}(X)." for moment in range(last + 1))


def _same_choices(sides: Sequence[Side], last: int) -> str:
    """Players choose alike on both sides, or an edition would differ from itself: their favourite, else the first."""
    if len(sides) < 2:
        return ""
    rules = ["{ favourite(Choice, Option) : on_offer(Choice, Option) } 1 :- on_offer(Choice, _)."]
    for option, chosen in ((s.at("option", m), s.at("chosen", m)) for s in sides for m in range(last)):
        rules += (
            f"on_offer(Choice, Option) :- {option}(Choice, Option).",
            f"fond_{option}(Choice) :- {option}(Choice, Option), favourite(Choice, Option).",
            f":- {chosen}(Choice, Option), fond_{option}(Choice), not favourite(Choice, Option).",
            f"late_{option}(Choice) :- {chosen}(Choice, Option), {option}(Choice, First), First < Option.",
            f":- late_{option}(Choice), not fond_{option}(Choice).",
        )
    return "\n".join(rules)
