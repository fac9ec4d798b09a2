"""pyengine what-if"""

import argparse

from pyengine.analysis.what_if import what_if
from pyengine.cli import options
from pyengine.cli.output import DONE, print_json
from pyengine.cli.watching import add_time_limit
from pyengine.playing import load
from pyengine.render.play import what_if_lines
from pyengine.render.terminal import print_lines


def configure(parser: argparse.ArgumentParser) -> None:
    options.add(parser, "file")
    options.add_moment(parser)
    options.add(parser, "--edition", "--reading", "--lang", "--text", "--all")
    parser.epilog = "By default the file's events are played up to the first in which somebody leaves."
    add_time_limit(parser)


def execute(arguments: argparse.Namespace) -> int:
    language, quotes = options.language_of(arguments), options.quotes_of(arguments)
    for index, scenario in enumerate(load(arguments.file)):
        after = options.moment_of(arguments, scenario.events)
        answer = what_if(scenario, arguments.edition, after=after, readings=arguments.readings)
        if arguments.json:
            for result in answer.to_json(language.code)["results"]:
                print_json(result)
        else:
            print_lines(what_if_lines(answer, language, quotes, arguments.all), apart=index > 0)
    return DONE
