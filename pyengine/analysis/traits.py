"""Invariants that hold only on a query's boards, found by guessing many and dropping each that a step can break.

A trait is something that the state says of a thing which the query names, such as "X attacks P". The guesses are that
each trait always holds, and that it never does.
"""

from collections.abc import Iterator, Mapping

from pyengine.analysis.world import generated
from pyengine.solver.rules import played_inputs
from pyengine.solver.session import Deadline, Session
from pyengine.solver.syntax import Rule, Signature
from pyengine.solver.terms import text
from pyengine.solver.unroll import CHOSEN

TRAIT: Signature = ("trait", 1)
_RENUMBERED = ("cursor", "inner", "height", "stamp")  # a proof may number these afresh at each step
Traits = dict[str, bool]


def trait_rules() -> tuple[Rule, ...]:
    return generated("\n".join(rule for signature in played_inputs("state") if signature != CHOSEN for rule in _of(*signature)))


def _of(name: str, arity: int) -> Iterator[str]:
    if name in _RENUMBERED:
        return
    yield f"trait(some({name})) :- {name}({', '.join('_' * arity)})."
    if arity == 1:
        yield f"trait({name}(N)) :- bound(N, X), {name}(X)."
    if arity == 2:
        yield f"trait({name}(N, is(V))) :- bound(N, X), {name}(X, V)."
        yield f"trait({name}(N, M)) :- bound(N, X), {name}(X, V), bound(M, V)."
        yield f"trait({name}(N, unnamed)) :- bound(N, X), {name}(X, V), not bound(_, V)."


def lasting_traits(start: Session, step: Session, given: Mapping[str, bool], on: Mapping[str, bool], deadline: Deadline) -> Traits:
    """Assumptions on the first moment of `step`, which hold throughout every play of a board with `on`.

    `start` has the first moment of every board. `step` has two moments, and `given` is known of its first.
    """
    traits = [atom.removeprefix("trait__a0") for atom in step.atoms("trait__a0", 1)]
    guesses = {(trait, truth) for trait in traits for truth in (True, False)}
    for session, moment in ((start, "trait__a0"), (step, "trait__a1")):
        session.add(f"#show {moment}/1.")
        before = None
        while before != guesses:
            before = set(guesses)
            for trait, truth in sorted(guesses):
                known = {**given, **_assumed(guesses)} if session is step else {}
                if (trait, truth) in guesses and (
                    model := session.solve({**known, **on, f"{moment}{trait}": not truth}, deadline)
                ):
                    seen = {f"({text(term)})" for (term,) in model[moment]}
                    guesses = {guess for guess in guesses if guess[1] == (guess[0] in seen)}
    return _assumed(guesses)


def _assumed(guesses: set[tuple[str, bool]]) -> Traits:
    return {f"trait__a0{trait}": truth for trait, truth in guesses}
