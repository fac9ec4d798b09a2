"""`pyengine find QUERY`"""

import argparse
from pathlib import Path

from pyengine.analysis.find import find
from pyengine.cli import options, searching
from pyengine.cli.output import DONE, FOUND, UNDECIDED, print_json
from pyengine.render.analysis import print_search


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="QUERY", help="a query file, or the name of a bundled one")
    options.add_edition(parser)
    options.add_readings(parser)
    searching.add_out(parser)
    searching.add_search(parser)


def execute(arguments: argparse.Namespace) -> int:
    language, scope = options.language_of(arguments), searching.scope_of(arguments)
    search = find(
        arguments.file, arguments.edition, readings=arguments.readings, scope=scope, time_limit=arguments.time_limit
    )
    if arguments.json:
        print_json(search.to_json())
    else:
        print_search(search, language)
    if search.scenario:
        searching.save(arguments.out, f"{Path(arguments.file).stem}-witness", search.scenario)
    return {"found": FOUND, "none_in_scope": DONE, "undecided": UNDECIDED}[search.verdict]
