"""`pyengine compare A B`"""

import argparse

from pyengine.analysis.compare import compare
from pyengine.cli import options, searching
from pyengine.cli.output import DONE, FOUND, UNDECIDED
from pyengine.lookup.editions import find_edition
from pyengine.playing import load
from pyengine.render.analysis import comparison_lines


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("one", metavar="A", help="an edition: a name, a date, a manifest or a rule text")
    parser.add_argument("other", metavar="B", help="another")
    parser.add_argument("--scenario", metavar="FILE", help="compare on this board only")
    options.add(parser, "--reading", help="give B the other reading of a passage; may be repeated")
    options.add(parser, "--out", "--html")
    searching.add_search(parser, plays="scenario")


def execute(arguments: argparse.Namespace) -> int:
    language, scope = options.language_of(arguments), searching.scope_of(arguments)
    editions = find_edition(arguments.one), find_edition(arguments.other, arguments.readings)
    comparisons = []
    for scenario in load(arguments.scenario) if arguments.scenario else [None]:
        comparison = compare(*editions, scenario=scenario, scope=scope, time_limit=arguments.time_limit)
        comparisons.append(comparison)
        options.show(arguments, comparison, comparison_lines(comparison, comparison.sources, language))
        searching.save_differences(arguments.out, comparison)
    options.write_html(arguments, comparisons[0] if len(comparisons) == 1 else comparisons)
    verdicts = {comparison.verdict for comparison in comparisons}
    return FOUND if "different" in verdicts else UNDECIDED if "undecided" in verdicts else DONE
