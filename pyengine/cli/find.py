"""`pyengine find QUERY`"""

import argparse
from pathlib import Path

from pyengine.analysis.find import find
from pyengine.cli import options, searching
from pyengine.cli.output import DONE, FOUND, UNDECIDED
from pyengine.render.analysis import search_lines


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="QUERY", help="a query file, or the name of a bundled one")
    options.add(parser, "--edition", "--reading", "--out")
    searching.add_search(parser)


def execute(arguments: argparse.Namespace) -> int:
    language, scope = options.language_of(arguments), searching.scope_of(arguments)
    search = find(
        arguments.file, arguments.edition, readings=arguments.readings, scope=scope, time_limit=arguments.time_limit
    )
    options.show(arguments, search, search_lines(search, language))
    if search.scenario:
        searching.save(arguments.out, f"{Path(arguments.file).stem}-witness", search.scenario)
    return {"found": FOUND, "none_in_scope": DONE, "undecided": UNDECIDED}[search.verdict]
