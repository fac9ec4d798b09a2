"""Which wording on record a text is, or is closest to."""

import hashlib
from collections.abc import Sequence

from pyengine.editions.bundled import bundled
from pyengine.text.reading import Clause
from pyengine.text.wordings import Wording, WordingIndex

_Content = list[tuple[str, list[tuple[str, tuple[str, ...]]]]]


def _of_text(clauses: Sequence[Clause]) -> _Content:
    return sorted((c.clause or "", [(s.digest, s.cites) for s in c.all_sentences]) for c in clauses)


def _of_wording(wording: Wording) -> _Content:
    return sorted((c.clause or "", [(e.digests[0], e.cites) for e in c.all_entries]) for c in wording.clauses)


def recorded_as(clauses: Sequence[Clause], record: WordingIndex) -> str | None:
    """The wording with just these sentences. Labels, layout and the order of the clauses play no part."""
    content = _of_text(clauses)
    return next((name for name, wording in record.wordings.items() if _of_wording(wording) == content), None)


def mix_name(clauses: Sequence[Clause], language: str) -> str:
    """The same sentences give the same name, whatever the file is called."""
    return f"{language}-mix-{hashlib.sha256(repr(_of_text(clauses)).encode()).hexdigest()[:8]}"


def closest_translation(clauses: Sequence[Clause], record: WordingIndex) -> str | None:
    """The bundled translation that has most of the text's sentences, if one does."""
    digests = [sentence.digest for clause in clauses for sentence in clause.all_sentences]
    for edition in bundled().values():
        if edition.translates and (wording := record.wordings.get(edition.name)):
            theirs = {entry.digests[0] for clause in wording.clauses for entry in clause.all_entries}
            if 2 * sum(digest in theirs for digest in digests) > len(digests):
                return edition.name
    return None
