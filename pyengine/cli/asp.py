"""pyengine asp"""

import argparse

from pyengine.cli.output import DONE, print_json
from pyengine.errors import InputError
from pyengine.lookup.editions import find_edition
from pyengine.render.terminal import print_lines
from pyengine.solver.program import program_of


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("edition", metavar="DRAFT", help="a manifest, or the name of a bundled draft")


def execute(arguments: argparse.Namespace) -> int:
    edition = find_edition(arguments.edition)
    program_of(edition)  # which refuses rules that could not be played
    if not edition.sources:
        raise InputError(f"{edition.name} has no rules of its own; `pyengine clause` shows the bundled ones")
    if arguments.json:
        sources = [{"file": source.path, "text": source.text} for source in edition.sources]
        print_json({"edition": edition.name, "sources": sources})
    else:
        print_lines("\n".join(source.text.expandtabs() for source in edition.sources).splitlines())
    return DONE
