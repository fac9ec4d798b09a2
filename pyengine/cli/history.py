"""`pyengine history [FILE]`"""

import argparse
import sys

from pyengine.analysis.history import history, revisions
from pyengine.cli import options, searching
from pyengine.cli.output import DONE, UNDECIDED, print_json
from pyengine.render.analysis import print_revision, print_scenario_history


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="a scenario file, or the name of a bundled example")
    searching.add_out(parser)
    options.add_html(parser)
    searching.add_search(parser)


def execute(arguments: argparse.Namespace) -> int:
    return _of_scenarios(arguments) if arguments.file else _of_the_rule(arguments)


def _of_scenarios(arguments: argparse.Namespace) -> int:
    language = options.language_of(arguments)
    histories = [history(scenario) for scenario in options.scenarios_in(arguments.file)]
    for found in histories:
        if arguments.json:
            print_json(found.to_json())
        else:
            print_scenario_history(found, language)
    options.write_html(arguments, histories[0] if len(histories) == 1 else histories)
    return DONE


def _of_the_rule(arguments: argparse.Namespace) -> int:
    language, comparisons = options.language_of(arguments), []
    for comparison in revisions(scope=searching.scope_of(arguments), time_limit=arguments.time_limit):
        comparisons.append(comparison)
        if arguments.json:
            print_json(comparison.to_json())
        else:
            print_revision(comparison, (comparison.sources[0], comparison.sources[1]), language)
        sys.stdout.flush()
        searching.save_differences(arguments.out, comparison)
    options.write_html(arguments, comparisons)
    return UNDECIDED if any(comparison.verdict == "undecided" for comparison in comparisons) else DONE
