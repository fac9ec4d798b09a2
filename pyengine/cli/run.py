"""pyengine run"""

import argparse

from pyengine.cli import options
from pyengine.cli.output import DONE, print_json
from pyengine.playing import edition_for
from pyengine.report.story import change_text, citation_text
from pyengine.solver.play import play


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_file(parser)
    options.add_edition(parser)
    options.add_readings(parser)
    options.add_lang(parser)


def execute(arguments: argparse.Namespace) -> int:
    language = options.language_of(arguments)
    for scenario in options.scenarios_in(arguments.file):
        result = play(scenario, edition_for(scenario, arguments.edition, arguments.readings))
        if arguments.json:
            print_json(result.to_json(language.code))
        else:
            for change in result.changes:
                print(change_text(change, language), citation_text(change, language))
    return DONE
