"""pyengine cards"""

import argparse
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

from pyengine.cli import options, version
from pyengine.cli.output import DONE, print_json
from pyengine.render import cards as render
from pyengine.render.terminal import print_lines

ADDRESS_VARIABLE = "PYENGINE_CARDS_URL"
SERVICES = {
    "scryfall": "https://api.scryfall.com/bulk-data/oracle-cards",
    "mtgjson": "https://mtgjson.com/api/v5/AtomicCards.json.xz",
}


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    def action(name: str, does: Callable[[argparse.Namespace], None], summary: str) -> argparse.ArgumentParser:
        own = actions.add_parser(name, help=summary, description=summary)
        own.add_argument("--json", action="store_true", default=argparse.SUPPRESS, help="print one JSON object")
        options.add(own, "--lang", default=argparse.SUPPRESS)
        own.set_defaults(action=does)
        return own

    options.add(parser, "--lang")
    show = action("show", _show, "what the engine makes of each of a card's abilities")
    show.add_argument("name", nargs="+", metavar="NAME", help="the name of a card, or of one face")
    file_help = "a file from MTGJSON or Scryfall, as downloaded"
    action("import", _import, "add a file's cards, text and names").add_argument("file", type=Path, help=file_help)
    source = action("update", _update, "download the newest cards, and import them").add_mutually_exclusive_group()
    source.add_argument("--from", dest="service", choices=SERVICES, help="default: scryfall; mtgjson has foreign names")
    source.add_argument("--url", help=f"the address of a file or of a listing; {ADDRESS_VARIABLE} also gives it")
    coverage = action("coverage", _coverage, "how much of a file's cards is played, by kind of ability")
    coverage.add_argument("file", type=Path, help=file_help)


def execute(arguments: argparse.Namespace) -> int:
    options.language_of(arguments)  # refused before any long work
    arguments.action(arguments)
    return DONE


def _show(arguments: argparse.Namespace) -> None:
    from pyengine.cards.showing import card

    shown = card(" ".join(arguments.name))
    options.show(arguments, shown, render.card_lines(shown, options.language_of(arguments)))


def _import(arguments: argparse.Namespace) -> None:
    from pyengine.cards.files import read_cards
    from pyengine.cards.importing import add_cards

    with _progress(arguments) as progress:
        done = add_cards(read_cards(arguments.file, progress), progress)
    options.show(arguments, done, render.import_lines(done, options.language_of(arguments)))


def _update(arguments: argparse.Namespace) -> None:
    from pyengine.cards.download import update

    address = arguments.url or SERVICES.get(arguments.service) or os.environ.get(ADDRESS_VARIABLE)
    with _progress(arguments) as progress:
        done = update(address or SERVICES["scryfall"], version(), progress)
    options.show(arguments, done, render.import_lines(done, options.language_of(arguments)))


@contextmanager
def _progress(arguments: argparse.Namespace) -> Iterator[Callable[[str, int, int], None]]:
    """A bar on standard error, if that is a terminal."""
    from rich.console import Console
    from rich.progress import Progress

    say = options.language_of(arguments).under("cards.doing")
    bar = Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    with bar:
        task = bar.add_task("", total=None)
        yield lambda doing, done, total: bar.update(task, description=say(doing), completed=done, total=total or None)


def _coverage(arguments: argparse.Namespace) -> None:
    from pyengine.cards.files import compiling, read_cards
    from pyengine.oracle.coverage import coverage

    with _progress(arguments) as progress:
        faces = list(read_cards(arguments.file, progress).faces.values())
        counted = coverage(compiling(faces, progress))
    if arguments.json:
        print_json(asdict(counted))
    else:
        print_lines(render.coverage_lines(counted, options.language_of(arguments)))
