"""Rules as plain data, so that their conditions can be checked one by one against an answer set."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import count
from typing import Any, NamedTuple, TypeAlias

import clingo
import clingo.ast
from clingo.ast import AST, ASTType, Sign

from pyengine.solver.syntax import Rule
from pyengine.solver.terms import Atom, Term, as_atom, parse, text

_COMPARISONS = (">", "<", "<=", ">=", "!=", "=")  # in the order of clingo's enumerations
_MIRRORED = {">": "<", "<": ">", "<=": ">=", ">=": "<=", "!=": "!=", "=": "="}
_BINARY = ("^", "?", "&", "+", "-", "*", "/", "\\", "**")
_UNARY = ("-({})", "~({})", "|{}|")
_FUNCTIONS = ("count", "sum", "sum+", "min", "max")
RANGE = "({})..({})"


@dataclass(frozen=True, slots=True)
class Variable:
    name: str


ANY = Variable("_")


@dataclass(frozen=True, slots=True)
class Formula:
    """Arithmetic or a range. It only stands in a comparison, never in an atom."""

    form: str
    operands: tuple[Any, ...]


class Holds(NamedTuple):
    atom: Atom
    negated: bool = False


class Relation(NamedTuple):
    left: Any
    operator: str
    right: Any
    negated: bool = False


class Aggregate(NamedTuple):
    function: str
    elements: tuple[tuple[tuple[Any, ...], tuple["Condition", ...]], ...]  # what is counted, and when
    bounds: tuple[tuple[str, Any], ...]  # the result comes before the operator
    negated: bool = False


Condition: TypeAlias = Holds | Relation | Aggregate


@dataclass(frozen=True)
class Inference:
    """One rule without pools: its head holds when all its conditions do."""

    head: Atom
    body: tuple[Condition, ...]
    source: str  # file:line


@lru_cache(maxsize=2048)
def inferences(rule: Rule) -> tuple[Inference, ...]:
    return tuple(_Reader().inference(one, f"{rule.path}:{rule.line}") for one in _statements(rule.written()))


@lru_cache(maxsize=1024)
def conditions(written: str) -> tuple[Condition, ...]:
    """A rule body without pools. Each `_` in it stays ANY."""
    (statement,) = _statements(f"head :- {written}.")
    return _Reader(name_every_term=False).inference(statement, "").body


@lru_cache(maxsize=1 << 12)
def ordered(term: Term) -> clingo.Symbol:
    """A key that sorts terms as the solver does."""
    return clingo.parse_term(text(term))


def calculated(form: str, operands: Sequence[Term]) -> Term | None:
    if "\\" in form and operands[1] == 0:  # clingo would end the process
        return None
    try:
        return parse(str(clingo.parse_term(form.format(*map(text, operands)), logger=lambda *_: None)))
    except RuntimeError:
        return None


def _statements(written: str) -> list[AST]:
    found: list[AST] = []
    clingo.ast.parse_string(written, found.append)
    return [one for statement in found if statement.ast_type == ASTType.Rule for one in statement.unpool()]


class _Reader:
    def __init__(self, name_every_term: bool = True) -> None:
        self.name_every_term = name_every_term
        self.fresh = (Variable(f"_{number}") for number in count())

    def inference(self, statement: AST, source: str) -> Inference:
        body = list(self.body(statement.body))
        head = as_atom(self.term(statement.head.atom.symbol, body))
        return Inference(head, tuple(body), source)

    def body(self, literals: Iterable[AST]) -> Iterator[Condition]:
        for literal in literals:
            formulas: list[Condition] = []
            yield from self.literal(literal, formulas)
            yield from formulas

    def literal(self, literal: AST, formulas: list[Condition]) -> list[Condition]:
        if literal.ast_type == ASTType.ConditionalLiteral:  # it holds if there is no counterexample
            wanted, *rest = self.body([literal.literal])
            counterexample = (*self.body(literal.condition), wanted._replace(negated=not wanted.negated), *rest)
            return [Aggregate("count", (((), counterexample),), (("=", 0),))]
        atom, negated = literal.atom, literal.sign == Sign.Negation
        kind = atom.ast_type
        if kind == ASTType.SymbolicAtom:
            return [Holds(as_atom(self.term(atom.symbol, formulas, self.name_every_term and not negated)), negated)]
        if kind == ASTType.Comparison:
            terms = [self.term(term, formulas) for term in (atom.term, *(guard.term for guard in atom.guards))]
            return [
                Relation(terms[place], _COMPARISONS[guard.comparison], terms[place + 1], negated)
                for place, guard in enumerate(atom.guards)
            ]
        if kind == ASTType.BooleanConstant:
            return [Relation(1, "=", int(bool(atom.value)), negated)]
        return [self.aggregate(atom, negated, formulas)]

    def aggregate(self, atom: AST, negated: bool, formulas: list[Condition]) -> Aggregate:
        bounds = []
        if guard := atom.left_guard:
            bounds.append((_MIRRORED[_COMPARISONS[guard.comparison]], self.term(guard.term, formulas)))
        if guard := atom.right_guard:
            bounds.append((_COMPARISONS[guard.comparison], self.term(guard.term, formulas)))
        of_atoms = atom.ast_type == ASTType.Aggregate
        elements = []
        for element in atom.elements:
            body = list(self.body([element.literal, *element.condition] if of_atoms else element.condition))
            counted = (body[0][0],) if of_atoms else tuple(self.term(term, body) for term in element.terms)
            elements.append((counted, tuple(body)))
        return Aggregate("count" if of_atoms else _FUNCTIONS[atom.function], tuple(elements), tuple(bounds), negated)

    def term(self, term: AST, formulas: list[Condition], name_any: bool = False) -> Any:
        """A formula is replaced by a variable, and the equation for that is added to `formulas`."""
        kind = term.ast_type
        if kind == ASTType.Variable:
            return Variable(term.name) if term.name != "_" else next(self.fresh) if name_any else ANY
        if kind == ASTType.SymbolicTerm:
            return parse(str(term.symbol))
        if kind == ASTType.Function:
            arguments = [self.term(argument, formulas, name_any) for argument in term.arguments]
            return (term.name, *arguments) if arguments else term.name
        if kind == ASTType.UnaryOperation:
            form, operands = _UNARY[term.operator_type], [term.argument]
        else:
            form = RANGE if kind == ASTType.Interval else f"({{}}){_BINARY[term.operator_type]}({{}})"
            operands = [term.left, term.right]
        result = next(self.fresh)
        formulas.append(Relation(result, "=", Formula(form, tuple(self.term(one, formulas) for one in operands))))
        return result
