"""Small questions that lead up to showing two orders of the leaving procedure alike.

Each asks whether something can happen that most likely cannot. Only what the solver learns from them matters, so a
wrong guess here costs time and nothing else. A moment is named by its suffix, such as `a0`.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from pyengine.analysis.world import unequal
from pyengine.solver.syntax import Signature
from pyengine.solver.terms import variables

CONTROL = (("winner", 2), ("given", 1), ("layered", 2), ("kept_back", 1), ("controller", 2))
_ONE_VALUE = ("default_controller", "held_by", "stuck_with", "timestamp", "receiver", "favours", "winner", "controller")
_CONDITIONS = (("listening", 2), ("if_checked", 2), ("if_about", 3), ("seen_life", 3), ("if_life", 3), ("if_fails", 2))
_SOONER_OR_LATER = (("finished", 2), ("changed_hands", 1), ("sets_off", 2), ("notices", 2), ("fires", 2))


def pairs(a: Sequence[str], b: Sequence[str]) -> list[tuple[str, str]]:
    """The moments that may well agree on control: neighbours on one side, and then the two ends."""
    return [*pairwise(a), *pairwise(b), (a[-1], b[-1])]


def stepping_stones(a: Sequence[str], b: Sequence[str], same_step: Iterable[tuple[str, str]]) -> dict[str, str]:
    """One-place predicates with their rules, in the order in which to try them.

    `a` and `b` are the moments of the two orders, and `same_step` pairs those that play the same step.
    """
    stones = ("\n".join(stone) for stone in _stones(a, b, same_step))
    return {f"hint{number}": rules.replace("hint(", f"hint{number}(") for number, rules in enumerate(stones)}


def _stones(a: Sequence[str], b: Sequence[str], same_step: Iterable[tuple[str, str]]) -> Iterator[Iterable[str]]:
    """Rules for `hint`, whose argument gives the order of the questions."""
    *neighbours, ends = pairs(a, b)
    yield from map(_two_values, (*a, *b))
    for one, other in neighbours:
        yield *_other_control(one, other), f"hint(at(9, T)) :- changed_hands__{other}(T)."
    yield from (_apart(_CONDITIONS, *pair) for pair in same_step)
    yield _ever_apart(("moves", 2), a, b)
    yield _apart((("zone", 2), ("effect", 2)), *ends)
    yield _other_control(*ends)
    yield _apart((("on_loan", 1), ("controller", 2)), *ends)
    yield from (_ever_apart(predicate, a, b) for predicate in _SOONER_OR_LATER)


def _two_values(moment: str) -> Iterator[str]:
    for turn, name in enumerate(_ONE_VALUE):
        yield f"hint(at({turn}, T)) :- {name}__{moment}(T, V), {name}__{moment}(T, W), V < W."


def _apart(predicates: Iterable[Signature], one: str, other: str) -> Iterator[str]:
    for turn, (name, arity) in enumerate(predicates):
        yield unequal(f"hint(at({turn}, V0))", f"{name}__{one}", f"{name}__{other}", arity)


def _other_control(one: str, other: str) -> Iterator[str]:
    """Of something that has not ceased to be. If the layer's input can differ, the rest is not tried."""
    yield f"hint(at(0, X)) :- other_layer_input__{one}_{other}(X)."
    for turn, (name, arity) in enumerate(CONTROL, 1):
        apart = f"apart_{one}_{other}({turn}, V0)"
        yield unequal(apart, f"{name}__{one}", f"{name}__{other}", arity)
        yield f"hint(at({turn}, V0)) :- {apart}, not zone__{one}(V0, ceased), not zone__{other}(V0, ceased)."


def _ever_apart(predicate: Signature, a: Sequence[str], b: Sequence[str]) -> Iterator[str]:
    name, places = predicate[0], ",".join(variables(predicate[1]))
    yield from (f"ever_{name}_{moment[0]}({places}) :- {name}__{moment}({places})." for moment in (*a, *b))
    yield unequal("hint(V0)", f"ever_{name}_a", f"ever_{name}_b", predicate[1])
