"""`pyengine record`: record a reviewed wording."""

import argparse
import re
from pathlib import Path

from pyengine.cli.output import DONE, print_json
from pyengine.cli.read import add_text_options, say
from pyengine.errors import InputError
from pyengine.files.hints import quote
from pyengine.text.read import read
from pyengine.text.record import NOTHING, Review, record
from pyengine.text.wordings import STORE_VARIABLE, user_store


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the text that you reviewed")
    parser.add_argument(
        "--accept",
        action="store_true",
        help="each likely sentence means what it resembles, unless its zone, player, order or negation differs",
    )
    parser.add_argument(
        "--sentence",
        action="append",
        default=[],
        metavar="N=NAME,...",
        help=f"sentence N states these provisions in this order, belongs to this bundled example, or means `{NOTHING}`",
    )
    parser.add_argument("--name", help="the name of the edition (default: that of the file)")
    add_text_options(parser)


def execute(arguments: argparse.Namespace) -> int:
    review = Review(_meanings(arguments.sentence), arguments.accept)
    store = arguments.store or user_store()
    reading = read(arguments.file, encoding=arguments.encoding, store=store)
    reviewed = all(example.reviewed for part in reading.parts for example in part.examples)
    if reading.edition and reviewed and not review.meanings and not arguments.name:
        path, name = None, reading.edition
    else:
        name = arguments.name or re.sub(r"[^\w.-]+", "-", Path(arguments.file).stem).strip("-.")
        path = record(reading, review, name, store)
    count = len(list(reading.doubtful()))
    if arguments.json:
        print_json({"edition": name, "file": path and str(path), "recorded": count})
    elif path is None:
        say(f"Nothing to record: every sentence is known, and the text is {name}.")
    else:
        say(f"Recorded {name} in {path}; new sentences: {count}.")
        if store != user_store():
            say(f"Set {STORE_VARIABLE} to that folder for every command to know them.")
    return DONE


def _meanings(options: list[str]) -> dict[int, list[str]]:
    meanings = {}
    for option in options:
        found = re.fullmatch(r"\s*([0-9]{1,6})\s*=([\w\s,-]+)", option)
        if not found or not (names := found[2].replace(",", " ").lower().split()):
            raise InputError(f"--sentence takes a number and names, such as 3=rest_exiled, not {quote(option)}")
        if int(found[1]) in meanings:
            raise InputError(f"--sentence gives sentence {found[1]} twice")
        meanings[int(found[1])] = names
    return meanings
