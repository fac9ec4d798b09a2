"""pyengine examples"""

import argparse
from collections.abc import Iterator
from pathlib import Path

from pyengine.cli import options
from pyengine.cli.output import DONE, print_json
from pyengine.errors import InputError
from pyengine.language.messages import Language
from pyengine.lookup.examples import FOLDERS, BundledExample, copy_example, example_named, examples, title_of
from pyengine.render.terminal import columns, print_lines, section


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME", help="show this example")
    parser.add_argument(
        "--copy", type=Path, nargs="?", const=Path(), metavar="DIR", help="copy it here; never overwrites"
    )
    options.add(parser, "--lang")


def execute(arguments: argparse.Namespace) -> int:
    language = options.language_of(arguments)
    if arguments.name is not None:
        _show_or_copy(example_named(arguments.name), arguments, language)
    elif arguments.copy:
        raise InputError("name the example to copy, as in `pyengine examples orphan --copy .`")
    elif arguments.json:
        print_json({"examples": [_data(example) for example in examples()]})
    else:
        print_lines(_listing(language))
    return DONE


def _show_or_copy(example: BundledExample, arguments: argparse.Namespace, language: Language) -> None:
    text = example.path.read_text("utf-8")
    copies = [str(path) for path in copy_example(example, arguments.copy)] if arguments.copy else []
    if arguments.json:
        print_json({**_data(example), "text": text, "copied": copies})
    else:
        print_lines([language.say("reports.examples.copied", path=path) for path in copies] or text.splitlines())


def _data(example: BundledExample) -> dict[str, str]:
    return {"name": example.name, "kind": example.kind, "title": title_of(example)}


def _listing(language: Language) -> Iterator[str]:
    yield language.say("reports.examples.hint")
    for kind in FOLDERS:
        rows = ((example.name, title_of(example)) for example in examples((kind,)))
        yield from section(language.say(f"reports.examples.{kind}"), columns(rows))
