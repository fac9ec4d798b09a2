"""The texts clause by clause, and within a clause sentence by sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import networkx as nx

from pyengine.editions.bundled import bundled
from pyengine.editions.catalogue import Provision, catalogue, clause_names
from pyengine.editions.edition import Edition
from pyengine.surveying.report import CellChange, Passage, SurveyCell, SurveyedText, SurveyRow
from pyengine.text.reading import Clause, Order, joined, shared_steps
from pyengine.text.wordings import on_record


@dataclass(frozen=True)
class _Held:
    """One text's version of a clause."""

    label: str | None
    passages: tuple[Passage, ...]
    order: Order
    words: object  # equal for the same words; None where there are none, as in a draft

    @property
    def known(self) -> bool:
        return all(passage.known for passage in self.passages)

    @property
    def examples(self) -> set[str]:
        return {passage.example for passage in self.passages if passage.example}


def rows_of(texts: Sequence[SurveyedText]) -> list[SurveyRow]:
    """In the order of today's rule. What is not recognised as any clause comes last, unless its label places it."""
    held = [dict(_clauses(text)) for text in texts]
    by_label: dict[str | None, object] = {
        one.label: key for clauses in held[::-1] for key, one in clauses.items() if isinstance(key, str)
    }
    for clauses in held:
        for key in [key for key in clauses if not isinstance(key, str)]:
            if (place := by_label.setdefault(clauses[key].label, key)) not in clauses:
                clauses[place] = clauses.pop(key)
    keys = dict.fromkeys((*clause_names(), *(key for clauses in held for key in clauses)))
    return [_row(key, texts, [clauses.get(key) for clauses in held]) for key in keys if any(key in c for c in held)]


def _clauses(text: SurveyedText) -> Iterator[tuple[object, _Held]]:
    """A clause that is not recognised, or comes twice, has a key that is no name."""
    if text.reading:
        seen: set[str | None] = {None}
        for place, clause in enumerate(text.reading.clauses):
            yield (text.name, place) if clause.clause in seen else clause.clause, _of_file(clause)
            seen.add(clause.clause)
    elif text.edition:
        yield from ((name, _of_edition(name, text.edition)) for name in text.edition.clauses)


def _of_file(clause: Clause) -> _Held:
    passages = (
        *(Passage(one.provisions, one.text, one.status == "known") for one in clause.sentences),
        *(Passage((), joined(one.sentences), one.reviewed, one.name or "") for one in clause.examples),
    )
    return _Held(clause.label, passages, clause.order, [(one.digest, one.cites) for one in clause.all_sentences])


def _of_edition(name: str, edition: Edition) -> _Held:
    sentences = edition.sentences(name)
    passages = [Passage((provision.name,)) for provision in sentences]
    wording = on_record().wordings.get(edition.name) if edition.name in bundled() else None
    recorded = next((clause for clause in wording.clauses if clause.clause == name), None) if wording else None
    passages += (Passage(example=example.name or "") for example in (recorded.examples if recorded else ()))
    words = recorded and [(entry.digests[0], entry.cites) for entry in recorded.all_entries]
    order = shared_steps(edition.order, (tuple(provision.step or "" for provision in sentences),))
    return _Held(edition.clauses[name], tuple(passages), order, words)


def _row(key: object, texts: Sequence[SurveyedText], held: Sequence[_Held | None]) -> SurveyRow:
    cells = (
        SurveyCell(one.label if one else None, _change(held[0], one, texts[0], text))
        for text, one in zip(texts, held, strict=True)
    )
    return SurveyRow(key if isinstance(key, str) else None, tuple(cells), _lines(texts, held))


def _change(first: _Held | None, one: _Held | None, against: SurveyedText, text: SurveyedText) -> CellChange:
    """As `diff` has it."""
    if first is None or one is None:
        lacking = text if one is None else against
        if lacking.reading and any(clause.unread for clause in lacking.reading.clauses):
            return "unreviewed"  # it may be one of those
        return "absent" if first is one else "removed" if first else "added"
    unchanged: CellChange = "same" if first.label == one.label else "moved"
    if first is one or (first.words is not None and first.words == one.words):
        return unchanged
    if not (first.known and one.known):
        return "unreviewed"
    if stated(against, first.passages) != stated(text, one.passages):
        return "meaning"
    if shared_steps(first.order, one.order) != shared_steps(one.order, first.order):
        return "meaning"
    if None in (first.words, one.words):
        return unchanged
    return "editorial" if against.language == text.language or first.examples != one.examples else unchanged


def _provision(text: SurveyedText, name: str) -> Provision:
    return text.edition.provision(name) if text.edition else catalogue()[name]


def stated(text: SurveyedText, passages: Sequence[Passage]) -> set[str]:
    """Without the remarks, which change no outcome."""
    return {name for passage in passages for name in passage.provisions if not _provision(text, name).gloss}


def _matters(text: SurveyedText, passage: Passage, place: int) -> list[tuple[object, ...]]:
    """Two provisions that answer one question are on one matter, and so are all versions of an example."""
    if passage.example:
        return [("example", passage.example.partition("-")[0])]
    provisions = (_provision(text, name) for name in passage.provisions)
    asked = [question for one in provisions for question in one.answers or (one.qualifies or one.name,)]
    return [("question", question) for question in asked] or [("example" if passage.example == "" else "other", place)]


def _lines(texts: Sequence[SurveyedText], held: Sequence[_Held | None]) -> tuple[tuple[tuple[Passage, ...], ...], ...]:
    """A sentence on several matters puts them all on one line."""
    columns = [
        [(passage, _matters(text, passage, place)) for place, passage in enumerate(one.passages if one else ())]
        for text, one in zip(texts, held, strict=True)
    ]
    together: nx.utils.UnionFind[object] = nx.utils.UnionFind()
    for _, matters in (entry for column in columns for entry in column):
        together.union(*matters)
    order: list[object] = []
    for column in columns:  # a line that the texts before lack comes after the one that it follows here
        place = 0
        for line in (together[matters[0]] for _, matters in column):
            if line not in order:
                order.insert(place, line)
            place = order.index(line) + 1
    return tuple(
        tuple(tuple(passage for passage, matters in column if together[matters[0]] == line) for column in columns)
        for line in order
    )
