"""`pyengine history [FILE]`"""

import argparse
from contextlib import closing

from pyengine.analysis.history import every_revision, history
from pyengine.cli import options, searching
from pyengine.cli.output import DONE, UNDECIDED
from pyengine.errors import InputError
from pyengine.playing import load
from pyengine.render.analysis import history_lines, revision_lines
from pyengine.text.quotes import quotes_by_edition


def configure(parser: argparse.ArgumentParser) -> None:
    options.add(parser, "file", nargs="?")
    options.add(parser, "--out", "--html")
    options.add(parser, "--text", action="append", default=[], help="your copy of a wording, to quote; may be repeated")
    searching.add_search(parser, plays="file")


def execute(arguments: argparse.Namespace) -> int:
    return _of_scenarios(arguments) if arguments.file else _of_the_rule(arguments)


def _of_scenarios(arguments: argparse.Namespace) -> int:
    if arguments.text:
        raise InputError("`--text` is for the history of the rule; on a scenario, give it to `run` or `why`")
    language = options.language_of(arguments)
    histories = [history(scenario) for scenario in load(arguments.file)]
    for found in histories:
        options.show(arguments, found, history_lines(found, language))
    options.write_html(arguments, histories[0] if len(histories) == 1 else histories)
    return DONE


def _of_the_rule(arguments: argparse.Namespace) -> int:
    language, comparisons = options.language_of(arguments), []
    texts = quotes_by_edition(arguments.text)
    with closing(every_revision(searching.scope_of(arguments), arguments.time_limit)) as found:
        for comparison in found:
            comparisons.append(comparison)
            options.show(arguments, comparison, revision_lines(comparison, comparison.sources, language, texts))
            searching.save_differences(arguments.out, comparison)
    if arguments.html:
        from pyengine.pages.revisions import QuotedHistory

        options.write_html(arguments, QuotedHistory(comparisons, texts))
    return UNDECIDED if any(comparison.verdict == "undecided" for comparison in comparisons) else DONE
