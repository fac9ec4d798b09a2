"""The rule that makes an atom hold, and when it last held."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from pyengine.editions.catalogue import catalogue
from pyengine.editions.edition import Edition
from pyengine.editions.gaps import borrowed
from pyengine.explain.model import Bindings, filled, match
from pyengine.explain.trace import Moment
from pyengine.solver.justify_rules import Aggregate, Holds, Inference
from pyengine.solver.terms import Atom, Term

_WAYS_COMPARED = 8


@dataclass(frozen=True)
class Support:
    source: str
    conditions: tuple[Holds, ...]
    counted: tuple[Holds, ...]  # what its aggregates found


def support(moment: Moment, atom: Atom) -> Support | None:
    """None for what the board, the state or the edition supplies. A stated sentence goes before a borrowed one."""
    assumed = borrowed(moment.trace.edition)
    ways = (
        _support(moment, inference, way)
        for inference, bindings in moment.trace.rules_for(atom)
        for way in moment.model.solutions(inference.body, bindings)
    )
    found = (one for one in ways if Holds(atom) not in one.conditions)
    first = next(found, None)
    for one in (first, *islice(found, _WAYS_COMPARED if assumed else 0)):
        if one and not any(part in assumed for condition in one.conditions for part in condition.atom[1:]):
            return one
    return first


def _support(moment: Moment, inference: Inference, way: Bindings) -> Support:
    counted = (
        Holds(filled(condition.atom, inner))
        for aggregate in inference.body
        if isinstance(aggregate, Aggregate)
        for _, body in aggregate.elements
        for inner in moment.model.solutions(body, way)
        for condition in body
        if isinstance(condition, Holds) and not condition.negated
    )
    plain = (Holds(filled(one.atom, way), one.negated) for one in inference.body if isinstance(one, Holds))
    return Support(inference.source, tuple(plain), tuple(counted))


def defining_rule(moment: Moment, atom: Atom, provision: str) -> str | None:
    """Where the provision is written: the last of the rules that hand it up as a cause."""
    source, seen = None, {atom}
    while (found := support(moment, atom)) and found.conditions:
        source = found.source
        onward = [one for one, negated in found.conditions if not negated and provision in one[1:] and one not in seen]
        if not onward or ("provision", provision) in onward:
            break
        atom = onward[0]
        seen.add(atom)
    return source


def provision_in(atom: Atom, edition: Edition) -> str | None:
    """The cause that an atom carries as its last argument."""
    last = atom[-1] if len(atom) > 1 else None
    return last if isinstance(last, str) and last in provision_names(edition) else None


def provision_names(edition: Edition) -> list[str]:
    return [*catalogue(), *(provision.name for provision in edition.own)]


def last_held(moment: Moment, pattern: Atom) -> tuple[Moment, Atom] | None:
    """The step in which the last atom like this was gone, and that atom."""
    for later in moment.history():
        if later.before and (found := later.before.model.find(pattern)):
            return later, found[0]
    return None


def changes_to(moment: Moment, thing: Term) -> Iterator[tuple[Moment, Atom]]:
    """The `change` and `noticed` atoms about a thing, the latest first. The thing may hold ANY."""
    for earlier in moment.history():
        for name in ("change", "noticed"):
            for report in sorted(earlier.step.answer[name], key=str, reverse=True):
                if match(thing, report[0], {}) is not None:
                    yield earlier, (name, *report)
