"""`pyengine read`: recognise and date a rule text."""

import argparse
import shutil
import sys
import textwrap
from pathlib import Path

from pyengine.cli.output import DONE, print_json
from pyengine.editions.bundled import aliases, bundled
from pyengine.errors import Fault, InputError
from pyengine.printable import printable
from pyengine.text.edition import draft_manifest
from pyengine.text.read import read
from pyengine.text.reading import Clause, Period, Reading, Sentence
from pyengine.text.wordings import STORE_VARIABLE

_MATCHES = {"wording": "worded as", "meaning": "means the same as", "nearest": "nearest to", "likely": "resembles"}


def add_text_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--encoding", help="such as cp1252 or shift_jis (default: detected)")
    parser.add_argument(
        "--store", type=Path, metavar="FOLDER", help=f"your recorded wordings (default: ${STORE_VARIABLE}, if set)"
    )


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the rule alone, or a whole release")
    parser.add_argument("--manifest", type=Path, metavar="OUT", help="write a draft manifest, with what to review")
    parser.add_argument("--sentences", action="store_true", help="show the known sentences too")
    add_text_options(parser)


def execute(arguments: argparse.Namespace) -> int:
    reading = read(arguments.file, encoding=arguments.encoding, store=arguments.store)
    if arguments.manifest:
        _write_manifest(reading, arguments.manifest)
    if arguments.json:
        print_json(reading.to_json())
        return DONE
    say(f"{reading.file}: {summary(reading)}")
    if reading.official:
        say(f"Date: {_period(reading.period) if reading.period else 'it mixes periods'}")
    for heading in reading.headings:
        say(f"Heading, not read as a rule: {heading}")
    print()
    for part in reading.parts:
        _print_clause(part, arguments.sentences)
    if reading.warnings:
        print()
    for warning in reading.warnings:
        say(f"warning: {warning}")
    return DONE


def say(text: str, indent: int = 0) -> None:
    """A paragraph, wrapped on a terminal only, so that a pipe gets one line for each."""
    margin, text = " " * indent, printable(text)
    width = max(shutil.get_terminal_size().columns, 40) if sys.stdout.isatty() else len(text) + indent + 1
    print(textwrap.fill(text, width, initial_indent=margin, subsequent_indent=margin + "  ", break_on_hyphens=False))


def summary(reading: Reading) -> str:
    what = f"edition {reading.edition}" if reading.edition else "no edition until it is reviewed"
    closest = f"; closest to {reading.closest}" if reading.closest not in (None, reading.edition) else ""
    return f"{what}{closest} (language {reading.language}, encoding {reading.encoding})"


def _period(period: Period) -> str:
    names = " to ".join(dict.fromkeys((period.wordings[0], period.wordings[-1])))
    dates = f"{period.since} to {period.until}" if period.until else f"since {period.since}"
    return f"{_MATCHES[period.match]} {names}, in force {dates}"


def _print_clause(part: Clause, every_sentence: bool) -> None:
    known = sum(sentence.status == "known" for sentence in part.all_sentences)
    counts = f"{known}/{len(part.all_sentences)} known"
    period = _period(part.period) if part.period else ""
    print(f"{part.label or '-':<8}{part.clause or 'not recognised':<19}{counts:<13}{period}".rstrip())
    openings = {example.sentences[0].number: example.name or example.resembles for example in part.examples}
    for sentence in sorted(part.all_sentences, key=lambda sentence: sentence.number):
        if every_sentence or sentence.status != "known":
            example = sentence not in part.sentences
            _print_sentence(sentence, f"example {openings.get(sentence.number) or ''}".strip() if example else "")


def _print_sentence(sentence: Sentence, role: str) -> None:
    meaning = role or ", ".join(sentence.provisions)
    say(f"{sentence.number}. {sentence.status}{f' ({meaning})' if meaning else ''}: {sentence.text}", indent=4)


def _write_manifest(reading: Reading, path: Path) -> None:
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise InputError(Fault("a manifest's name must end in .yaml", str(path)))
    passes_for_bundled = path.stem.lower() in (*bundled(), *aliases()) or path.stem[:4].isdigit()
    draft = draft_manifest(reading, f"draft-{path.stem}" if passes_for_bundled else path.stem)
    try:
        with path.open("x", encoding="utf-8", errors="backslashreplace") as file:
            file.write(draft)
    except FileExistsError:
        raise InputError(Fault("exists already; name a new file, or delete it first", str(path))) from None
    print(f"wrote {printable(str(path))}; sentences to review: {len(list(reading.doubtful()))}", file=sys.stderr)
