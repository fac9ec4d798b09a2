"""A rule as a Python function: from an answer set to the atoms that the rule derives in it.

An answer set is a list with a set of argument tuples for each predicate, at the place that `places` gives it.
"""

from itertools import count
from math import inf

from pyengine.solver.justify_rules import ANY, RANGE, Aggregate, Formula, Holds, Relation, Variable, inferences

_FOLDS = {
    "count": "len({})",
    "sum": "sum(row[0] for row in {})",
    "min": "min((row[0] for row in {}), default=inf)",
    "max": "max((row[0] for row in {}), default=-inf)",
}


class NotCompiled(Exception):
    """The rule is beyond this translation, as when a variable is only bound through arithmetic."""


def compiled(rule, places):
    writer = _Writer(places)
    sets = " | ".join(writer.rows(one.head[1:], one.body, set()) for one in inferences(rule))
    return eval(f"lambda model: {sets}", {"inf": inf})


def _variables(term):
    if isinstance(term, Variable):
        return set() if term == ANY else {term}
    parts = term.operands if isinstance(term, Formula) else term if isinstance(term, tuple) else ()
    return set().union(*map(_variables, parts))


def _has_any(term):
    return term == ANY or (isinstance(term, tuple) and any(map(_has_any, term)))


def _value(term):
    if isinstance(term, Variable):
        return f"v{term.name}"
    if isinstance(term, Formula):
        return f"({term.form.replace('|{}|', 'abs({})').format(*map(_value, term.operands))})"
    return f"({''.join(f'{_value(part)},' for part in term)})" if isinstance(term, tuple) else repr(term)


def _urgency(condition, bound):
    """Tests come as early as they can, then atoms in the order written, then aggregates. None if it must wait."""
    if isinstance(condition, Aggregate):
        return 2
    if isinstance(condition, Holds):
        return 0 if _variables(condition.atom) <= bound else None if condition.negated else 1
    assigns = condition.operator == "=" and not condition.negated
    return 0 if _variables(condition.right if assigns else condition) <= bound else None


class _Writer:
    def __init__(self, places):
        self.places, self.names = places, map("row{}".format, count())

    def rows(self, terms, body, bound):
        """A set comprehension."""
        bound, body, clauses = set(bound), list(body), []
        while body:
            ready = [(rank, n) for n, one in enumerate(body) if (rank := _urgency(one, bound)) is not None]
            if not ready:
                raise NotCompiled
            clauses += self.clauses(body.pop(min(ready)[1]), bound)
        if not _variables(terms) <= bound:
            raise NotCompiled
        return f"{{{_value(terms)} for _ in (0,) {' '.join(clauses)}}}"

    def clauses(self, condition, bound):
        sign = "if not" if condition.negated else "if"
        if isinstance(condition, Relation):
            yield from self.compared(sign, condition.left, condition.operator, condition.right, bound)
        elif isinstance(condition, Aggregate):
            rows = " | ".join(self.rows(terms, body, bound) for terms, body in condition.elements)
            result = Formula(_FOLDS[condition.function].format(rows).replace("{", "{{").replace("}", "}}"), ())
            ((operator, term),) = condition.bounds
            left, right = (term, result) if operator == "=" else (result, term)
            yield from self.compared(sign, left, operator, right, bound)
        else:
            name, *arguments = condition.atom
            table = f"model[{self.places[name, len(arguments)]}]"
            if _variables(condition.atom) <= bound and not _has_any(condition.atom):
                yield f"{sign} {_value(tuple(arguments))} in {table}"
                return
            row, scope = next(self.names), set(bound) if condition.negated else bound
            tests = [test for n, term in enumerate(arguments) for test in self.matched(f"{row}[{n}]", term, scope)]
            loop = " ".join((f"for {row} in {table}", *tests))
            yield f"if not ({table} and [0 {loop}])" if condition.negated else loop

    def compared(self, sign, left, operator, right, bound):
        if isinstance(right, Formula) and right.form == RANGE:
            row = next(self.names)
            yield f"for {row} in range({_value(right.operands[0])}, {_value(right.operands[1])} + 1)"
            yield from self.matched(row, left, bound)
        elif _variables(left) <= bound:
            yield f"{sign} {_value(left)} {'==' if operator == '=' else operator} {_value(right)}"
        else:
            yield from self.matched(_value(right), left, bound)

    def matched(self, found, term, bound):
        if term == ANY:
            return
        if _variables(term) <= bound and not _has_any(term):
            yield f"if {found} == {_value(term)}"
        elif isinstance(term, Variable):
            bound.add(term)
            yield f"for {_value(term)} in ({found},)"
        else:
            yield f"if type({found}) is tuple and len({found}) == {len(term)}"
            for place, part in enumerate(term):
                yield from self.matched(f"{found}[{place}]", part, bound)
