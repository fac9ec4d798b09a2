"""A rule text as an edition, or as a draft manifest for one."""

from dataclasses import replace
from os import PathLike
from pathlib import Path

import yaml

from pyengine.editions.bundled import FOLDER, bundled, official
from pyengine.editions.edition import Edition
from pyengine.editions.manifest import Manifest, derive
from pyengine.errors import Fault, InputError
from pyengine.text.letters import letters_of
from pyengine.text.read import read
from pyengine.text.reading import Clause, Reading, Sentence

_LISTED = 12


def edition_of(path: str | PathLike[str]) -> Edition:
    """A text whose sentences are all known is an edition. Any other raises InputError, with what to review."""
    reading = read(path)
    if reading.edition is None:
        raise InputError(to_review(reading, "its meaning is needed here"))
    if edition := bundled().get(reading.edition):
        return replace(edition, number=reading.number, letters=letters_of(reading.clauses, edition))
    parent = _parent(reading)
    return derive(parent, _manifest(reading, parent))


def doubt(part: Clause, sentence: Sentence) -> str:
    guess = f"is likely {', '.join(sentence.provisions) or 'part of an example'}"
    where = f"sentence {sentence.number}" + (f" ({part.label})" if part.label else "")
    return f"{where} {guess if sentence.status == 'likely' else 'is unknown'}: {sentence.text}"


def to_review(reading: Reading, why: str) -> list[Fault]:
    doubts = [Fault(doubt(part, sentence), reading.file, sentence.line) for part, sentence in reading.doubtful()]
    if not doubts:
        return [Fault(f"the text states no clause of the rule, and {why}", reading.file)]
    more = f" (the first {_LISTED} are above; `pyengine read` shows them all)" if len(doubts) > _LISTED else ""
    advice = (
        f"{why}, but some sentences need review: {len(doubts)}{more}. Either record what they mean with "
        "`pyengine record`, or write a draft with `pyengine read FILE --manifest OUT.yaml`, settle it and use that"
    )
    return [*doubts[:_LISTED], Fault(advice, reading.file)]


def _parent(reading: Reading) -> Edition:
    return bundled()[reading.official] if reading.official else official()[-1]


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


def _manifest(reading: Reading, parent: Edition) -> Manifest:
    stated = dict.fromkeys(name for part in reading.parts for name in part.provisions)
    examples = (example.name for part in reading.parts for example in part.examples if example.name)
    letters = letters_of(reading.clauses, parent)
    return Manifest(
        name=reading.edition or "",
        title=f"Read from {Path(reading.file).name}.",
        translates=None if reading.language == parent.language else parent.name,
        language=reading.language,
        date=parent.date,
        number=reading.number,
        letters={clause: letter for clause, letter in letters.items() if parent.letters.get(clause) != letter},
        add=tuple(name for name in stated if name not in parent.provisions),
        drop=tuple(provision.name for provision in parent.sentences() if provision.name not in stated),
        order=_order(reading, parent),
        examples=tuple(FOLDER / "examples" / f"{name}.yaml" for name in dict.fromkeys(examples)),
    )


def draft_manifest(reading: Reading, name: str) -> str:
    """A manifest that takes each likely sentence for what it resembles, and lists the doubtful ones for review."""
    parent = _parent(reading)
    manifest = _manifest(reading, parent)
    keys = {
        "format": 1,
        "name": name,
        "title": manifest.title,
        "parent": parent.name,
        "translates": manifest.translates,
        "language": manifest.language,
        "date": manifest.date,
        "number": manifest.number,
        "letters": manifest.letters,
        "add": list(manifest.add),
        "drop": list(manifest.drop),
        "order": [list(sentence) for sentence in manifest.order or ()],
    }
    if manifest.examples != parent.examples:  # the parent's examples are not this text's
        keys["examples"] = []
    given = {key: value for key, value in keys.items() if value is not None}
    review = {"review": [doubt(part, sentence) for part, sentence in reading.doubtful()]}
    return (
        yaml.safe_dump(given, allow_unicode=True, sort_keys=False, default_flow_style=None, width=120)
        + "# Check each entry against `add`, `drop` and `order`, then delete it. Until then, this is refused.\n"
        + yaml.safe_dump(review, allow_unicode=True, width=120)
    )
