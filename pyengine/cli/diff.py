"""`pyengine diff`: two rule texts, clause by clause."""

import argparse
import re

from pyengine.cli import options
from pyengine.cli.output import DONE, FOUND, print_json
from pyengine.cli.read import add_text_options, say, summary
from pyengine.language.messages import Language
from pyengine.render.terminal import padded
from pyengine.text.diff import ClauseChange, TextDiff, diff, text_of
from pyengine.text.marks import Mark

_BRACKETS = {"removed": "[-{}-]", "added": "{{+{}+}}"}
_CONTEXT = 30  # characters kept on each side of a change


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("a", metavar="FILE", help="the first text")
    parser.add_argument("b", metavar="FILE", help="the second text")
    add_text_options(parser)
    options.add(parser, "--lang", "--html")


def execute(arguments: argparse.Namespace) -> int:
    language = options.language_of(arguments)
    result = diff(arguments.a, arguments.b, encoding=arguments.encoding, store=arguments.store)
    if arguments.json:
        print_json(result.to_json(language.code))
    else:
        _print(result, language)
    options.write_html(arguments, result)
    return FOUND if result.differs else DONE


def _print(result: TextDiff, language: Language) -> None:
    say(f"A: {summary(result.a, language)}")
    say(f"B: {summary(result.b, language)}")
    print()
    for part in result.parts:
        a, b = (side and side.label or "-" for side in (part.a, part.b))
        clause = part.clause or language.say("texts.unrecognised")
        print(padded(a, 8) + padded(b, 8) + padded(clause, 19) + language.say(f"texts.change.{part.change}"))
        if part.change not in ("same", "moved"):
            for line in _details(part, language):
                say(line, indent=4)


def _details(part: ClauseChange, language: Language) -> list[str]:
    if part.marks:
        lines = "".join(map(_marked, part.marks)).splitlines()
    else:
        lines = [f"{name}: {text_of(side)}".replace("\n", " ") for name, side in (("A", part.a), ("B", part.b)) if side]
    for side, provisions, examples in (("A", part.removed, part.examples[0]), ("B", part.added, part.examples[1])):
        if names := [*provisions, *(language.say("texts.diff.example", name=name) for name in examples)]:
            lines.append(language.say("texts.diff.only", side=side, names=", ".join(names)))
    if all(part.examples):
        lines.append(language.say("texts.diff.outcome"))
    if part.reordered and part.a and part.b:
        a, b = ("; ".join(map(", ".join, side.order)) for side in (part.a, part.b))
        lines.append(language.say("texts.diff.steps", a=a, b=b))
    return [*lines, language.say("texts.diff.witness", command=part.witness)] if part.witness else lines


def _marked(mark: Mark) -> str:
    if mark.kind != "same":
        words = mark.text.rstrip()
        return _BRACKETS[mark.kind].format(words) + (
            mark.text[len(words) :] if mark.kind == "added" else " " * (words != mark.text)
        )
    if len(mark.text) < 3 * _CONTEXT:
        return mark.text
    head, tail = mark.text[:_CONTEXT], mark.text[-_CONTEXT:]
    return re.sub(r" \S*$", "", head) + " ... " + re.sub(r"^\S* ", "", tail)
