import clingo.ast
import pytest

from pyengine.editions.edition import Source
from pyengine.paths import RULES
from pyengine.solver.syntax import parse_source
from pyengine.solver.terms import parse, text

TRICKY = (
    'a(X;1,"),.%") :- b(f(X)), f(X) = Y, not c, 1 < #count { g(Z), h : d(Z), not e }, i(Y) : j(Y); k. m(1..2). % l.'
)


class Atoms(clingo.ast.Transformer):
    def __init__(self):
        self.names = set()

    def visit_SymbolicAtom(self, atom):
        symbol = atom.symbol
        terms = symbol.arguments if symbol.ast_type == clingo.ast.ASTType.Pool else [symbol]
        self.names |= {(term.name, len(term.arguments)) for term in terms}
        return atom


@pytest.mark.parametrize("path", [None, *sorted(RULES.rglob("*.lp"))], ids=lambda path: path and path.stem)
def test_the_splitter_finds_the_atoms_that_clingo_does(path):
    source = path.read_text("utf-8") if path else TRICKY
    expected = []

    def note(statement):
        if statement.ast_type in (clingo.ast.ASTType.Rule, clingo.ast.ASTType.Minimize):
            atoms = Atoms()
            atoms(statement)
            expected.append(atoms.names)

    clingo.ast.parse_string(source, note)
    rules = parse_source(Source("", source)).rules
    assert [{(i.name, len(arguments)) for i in rule.literals for arguments in i.pool} for rule in rules] == expected


def test_a_term_survives_printing():
    term = ("next", ("height", ("firing", 7, 1)), -2, "none")
    assert parse(text(term)) == term
