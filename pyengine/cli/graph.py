"""pyengine graph"""

import argparse

from pyengine.analysis.graphs import control_graphs
from pyengine.cli import options
from pyengine.cli.output import DONE, print_json
from pyengine.cli.watching import add_time_limit
from pyengine.playing import edition_for, load
from pyengine.render.graph import dot_lines, graph_lines, mermaid_lines
from pyengine.render.terminal import print_lines

_EXPORTS = {"dot": dot_lines, "mermaid": mermaid_lines}


def configure(parser: argparse.ArgumentParser) -> None:
    options.add(parser, "file")
    parser.add_argument("--format", choices=("text", *_EXPORTS, "svg"), default="text", help="text unless given")
    options.add_moment(parser)
    options.add(parser, "--edition", "--reading", "--lang", "--all")
    parser.epilog = "By default it shows the starting board."
    add_time_limit(parser)


def execute(arguments: argparse.Namespace) -> int:
    language = options.language_of(arguments)
    drawn = []
    for scenario in load(arguments.file):
        edition = edition_for(scenario, arguments.edition, arguments.readings)
        graphs = control_graphs(scenario, edition, options.moment_of(arguments, scenario.events) or 0)
        drawn.append((scenario, graphs))
    every = [graph for _, graphs in drawn for graph in graphs]
    if arguments.json:
        for graph in every:
            print_json(graph.to_json())
    elif arguments.format in _EXPORTS:
        print_lines(_EXPORTS[arguments.format](every, language))
    elif arguments.format == "svg":
        from pyengine.render.html.drawing import svg_lines

        print_lines(svg_lines(every, language, arguments.all))
    else:
        for index, (scenario, graphs) in enumerate(drawn):
            print_lines(graph_lines(graphs, len(scenario.events), language, arguments.all), apart=index > 0)
    return DONE
