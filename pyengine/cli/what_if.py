"""pyengine what-if"""

import argparse

from pyengine.cli import options
from pyengine.cli.output import DONE, print_json
from pyengine.playing import edition_for
from pyengine.report.play import what_if_lines
from pyengine.report.terminal import print_lines
from pyengine.what_if import what_if


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_file(parser)
    options.add_moment(parser)
    options.add_edition(parser)
    options.add_readings(parser)
    options.add_lang(parser)
    options.add_text(parser)
    options.add_all(parser)
    parser.epilog = "By default the file's events are played up to the first in which somebody leaves."


def execute(arguments: argparse.Namespace) -> int:
    language, quotes = options.language_of(arguments), options.quotes_of(arguments)
    for index, scenario in enumerate(options.scenarios_in(arguments.file)):
        edition = edition_for(scenario, arguments.edition, arguments.readings)
        answer = what_if(scenario, edition, options.moment_of(arguments, scenario))
        if arguments.json:
            for player, result in answer.results.items():
                print_json({"player": player, "after": answer.after, **result.to_json(language.code)})
        else:
            print_lines(what_if_lines(answer, language, quotes, arguments.all), apart=index > 0)
    return DONE
