"""`pyengine diff`: two rule texts, clause by clause."""

import argparse
import re

from pyengine.cli.output import DONE, FOUND, print_json
from pyengine.cli.read import add_text_options, say, summary
from pyengine.text.diff import ClauseChange, TextDiff, diff, text_of
from pyengine.text.marks import Mark

_BRACKETS = {"removed": "[-{}-]", "added": "{{+{}+}}"}
_CONTEXT = 30  # characters kept on each side of a change


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("a", metavar="FILE", help="the first text")
    parser.add_argument("b", metavar="FILE", help="the second text")
    add_text_options(parser)


def execute(arguments: argparse.Namespace) -> int:
    result = diff(arguments.a, arguments.b, encoding=arguments.encoding, store=arguments.store)
    if arguments.json:
        print_json(result.to_json())
    else:
        _print(result)
    return FOUND if result.differs else DONE


def _print(result: TextDiff) -> None:
    say(f"A: {result.a.file}: {summary(result.a)}")
    say(f"B: {result.b.file}: {summary(result.b)}")
    print()
    for part in result.parts:
        a, b = (side and side.label or "-" for side in (part.a, part.b))
        print(f"{a:<8}{b:<8}{part.clause or 'not recognised':<19}{part.change}")
        if part.change not in ("same", "moved"):
            for line in _details(part):
                say(line, indent=4)


def _details(part: ClauseChange) -> list[str]:
    if part.marks:
        lines = "".join(map(_marked, part.marks)).splitlines()
    else:
        lines = [f"{name}: {text_of(side)}".replace("\n", " ") for name, side in (("A", part.a), ("B", part.b)) if side]
    for side, provisions, examples in (("A", part.removed, part.examples[0]), ("B", part.added, part.examples[1])):
        if names := [*provisions, *(f"the example {name}" for name in examples)]:
            lines.append(f"only in {side}: {', '.join(names)}")
    if all(part.examples):
        lines.append("an example's outcome differs; `pyengine audit FILE` checks a text's examples against its rule")
    if part.reordered and part.a and part.b:
        a, b = ("; ".join(map(", ".join, side.order)) for side in (part.a, part.b))
        lines.append(f"steps in A: {a}. Steps in B: {b}")
    return [*lines, f"witness: {part.witness}"] if part.witness else lines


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
