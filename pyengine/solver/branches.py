"""The branches of a game: how they part at a choice, take a step, and meet again."""

from collections import defaultdict
from dataclasses import dataclass, replace
from fractions import Fraction
from math import prod

from pyengine.errors import EngineError
from pyengine.solver.course import Course
from pyengine.solver.stepper import Answer
from pyengine.solver.terms import State, Term, text

Path = tuple[tuple[Term, Term], ...]  # the options taken: (choice, option)

_FEW_BRANCHES = 4  # so many are told one by one, even if their choices have no bearing on each other


@dataclass(slots=True)
class Branch:
    state: State
    chosen: Path = ()  # for the step at hand
    path: Path = ()
    shares: tuple[Fraction, ...] = (Fraction(1),)  # of all play, that each beginning of the path stands for
    place: int = 0  # of the scenario's event that was played last
    lane: int | None = None  # which option it takes in every choice that is kept apart; None before the first
    apart: Path = ()  # those among `chosen`
    course: Course = Course()
    gaps: frozenset[str] = frozenset()
    before: "Step | None" = None
    reminders: str = ""  # facts that save a step work, and change nothing


@dataclass(frozen=True, slots=True)
class Step:
    """A step that was taken, with all that is needed to solve it again."""

    state: State
    chosen: Path
    place: int
    answer: Answer
    before: "Step | None"
    apart: Path = ()


def settled_by(thing: Term, apart: Path, answer: Answer) -> Path:
    """The choice among those kept apart, if any, that a change of this thing comes from."""
    return tuple(taken for taken in apart if (taken[0], thing) in answer["apart"])


def kept_apart(branch: Branch, options: list[tuple[Term, ...]], answer: Answer) -> dict[Term, list[Term]]:
    """The choices that nothing depends on, with their two options. While there are few branches, none is."""
    by_choice = defaultdict(list)
    for choice, option in sorted(options, key=str):
        by_choice[choice].append(option)
    if branch.lane is None and branch.shares[-1] * _FEW_BRANCHES >= prod(map(len, by_choice.values())):
        return {}
    apart = {choice for choice, _ in answer["apart"]}
    return {choice: two for choice, two in by_choice.items() if choice in apart and len(two) == 2}


def lanes(branch: Branch, apart: dict[Term, list[Term]]) -> list[Branch]:
    """One branch always takes the first option, and one the second. Between them they reach every possibility."""
    by_lane = {lane: tuple((choice, two[lane]) for choice, two in apart.items()) for lane in (0, 1)}
    return [
        replace(branch, state=dict(branch.state), chosen=branch.chosen + taken, lane=lane, apart=branch.apart + taken)
        for lane, taken in by_lane.items()
        if branch.lane in (None, lane)
    ]


def forks(branch: Branch, options: list[tuple[Term, ...]]) -> list[Branch]:
    """One clone for each option of the first open choice. A conflict comes last, as other choices may widen it."""
    first = min((choice for choice, _ in options), key=lambda c: (text(c).startswith("which_fate"), text(c)))
    taken = sorted(((choice, option) for choice, option in options if choice == first), key=str)
    if len(taken) == 1:
        return [replace(branch, chosen=(*branch.chosen, *taken))]
    branch = replace(branch, shares=(*branch.shares, branch.shares[-1] / len(taken)), course=branch.course.chosen())
    return [
        replace(branch, state=dict(branch.state), chosen=(*branch.chosen, one), path=(*branch.path, one))
        for one in taken
    ]


def apply(branch: Branch, updates: list[tuple[Term, ...]]) -> None:
    values = {update[0]: update[1] for update in updates}
    if len(values) != len(updates):
        torn = next(thing for thing, value in updates if values[thing] != value)
        raise EngineError(f"the rules give {text(torn)} two values at once")
    for thing, value in values.items():
        if value == "none":
            branch.state.pop(thing, None)
        else:
            branch.state[thing] = value
    branch.chosen = branch.apart = ()
    branch.course = branch.course.after(values, branch.state)


def merged(branches: list[Branch]) -> list[Branch]:
    """Branches that have come to the same state go on as one."""
    alike = defaultdict(list)
    for branch in branches:
        alike[frozenset(branch.state.items()), branch.chosen, branch.place, branch.lane].append(branch)
    return [_joined(group) if len(group) > 1 else group[0] for group in alike.values()]


def _joined(group: list[Branch]) -> Branch:
    """If they are all that came of some choice, that choice no longer matters. Otherwise the first stands for them."""
    kept = group[0]
    common = next(
        (i for i, taken in enumerate(zip(*(b.path for b in group), strict=False)) if len(set(taken)) > 1), None
    )
    depth = min(len(branch.path) for branch in group) if common is None else common
    share = sum(branch.shares[-1] for branch in group)
    if share == kept.shares[depth]:
        kept.path, kept.shares = kept.path[:depth], kept.shares[: depth + 1]
    else:
        kept.shares = (*kept.shares[:-1], Fraction(share))
    kept.gaps = kept.gaps.union(*(branch.gaps for branch in group))
    return kept
