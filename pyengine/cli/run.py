"""pyengine run"""

import argparse

from pyengine.cli import options
from pyengine.cli.output import DONE, print_json
from pyengine.cli.watching import add_time_limit
from pyengine.editions.edition import Edition
from pyengine.errors import InputError
from pyengine.model.scenario import Scenario
from pyengine.playing import edition_for, load
from pyengine.render.data import result_data
from pyengine.render.play import run_lines
from pyengine.render.terminal import print_lines
from pyengine.solver.play import play


def configure(parser: argparse.ArgumentParser) -> None:
    options.add(parser, "file", "--edition", "--reading", "--lang", "--text", "--html", "--all")
    parser.add_argument("--facts", action="store_true", help="print the program for clingo, and do not play it")
    parser.epilog = "Expectations in the file are left to `pyengine check`."
    add_time_limit(parser)


def execute(arguments: argparse.Namespace) -> int:
    language = options.language_of(arguments)
    if arguments.facts and arguments.html:
        raise InputError("`--facts` plays nothing, so there is no page for `--html`; give one of the two")
    scenarios = load(arguments.file)
    plays = [(scenario, edition_for(scenario, arguments.edition, arguments.readings)) for scenario in scenarios]
    if arguments.facts:
        _print_programs(plays, arguments.json)
        return DONE
    quotes = options.quotes_of(arguments)
    played = []
    for index, (scenario, edition) in enumerate(plays):
        result = play(scenario, edition, timeline=bool(arguments.html) or not arguments.json)
        if arguments.html:
            from pyengine.pages.plays import PlayedScenario

            played.append(PlayedScenario(scenario, edition, result, quotes))
        if arguments.json:
            print_json(result_data(result, language))
        else:
            print_lines(run_lines(scenario, edition, result, language, quotes, arguments.all), apart=index > 0)
    options.write_html(arguments, played)
    return DONE


def _print_programs(plays: list[tuple[Scenario, Edition]], as_json: bool) -> None:
    from pyengine.solver.standalone import standalone_program

    for number, (scenario, edition) in enumerate(plays, 1):
        program = standalone_program(scenario, edition)
        if as_json:
            print_json({"title": scenario.title, "edition": edition.name, "program": program})
            continue
        if len(plays) > 1:
            print(f"% ===== Program {number} of {len(plays)}. Give clingo one at a time. =====")
        print(program.rstrip("\n"))
