"""pyengine editions"""

import argparse
from collections.abc import Iterator
from typing import Any

from pyengine.cli import options
from pyengine.cli.output import DONE, print_json
from pyengine.editions.bundled import aliases, bundled
from pyengine.editions.catalogue import catalogue, pair_of
from pyengine.editions.edition import Edition
from pyengine.language.messages import Language
from pyengine.render.terminal import columns, print_lines, section


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--readings", action="store_true", help="list the passages that can be read two ways instead")
    options.add(parser, "--lang")


def execute(arguments: argparse.Namespace) -> int:
    language = options.language_of(arguments)
    if arguments.json:
        editions = [_data(edition, language) for edition in bundled().values()]
        print_json({"editions": editions, "readings": _readings(language)})
    else:
        print_lines(_reading_lines(language) if arguments.readings else _edition_lines(language))
    return DONE


def _other_names(edition: Edition) -> list[str]:
    return [alias for alias, name in aliases().items() if name == edition.name]


def _data(edition: Edition, language: Language) -> dict[str, Any]:
    return {
        "name": edition.name,
        "language": edition.language,
        "clauses": edition.clauses,
        "title": language.title(edition),
        "date": edition.date,
        "official": edition.official,
        "translates": edition.translates,
        "aliases": _other_names(edition),
    }


def _readings(language: Language) -> list[dict[str, Any]]:
    return [
        {
            "name": p.name,
            "passage": p.answers[0],
            "default": p == pair_of(p)[0],
            "says": language.provision(None, p.name),
        }
        for p in catalogue().values()
        if p.kind == "reading"
    ]


def _edition_lines(language: Language) -> Iterator[str]:
    header = [
        language.say(f"reports.editions.columns.{key}") for key in ("name", "aliases", "rule", "clauses", "about")
    ]
    rows = (
        (e.name, ", ".join(_other_names(e)), e.number, str(len(e.clauses)), language.title(e))
        for e in bundled().values()
    )
    yield from (*columns(rows, header), "", language.say("reports.editions.hint"))


def _reading_lines(language: Language) -> Iterator[str]:
    yield language.say("reports.editions.readings")
    readings = _readings(language)
    for default, other in zip(readings[::2], readings[1::2], strict=True):
        rows = [(language.say("reports.editions.default"), default["says"]), (other["name"], other["says"])]
        yield from section(default["passage"], columns(rows))
