"""`pyengine survey FILE FILE...`"""

import argparse

from pyengine.cli import options, searching
from pyengine.cli.output import DONE, FOUND
from pyengine.render.survey import survey_lines
from pyengine.surveying.survey import survey


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "editions", nargs="+", metavar="FILE", help="a rule text or an edition; each is held against the first"
    )
    parser.add_argument("--no-search", action="store_true", help="search for no board and no fault, which is quick")
    options.add(parser, "--html")
    searching.add_search(parser)


def execute(arguments: argparse.Namespace) -> int:
    language, scope = options.language_of(arguments), searching.scope_of(arguments)
    found = survey(*arguments.editions, search=not arguments.no_search, scope=scope, time_limit=arguments.time_limit)
    options.show(arguments, found, survey_lines(found, language))
    options.write_html(arguments, found)
    return FOUND if any(row.differs for row in found.clauses) or any(text.findings for text in found.texts) else DONE
