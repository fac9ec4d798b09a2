"""The arguments that several commands share."""

import argparse
import os
import sys
from collections.abc import Iterable, Sized
from contextlib import suppress
from pathlib import Path
from typing import Any

from pyengine.cli.output import print_json
from pyengine.errors import Fault, InputError
from pyengine.language.messages import CODES, Language, language
from pyengine.model.presented import Exportable
from pyengine.render.terminal import print_lines


def seconds(given: str) -> float:
    with suppress(ValueError):
        if (number := float(given)) >= 0:
            return number
    raise argparse.ArgumentTypeError(f"{given!r} is not a number of seconds")


_SHARED: dict[str, dict[str, Any]] = {
    "file": {"metavar": "FILE", "help": "a scenario file, or the name of a bundled example"},
    "--edition": {"metavar": "E", "help": "a name from `pyengine editions`, a date, or your own manifest"},
    "--reading": {"dest": "readings", "action": "append", "default": [], "metavar": "NAME"},
    "--lang": {"default": "en", "metavar": "L", "help": f"the language to write in: {', '.join(CODES)}"},
    "--text": {"metavar": "RULESFILE", "help": "your copy of the rules, to quote its real sentences"},
    "--html": {"type": Path, "metavar": "OUT", "help": "also write a self-contained page"},
    "--out": {"type": Path, "metavar": "DIR", "help": "save the scenarios that were found in this folder"},
    "--time-limit": {"type": seconds, "metavar": "S", "help": "stop after S seconds, with exit status 3"},
    "--all": {"action": "store_true", "help": "on a large board, list everything and summarise nothing"},
}
_SHARED["--reading"]["help"] = "take the other reading of a passage; may be repeated"


def add(parser: argparse.ArgumentParser, *names: str, **otherwise: Any) -> None:
    for name in names:
        parser.add_argument(name, **_SHARED[name] | otherwise)


def add_moment(parser: argparse.ArgumentParser) -> None:
    moment = parser.add_mutually_exclusive_group()
    moment.add_argument("--start", action="store_true", help="on the starting board")
    moment.add_argument("--after", type=int, metavar="N", help="after the file's first N events")
    moment.add_argument("--end", action="store_true", help="after all of the file's events")


def moment_of(arguments: argparse.Namespace, events: Sized) -> int | None:
    """How many events to play first, if the user said."""
    after: int | None = arguments.after
    return 0 if arguments.start else len(events) if arguments.end else after


def language_of(arguments: argparse.Namespace) -> Language:
    return language(arguments.lang)


def quotes_of(arguments: argparse.Namespace) -> dict[str, str] | None:
    """With `--text`, that file's sentence for each provision."""
    if arguments.text is None:
        return None
    from pyengine.text.quotes import quotes

    return quotes(arguments.text)


def show(arguments: argparse.Namespace, result: Exportable, lines: Iterable[str]) -> None:
    """As JSON or as these lines, and at once, since the next result may be long in coming."""
    if arguments.json:
        print_json(result.to_json(arguments.lang))
    else:
        print_lines(lines)
    sys.stdout.flush()


def write_html(arguments: argparse.Namespace, subject: Any) -> None:
    """With `--html`, write the page about this subject."""
    if arguments.html is None:
        return
    texts = getattr(arguments, "text", None)
    named = [getattr(arguments, key, None) for key in ("file", "text", "edition", "one", "other", "scenario")]
    for given in (*named, *getattr(arguments, "editions", ()), *(texts if isinstance(texts, list) else ())):
        if isinstance(given, str) and os.path.realpath(given) == os.path.realpath(arguments.html):
            raise InputError(Fault("the page would overwrite this input; give `--html` another name", given))
    from pyengine.pages.page import write_page

    write_page(arguments.html, subject, language_of(arguments))
