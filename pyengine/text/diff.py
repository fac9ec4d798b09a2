"""Two rule texts, aligned clause by clause."""

import shlex
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from os import PathLike
from pathlib import Path
from typing import Any, Literal

from pyengine.model.presented import Displayable
from pyengine.text.dating import stated
from pyengine.text.marks import Mark, marks
from pyengine.text.read import read
from pyengine.text.reading import Clause, Reading, joined, shared_steps

Kind = Literal["same", "moved", "editorial", "meaning", "added", "removed", "unreviewed"]
_Pair = tuple[Clause | None, Clause | None]


@dataclass(frozen=True)
class ClauseChange:
    clause: str | None
    change: Kind
    a: Clause | None
    b: Clause | None
    marks: tuple[Mark, ...] = ()  # none across languages
    removed: tuple[str, ...] = ()  # provisions, where both sides are known
    added: tuple[str, ...] = ()
    reordered: bool = False  # the steps of the leaving procedure
    examples: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())  # the bundled examples that only one side has
    witness: str | None = None  # the command that finds a board on which the change shows

    def to_json(self, lang: str = "en") -> dict[str, Any]:
        return {
            "clause": self.clause,
            "change": self.change,
            "labels": [side and side.label for side in (self.a, self.b)],
            "texts": [side and text_of(side) for side in (self.a, self.b)],
            "marks": list(map(asdict, self.marks)),
            "provisions": {"removed": list(self.removed), "added": list(self.added)},
            "reordered": self.reordered,
            "examples": {"removed": list(self.examples[0]), "added": list(self.examples[1])},
            "witness": self.witness,
        }


@dataclass(frozen=True)
class TextDiff(Displayable):
    a: Reading
    b: Reading
    lead: ClauseChange | None
    clauses: tuple[ClauseChange, ...]

    @property
    def parts(self) -> tuple[ClauseChange, ...]:
        return (self.lead, *self.clauses) if self.lead else self.clauses

    @property
    def differs(self) -> bool:
        return any(part.change != "same" for part in self.parts)

    def to_json(self, lang: str = "en") -> dict[str, Any]:
        keys = ("file", "language", "encoding", "edition", "closest", "warnings")
        a, b = ({key: side.to_json(lang)[key] for key in keys} for side in (self.a, self.b))
        return {
            "a": a,
            "b": b,
            "lead": self.lead and self.lead.to_json(),
            "clauses": [c.to_json() for c in self.clauses],
        }


def diff(
    a: str | PathLike[str], b: str | PathLike[str], *, encoding: str | None = None, store: Path | None = None
) -> TextDiff:
    old, new = read(a, encoding=encoding, store=store), read(b, encoding=encoding, store=store)
    lead = _change((old.lead, new.lead), old, new) if old.lead or new.lead else None
    return TextDiff(old, new, lead, tuple(_change(pair, old, new) for pair in _aligned(old, new)))


def text_of(clause: Clause) -> str:
    """Its own sentences, and then each example on a line."""
    return "\n".join(map(joined, (clause.sentences, *(example.sentences for example in clause.examples))))


def _aligned(old: Reading, new: Reading) -> list[_Pair]:
    """In the order of the second text, with each removed clause after the one that it followed."""
    partner: dict[int, int] = {}
    likeness = sorted(
        (-score, abs(i - j), i, j)
        for i, a in enumerate(old.clauses)
        for j, b in enumerate(new.clauses)
        if (score := _likeness(a, b, old, new))
    )
    taken = set()
    for _, _, i, j in likeness:
        if i not in partner and j not in taken:
            partner[i] = j
            taken.add(j)
    rows: list[tuple[tuple[int, int], _Pair]] = [
        ((j, -1), (None, b)) for j, b in enumerate(new.clauses) if j not in taken
    ]
    place = -1
    for i, a in enumerate(old.clauses):
        place = partner.get(i, place)
        rows.append(((place, -1), (a, new.clauses[place])) if i in partner else ((place, i), (a, None)))
    return [pair for _, pair in sorted(rows, key=lambda row: row[0])]


def _likeness(a: Clause, b: Clause, old: Reading, new: Reading) -> float:
    """By clause. Where one is not recognised, by similar words, and as a last resort by its printed letter."""
    from rapidfuzz.fuzz import ratio

    if a.clause and b.clause and a.clause != b.clause and a.known and b.known:
        return 0
    similar = ratio(text_of(a)[:2000], text_of(b)[:2000]) / 100 if old.language == new.language else 0
    if a.clause and b.clause:
        return 2 + similar if a.clause == b.clause else similar * (similar > 0.85)
    unread = not (old.official and new.official)
    return similar if similar > 0.7 else 0.1 * bool(unread and a.letter and a.letter == b.letter)


def _words(clause: Clause) -> list[object]:
    return [(sentence.digest, sentence.cites) for sentence in clause.all_sentences]


def _only(these: Sequence[str], those: Sequence[str]) -> tuple[str, ...]:
    return tuple(name for name in these if name not in those)


def _change(pair: _Pair, old: Reading, new: Reading) -> ClauseChange:
    a, b = pair
    sides = [side for side in pair if side]
    name = next((side.clause for side in sides if side.clause), None)
    texts = [text_of(side) if side else "" for side in pair]
    marked = marks(*texts) if old.language == new.language or not (a and b) else ()
    if a and b and _words(a) == _words(b):
        return ClauseChange(name, "same" if a.label == b.label else "moved", a, b, (Mark("same", texts[1]),))
    if not all(side.known for side in sides):
        lone = not (a and b) and name and old.official and new.official
        return ClauseChange(name, ("added" if b else "removed") if lone else "unreviewed", a, b, marked)
    if not (a and b) and old.language != new.language and any(c.unread for c in (old if b else new).clauses):
        return ClauseChange(name, "unreviewed", a, b, marked)  # it may be one of the other text's unread clauses
    before, after = (stated(side.provisions) if side else [] for side in pair)
    removed, added = _only(before, after), _only(after, before)
    reordered = bool(a and b and shared_steps(a.order, b.order) != shared_steps(b.order, a.order))
    examples = _own_examples(a, b), _own_examples(b, a)
    meaning = bool(removed or added or reordered)
    kind: Kind
    if not (a and b):
        kind = "added" if b else "removed"
    elif meaning:
        kind = "meaning"
    elif not all(example.reviewed for side in sides for example in side.examples):
        kind = "unreviewed"
    elif old.language == new.language or any(examples):
        kind = "editorial"
    else:
        kind = "same" if a.label == b.label else "moved"
    playable = old.edition and new.edition
    witness = shlex.join(["pyengine", "compare", old.file, new.file]) if meaning and playable else None
    return ClauseChange(name, kind, a, b, marked, removed, added, reordered, examples, witness)


def _own_examples(clause: Clause | None, other: Clause | None) -> tuple[str, ...]:
    theirs = {name for example in (other.examples if other else ()) for name in example.names}
    return tuple(e.name for e in (clause.examples if clause else ()) if e.name and theirs.isdisjoint(e.names))
