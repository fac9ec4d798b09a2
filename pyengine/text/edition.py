"""A rule text as an edition, or as a draft manifest for one."""

from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

import yaml

from pyengine.editions.bundled import FOLDER, bundled, official
from pyengine.editions.edition import Edition
from pyengine.editions.manifest import derive
from pyengine.errors import Fault, InputError
from pyengine.text.letters import letters_of
from pyengine.text.read import read
from pyengine.text.reading import Clause, Reading, Sentence

_LISTED = 12


def edition_of(path: str | PathLike[str]) -> Edition:
    """A text whose sentences are all known is an edition. Any other raises InputError, with what to review."""
    return edition_read(read(path))


def edition_read(reading: Reading) -> Edition:
    if reading.edition is None:
        raise InputError(_to_review(reading))
    if edition := bundled().get(reading.edition):
        return replace(edition, number=reading.number, letters=letters_of(reading.clauses, edition))
    return derive(name=reading.edition, **_manifest(reading))


def doubt(part: Clause, sentence: Sentence) -> str:
    guess = f"is likely {', '.join(sentence.provisions) or 'part of an example'}"
    where = f"sentence {sentence.number}" + (f" ({part.label})" if part.label else "")
    return f"{where} {guess if sentence.status == 'likely' else 'is unknown'}: {sentence.text}"


def _to_review(reading: Reading) -> list[Fault]:
    why = "its meaning is needed here"
    doubts = [Fault(doubt(part, sentence), reading.file, sentence.line) for part, sentence in reading.doubtful()]
    if not doubts:
        return [Fault(f"the text states no clause of the rule, and {why}", reading.file)]
    more = f" (the first {_LISTED} are above; `pyengine read` shows them all)" if len(doubts) > _LISTED else ""
    advice = (
        f"{why}, but some sentences need review: {len(doubts)}{more}. Either record what they mean with "
        "`pyengine record`, or write a draft with `pyengine read FILE --manifest OUT.yaml`, settle it and use that"
    )
    return [*doubts[:_LISTED], Fault(advice, reading.file)]


def _order(reading: Reading, parent: Edition) -> tuple[tuple[str, ...], ...]:
    """A step that the text leaves out is borrowed, and comes straight after the one it follows in the parent."""
    order = list(Clause(None, None, tuple(s for part in reading.parts for s in part.sentences)).order)
    if not order:
        return parent.order
    place = 0
    for step in (step for sentence in parent.order for step in sentence):
        if not any(step in sentence for sentence in order):
            order.insert(place, (step,))
        place = 1 + next(n for n, sentence in enumerate(order) if step in sentence)
    return tuple(order)


def _manifest(reading: Reading) -> dict[str, Any]:
    parent = bundled()[reading.official] if reading.official else official()[-1]
    stated = dict.fromkeys(name for part in reading.parts for name in part.provisions)
    examples = (example.name for part in reading.parts for example in part.examples if example.name)
    letters = letters_of(reading.clauses, parent)
    return {
        "title": f"Read from {Path(reading.file).name}.",
        "parent": parent,
        "translates": None if reading.language == parent.language else parent.name,
        "language": reading.language,
        "date": parent.date,
        "number": reading.number,
        "letters": {clause: letter for clause, letter in letters.items() if parent.letters.get(clause) != letter},
        "add": [name for name in stated if name not in parent.provisions],
        "drop": [provision.name for provision in parent.sentences() if provision.name not in stated],
        "order": _order(reading, parent),
        "examples": tuple(FOLDER / "examples" / f"{name}.yaml" for name in dict.fromkeys(examples)),
    }


def draft_manifest(reading: Reading, name: str) -> str:
    """A manifest that takes each likely sentence for what it resembles, and lists the doubtful ones for review."""
    keys = {"format": 1, "name": name, **_manifest(reading)}
    parent = keys["parent"]
    examples = None if keys["examples"] == parent.examples else ()  # the parent's examples are not this text's
    given = {k: v for k, v in (keys | {"parent": parent.name, "examples": examples}).items() if v is not None}
    review = {"review": [doubt(part, sentence) for part, sentence in reading.doubtful()]}
    return (
        yaml.safe_dump(given, allow_unicode=True, sort_keys=False, default_flow_style=None, width=120)
        + "# Check each entry against `add`, `drop` and `order`, then delete it. Until then, this is refused.\n"
        + yaml.safe_dump(review, allow_unicode=True, width=120)
    )
