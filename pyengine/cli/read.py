"""`pyengine read`: recognise and date a rule text."""

import argparse
import shutil
import sys
import textwrap
from pathlib import Path

from pyengine.cli import options
from pyengine.cli.output import DONE, print_json
from pyengine.editions.bundled import aliases, bundled
from pyengine.errors import Fault, InputError
from pyengine.language.messages import Language
from pyengine.printable import printable
from pyengine.render.terminal import padded
from pyengine.text.edition import draft_manifest
from pyengine.text.read import read
from pyengine.text.reading import Clause, DateRange, Reading, Sentence
from pyengine.text.wordings import STORE_VARIABLE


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
    options.add(parser, "--lang")


def execute(arguments: argparse.Namespace) -> int:
    language = options.language_of(arguments)
    reading = read(arguments.file, encoding=arguments.encoding, store=arguments.store)
    if arguments.manifest:
        _write_manifest(reading, arguments.manifest)
    if arguments.json:
        print_json(reading.to_json(language.code))
        return DONE
    say(summary(reading, language))
    if reading.official:
        period = _period(reading.period, language) if reading.period else language.say("texts.mixed")
        say(language.say("texts.date", period=period))
    for heading in reading.headings:
        say(language.say("texts.heading", heading=heading))
    print()
    for part in reading.parts:
        _print_clause(part, arguments.sentences, language)
    if reading.warnings:
        print()
    for warning in reading.warnings:
        say(language.say("texts.warning", text=warning.text(language.code)))
    return DONE


def say(text: str, indent: int = 0) -> None:
    """A paragraph, wrapped on a terminal only, so that a pipe gets one line for each."""
    margin, text = " " * indent, printable(text)
    width = max(shutil.get_terminal_size().columns, 40) if sys.stdout.isatty() else len(text) + indent + 1
    print(textwrap.fill(text, width, initial_indent=margin, subsequent_indent=margin + "  ", break_on_hyphens=False))


def summary(reading: Reading, language: Language) -> str:
    what = language.say("texts.edition" if reading.edition else "texts.no_edition", name=reading.edition)
    closest = "" if reading.closest in (None, reading.edition) else language.say("texts.closest", name=reading.closest)
    about = {"file": reading.file, "language": reading.language, "encoding": reading.encoding}
    return language.say("texts.summary", what=what, closest=closest, **about)


def _period(period: DateRange, language: Language) -> str:
    first, last = period.wordings[0], period.wordings[-1]
    names = first if first == last else language.say("texts.period.range", first=first, last=last)
    dates = language.say(
        f"texts.period.{'between' if period.until else 'since'}", since=period.since, until=period.until
    )
    return language.say(f"texts.period.{period.match}", names=names, dates=dates)


def _print_clause(part: Clause, every_sentence: bool, language: Language) -> None:
    known = sum(sentence.status == "known" for sentence in part.all_sentences)
    counts = language.say("texts.known", known=known, count=len(part.all_sentences))
    period = _period(part.period, language) if part.period else ""
    clause = part.clause or language.say("texts.unrecognised")
    print(f"{padded(part.label or '-', 8)}{padded(clause, 19)}{padded(counts, 16)}{period}".rstrip())
    openings = {example.sentences[0].number: example.name or example.resembles for example in part.examples}
    for sentence in sorted(part.all_sentences, key=lambda sentence: sentence.number):
        if every_sentence or sentence.status != "known":
            example = language.say("texts.example", name=openings.get(sentence.number) or "").strip()
            _print_sentence(sentence, "" if sentence in part.sentences else example, language)


def _print_sentence(sentence: Sentence, role: str, language: Language) -> None:
    meaning = role or ", ".join(sentence.provisions)
    status = language.say(f"texts.status.{sentence.status}")
    say(f"{sentence.number}. {status}{f' ({meaning})' if meaning else ''}: {sentence.text}", indent=4)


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
