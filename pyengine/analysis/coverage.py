"""What a user's rules may read, if a proof is to cover them.

A proof sees one step of one event. It has two labels and a few heights, and it numbers things in its own way. That is
enough for the bundled rules, which only ever compare such values. A rule that looks at one more closely, or at the
list of events, could act on some real board as it does on none of the proof's.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any

from pyengine.analysis.open_keys import opaque_facts
from pyengine.analysis.reports import Reason
from pyengine.solver.justify_rules import Aggregate, Condition, Formula, Holds, Relation, Variable, inferences
from pyengine.solver.own_rules import as_written
from pyengine.solver.rules import downstream, inputs
from pyengine.solver.session import OutOfTime
from pyengine.solver.syntax import Rule
from pyengine.solver.terms import as_atom, parse
from pyengine.solver.unroll import GENERATED

_OPAQUE, _ANY = "*", "_"
_BEYOND_ONE_STEP = {"event", "event_after", "joined", "watched", "on_show", "answer", "next", "chosen", "start"}
_BEYOND_ONE_STEP |= {"happened", "ever_cited", "written", "slot"}
_BEYOND_ONE_STEP |= {"describes", "with_next"}
_WORDS = {("type", 2), ("keyword", 2), ("enchants", 2), ("about_type", 2)}
_COUNTERS = "cursor(*) inner(*) first_event(_,*) height(_,*) stamp(_,*) leaving_from(*) counted(_,_,*)"


class Uncovered(OutOfTime):
    """No proof can be had, however long it is given."""

    def __init__(self, reason: Reason) -> None:
        self.reason = reason


def require_covered(rules: Sequence[Rule], own: Sequence[Rule]) -> None:
    if own and (reason := _uncovered(tuple(rules), tuple(own))):
        raise Uncovered(reason)


@lru_cache(maxsize=32)
def _uncovered(rules: tuple[Rule, ...], own: tuple[Rule, ...]) -> Reason | None:
    opaque = _opaque_atoms(rules)
    tables = {head for rule in own for head in rule.heads}
    tables -= downstream(own, {need for rule in own for need in rule.needs} - tables)
    tables -= {head for rule in set(rules) - set(own) for head in rule.heads}
    for rule in own:
        for inference in inferences(rule):
            atoms = [one for one in _flat(inference.body) if isinstance(one, Holds)]
            uses = Counter(_variables(inference.body))
            handed_on = _variables(inference.head)
            listed = {v for one in atoms if _signature(one.atom) in tables and not one.negated for v in _variables(one)}
            for atom in (one.atom for one in atoms):
                seen = [term for pattern in opaque.get(_signature(atom), ()) for term in _opaque_terms(pattern, atom)]
                if _signature(atom) in _WORDS and isinstance(atom[-1], Variable) and atom[-1] not in listed:
                    seen.append(_OPAQUE if atom[-1] in handed_on else atom[-1])
                if atom[0] in _BEYOND_ONE_STEP or any(not isinstance(t, Variable) or uses[t] > 1 for t in seen):
                    return Reason("reads", as_written(_signature(atom)), rule.path, rule.line)
            if _has_number(inference.head) or _calculates(inference.body):
                return Reason("numbers", "", rule.path, rule.line)
    return None


def constants(own: Iterable[Rule]) -> set[str]:
    """The words in these rules that could be types or keywords."""
    found = [one for rule in own for one in inferences(rule)]
    atoms = [one.atom for inference in found for one in _flat(inference.body) if isinstance(one, Holds)]
    types = [atom[2] for atom in atoms if _signature(atom) in _WORDS]
    if any(isinstance(one, Variable) for one in types):
        types += (part for one in found for part in _parts((*one.head, *one.body)))
    return {one for one in types if isinstance(one, str) and one[:1].islower()}


def _signature(atom: Any) -> tuple[str, int]:
    return atom[0], len(atom) - 1


def _flat(body: Iterable[Condition]) -> Iterator[Condition]:
    for condition in body:
        yield condition
        if isinstance(condition, Aggregate):
            yield from (one for _, inner in condition.elements for one in _flat(inner))


def _parts(term: Any) -> Iterator[Any]:
    """Every variable, constant and number in a term or a condition."""
    match term:
        case Holds(atom):
            yield from _parts(atom)
        case Relation(left, _, right):
            yield from _parts(("", left, right))
        case Aggregate(_, elements, bounds):
            inside = (part for counted, body in elements for part in (*counted, *body))
            yield from _parts(("", *inside, *(bound for _, bound in bounds)))
        case Formula(_, operands):
            yield from _parts(("", *operands))
        case tuple():
            yield from (part for one in term[isinstance(term[0], str) :] for part in _parts(one)) if term else ()
        case _:
            yield term


def _variables(term: Any) -> list[Variable]:
    return [part for part in _parts(term) if isinstance(part, Variable) and part.name != _ANY]


def _has_number(term: Any) -> bool:
    return any(isinstance(part, int) for part in _parts(term))


def _calculates(body: Sequence[Condition]) -> bool:
    """Counting things, and holding the count against a number, is no calculation: the scope bounds both."""
    counting = [one for one in _flat(body) if isinstance(one, Aggregate)]
    counts = {bound for one in counting for _, bound in one.bounds if isinstance(bound, Variable)}
    for one in _flat(body):
        if isinstance(one, Aggregate):
            if one.function.startswith("sum"):
                return True
        elif isinstance(one, Holds):
            if _has_number(one) or counts.intersection(_variables(one)):
                return True
        elif isinstance(one.right, Formula) or (_has_number(one) and not counts.intersection(_variables(one))):
            return True
    return False


def _opaque_terms(pattern: Any, term: Any) -> list[Any]:
    """The parts of a term that could hold an opaque value of an atom like this one."""
    bound = _match(pattern, term) or []
    return [part for part, value in bound if _OPAQUE in _parts(value)]


def _match(pattern: Any, term: Any) -> list[tuple[Any, Any]] | None:
    """What each part of the term stands against, or None if the two cannot be the same."""
    if pattern in (_OPAQUE, _ANY) or isinstance(term, Variable):
        return [(term, pattern)]
    if isinstance(pattern, tuple) and isinstance(term, tuple) and _signature(pattern) == _signature(term):
        parts = [_match(*pair) for pair in zip(pattern[1:], term[1:], strict=True)]
        return None if None in parts else [pair for part in parts for pair in part or ()]
    return [] if pattern == term else None


def _filled(term: Any, values: dict[Any, Any]) -> Any:
    if isinstance(term, tuple):
        return term[0], *(_filled(part, values) for part in term[1:])
    return values.get(term, _ANY) if isinstance(term, Variable) else term


@cache
def _given() -> list[Any]:
    return [as_atom(parse(atom)) for atom in (*_COUNTERS.split(), *opaque_facts())]


def _opaque_atoms(rules: Sequence[Rule]) -> dict[tuple[str, int], set[Any]]:
    """Patterns of the atoms that can hold an opaque value, with _OPAQUE where it stands."""
    reached = downstream(rules, (*inputs("board"), *inputs("state")))
    readers = defaultdict(list)
    for rule in (rule for rule in rules if rule.heads & reached and rule.path != GENERATED):
        for need in rule.needs:
            readers[need].append(rule)
    found: dict[tuple[str, int], set[Any]] = {}
    news = list(_given())
    while news:
        pattern = news.pop()
        if pattern in found.setdefault(_signature(pattern), set()):
            continue
        found[_signature(pattern)].add(pattern)
        news += (head for rule in readers[_signature(pattern)] for head in _handed_on(pattern, rule))
    return found


@lru_cache(maxsize=1 << 13)
def _handed_on(pattern: Any, rule: Rule) -> list[Any]:
    """The patterns of what the rule concludes from an atom like this one, where they hold an opaque value."""
    heads = (
        _filled(inference.head, _spread(dict(pairs), body))
        for inference in inferences(rule)
        for body in [list(_flat(inference.body))]
        for one in body
        if isinstance(one, Holds) and not one.negated and (pairs := _match(pattern, one.atom))
    )
    return [head for head in heads if _OPAQUE in _parts(head)]


def _spread(values: dict[Any, Any], body: Sequence[Condition]) -> dict[Any, Any]:
    """What is worked out from an opaque value is opaque too. A count of such values is a plain number."""
    for one in (*body, *body):
        if isinstance(one, Relation) and one.operator == "=":
            sources = results = _variables(one)
        elif isinstance(one, Aggregate) and one.function != "count":
            sources = [variable for counted, _ in one.elements for variable in _variables(("", *counted))]
            results = _variables(("", *(bound for _, bound in one.bounds)))
        else:
            continue
        if any(_OPAQUE in _parts(values.get(variable)) for variable in sources):
            values = dict.fromkeys(results, _OPAQUE) | values
    return values
