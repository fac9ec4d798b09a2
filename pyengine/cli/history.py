"""`pyengine history [FILE]`"""

import argparse
from contextlib import closing

from pyengine.analysis.history import every_revision, history
from pyengine.cli import options, searching
from pyengine.cli.output import DONE, UNDECIDED
from pyengine.playing import load
from pyengine.render.analysis import history_lines, revision_lines


def configure(parser: argparse.ArgumentParser) -> None:
    options.add(parser, "file", nargs="?")
    options.add(parser, "--out", "--html")
    searching.add_search(parser, plays="file")


def execute(arguments: argparse.Namespace) -> int:
    return _of_scenarios(arguments) if arguments.file else _of_the_rule(arguments)


def _of_scenarios(arguments: argparse.Namespace) -> int:
    language = options.language_of(arguments)
    histories = [history(scenario) for scenario in load(arguments.file)]
    for found in histories:
        options.show(arguments, found, history_lines(found, language))
    options.write_html(arguments, histories[0] if len(histories) == 1 else histories)
    return DONE


def _of_the_rule(arguments: argparse.Namespace) -> int:
    language, comparisons = options.language_of(arguments), []
    with closing(every_revision(searching.scope_of(arguments), arguments.time_limit)) as found:
        for comparison in found:
            comparisons.append(comparison)
            options.show(arguments, comparison, revision_lines(comparison, comparison.sources, language))
            searching.save_differences(arguments.out, comparison)
    options.write_html(arguments, comparisons)
    return UNDECIDED if any(comparison.verdict == "undecided" for comparison in comparisons) else DONE
