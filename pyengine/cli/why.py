"""pyengine why"""

import argparse

from pyengine.cli import options
from pyengine.cli.output import DONE, print_json
from pyengine.cli.watching import add_time_limit
from pyengine.errors import InputError
from pyengine.explain.subject import NoSuchValue, known_name, names_in, unknown_name
from pyengine.explain.why import why
from pyengine.playing import load
from pyengine.printable import printable
from pyengine.render.explanation import lines
from pyengine.solver.facts import encode


def configure(parser: argparse.ArgumentParser) -> None:
    options.add(parser, "file")
    parser.add_argument(
        "name", metavar="NAME", help="an object, effect, trigger, player or question, or a key such as priority"
    )
    parser.add_argument("--not", dest="instead", metavar="VALUE", help="say what prevented this result")
    options.add(parser, "--edition", "--reading", "--lang", "--text")
    parser.add_argument("--source", action="store_true", help="name the file and line of each link's ASP rule")
    parser.add_argument("--full", action="store_true", help="tell the minor conditions too, and cut less")
    add_time_limit(parser)


def execute(arguments: argparse.Namespace) -> int:
    lang, quotes = options.language_of(arguments).code, options.quotes_of(arguments)
    boards = [encode(scenario) for scenario in load(arguments.file)]
    having = [board.scenario for board in boards if known_name(arguments.name, board)]
    if not having:
        raise unknown_name(arguments.name, [name for board in boards for name in names_in(board)])
    asked = {key: getattr(arguments, key) for key in ("instead", "edition", "readings", "full")}
    refusals: list[InputError] = []
    for number, scenario in enumerate(having):
        try:
            explanation = why(scenario, arguments.name, lang=lang, text=quotes, **asked)
        except NoSuchValue as refusal:  # it may name a player of another scenario
            refusals.append(refusal)
            continue
        if arguments.json:
            print_json(explanation.to_json())
            continue
        if len(boards) > 1:
            title = scenario.title or f"{scenario.file}:{scenario.line}"
            print(*([""] if number > len(refusals) else []), f"# {printable(title)}", sep="\n")
        print(*lines(explanation, arguments.source), sep="\n")
    if len(refusals) == len(having):
        raise refusals[0]
    return DONE
