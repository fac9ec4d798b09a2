"""Invariants that hold only on a query's boards, found by guessing many and dropping each that a step can break.

A trait is something that the state says of a thing which the query names, such as "X attacks P". The guesses are that
each trait always holds, and that it never does.
"""

from collections.abc import Iterator, Mapping

from pyengine.analysis.world import generated
from pyengine.errors import EngineError
from pyengine.solver.rules import inputs
from pyengine.solver.session import Deadline, Session
from pyengine.solver.syntax import Rule, Signature
from pyengine.solver.unroll import CHOSEN

TRAIT: Signature = ("trait", 1)
_RENUMBERED = ("cursor", "inner", "height", "stamp")  # a proof may number these afresh at each step
_SURE = "trait__a0(some(turn))"
Traits = dict[str, bool]


def trait_rules() -> tuple[Rule, ...]:
    return generated(
        "\n".join(rule for signature in inputs("state") if signature != CHOSEN for rule in _of(*signature))
    )


def _of(name: str, arity: int) -> Iterator[str]:
    if name in _RENUMBERED:
        return
    yield f"trait(some({name})) :- {name}({', '.join('_' * arity)})."
    if arity == 1:
        yield f"trait({name}(N)) :- bound(N, X), {name}(X)."
    if arity >= 2:
        atom = f"{name}(X, {'_, ' * (arity - 2)}V)"
        yield f"trait({name}(N, is(V))) :- bound(N, X), {atom}."
        yield f"trait({name}(N, M)) :- bound(N, X), {atom}, bound(M, V)."
        yield f"trait({name}(N, unnamed)) :- bound(N, X), {atom}, not bound(_, V)."


def showing(moment: int) -> str:
    return f"#show trait__a0(Trait) : trait__a{moment}(Trait)."


def narrowing_guesses(
    start: Session, step: Session, given: Mapping[str, bool], on: Mapping[str, bool], deadline: Deadline
) -> Iterator[Traits]:
    """Ever fewer assumptions on the first moment of `step`. The last hold throughout every play of a board with `on`.

    `start` has the first moment of every board. `step` has two moments, and `given` is known of its first. Each ends
    with `showing` its last.
    """
    traits, before = list(step.atoms("trait__a0", 1)), None
    some, every = (start.consequences(kind, on, deadline) or set() for kind in ("brave", "cautious"))
    if some and _SURE not in every:
        raise EngineError("the solver reported no trait of a board that has some")
    while before != (guesses := {trait: trait in every for trait in traits if trait in every or trait not in some}):
        yield (before := guesses)
        for kind, update in (("brave", some.update), ("cautious", every.intersection_update)):
            if (after := step.consequences(kind, {**given, **on, **guesses}, deadline)) is not None:
                update(after)
