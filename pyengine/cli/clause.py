"""pyengine clause"""

import argparse

from pyengine.cli import options
from pyengine.cli.output import DONE, print_json
from pyengine.editions.clauses import find_clause
from pyengine.lookup.editions import find_edition
from pyengine.render.clause import clause_data, clause_lines, index_lines
from pyengine.render.terminal import print_lines


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("clause", nargs="?", metavar="CLAUSE", help="such as 800.4c or orphan; without it, list them")
    options.add(parser, "--edition", "--lang", "--text")


def execute(arguments: argparse.Namespace) -> int:
    language, quotes = options.language_of(arguments), options.quotes_of(arguments)
    edition = find_edition("current" if arguments.edition is None else arguments.edition)
    every = arguments.clause in (None, edition.number)
    clauses = list(edition.clauses) if every else [find_clause(arguments.clause, edition)]
    if arguments.json:
        for clause in clauses:
            print_json(clause_data(clause, edition, language, quotes))
    else:
        print_lines(index_lines(edition, language) if every else clause_lines(clauses[0], edition, language, quotes))
    return DONE
