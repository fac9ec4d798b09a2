"""Ties each sentence to its provisions, and groups the sentences into clauses, by content."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from pyengine.editions.catalogue import clause_names
from pyengine.text import cues
from pyengine.text.digest import cited, digest
from pyengine.text.reading import Clause, Example, Sentence
from pyengine.text.sentences import Break, Piece
from pyengine.text.wordings import RecordedSentence, WordingIndex

# The clauses are the best-scoring path through the sentences. A known sentence outweighs any layout; a known remark
# outweighs any resemblance; and only a known sentence can change the clause in the middle of a paragraph.
_KNOWN, _KNOWN_REMARK, _RESEMBLES_AT_MOST, _FAINT = 10.0, 2.8, 2.5, 0.05
_CHANGE = {Break.LABEL: 0.0, Break.PARAGRAPH: 0.01, Break.LINE: 0.15, Break.SPACE: 3.0}
_LONGEST_PARAGRAPH = 9  # sentences; beyond that, the paragraph breaks have been lost
_NAME = re.compile(r"[a-z,] [A-Z][a-z]|《")


@dataclass(frozen=True)
class _Item:
    """A sentence of the rule, or an example, which may have several."""

    pieces: list[tuple[int, Piece]]
    is_example: bool

    @property
    def first(self) -> Piece:
        return self.pieces[0][1]


@dataclass(frozen=True)
class Recogniser:
    text: str
    language: str
    record: WordingIndex

    def clauses(self, pieces: Sequence[Piece]) -> list[Clause]:
        items = list(self._items(pieces))
        groups: list[tuple[str | None, list[_Item]]] = []
        for item, name in zip(items, _best_path(list(map(self._scores, items)), _costs(items)), strict=True):
            unlabelled = item.first.after is not Break.LABEL
            opening = len(groups) == 1 and groups[0][0] is None and groups[0][1][0].first.letter == ""
            fresh = opening and item.first.after is Break.PARAGRAPH
            if groups and unlabelled and not fresh and (item.is_example or name == groups[-1][0]):
                groups[-1][1].append(item)
            elif unlabelled and name and _interrupted(groups, name):
                between = groups.pop()[1]
                groups[-1][1].extend([*between, item])
            else:
                groups.append((name, [item]))
        if len(groups) > 1 and groups[0][0] is None and groups[0][1][0].first.letter == "":
            groups[0] = (cues.LEAD, groups[0][1])
        return [self._clause(name, group) for name, group in groups]

    def _terms(self, piece: Piece) -> dict[str, int]:
        return cues.terms_in(piece.text, self.language)

    def _items(self, pieces: Sequence[Piece]) -> Iterator[_Item]:
        item = None
        for number, piece in enumerate(pieces, 1):
            if item and item.is_example and not piece.opens_example and self._continues_example(piece):
                item.pieces.append((number, piece))
            else:
                item = _Item([(number, piece)], piece.opens_example)
                yield item

    def _continues_example(self, piece: Piece) -> bool:
        if piece.after is Break.LABEL or self.record.find(piece.text):
            return False
        if self.record.find(piece.text, in_example=True):
            return True
        terms = self._terms(piece)
        if "name" in terms or (_NAME.search(piece.text) and "planar" not in terms and piece.after < Break.PARAGRAPH):
            return True
        return piece.after is not Break.PARAGRAPH and not cues.resemblance(terms)

    def _scores(self, item: _Item) -> dict[str | None, float]:
        """How well it fits each clause, and under None, no clause."""
        if item.is_example:
            return {}
        entries = self.record.find(item.first.text)
        fits = {} if entries else cues.resemblance(self._terms(item.first))
        scores: dict[str | None, float] = {name: _RESEMBLES_AT_MOST * fit / (fit + 3) for name, fit in fits.items()}
        for entry, wording in entries.items():
            untranslated = wording.language != self.language and not cues.vocabulary(self.language)
            for provision in entry.provisions:
                remark = _KNOWN_REMARK if entry.cites == cited(item.first.text) and not untranslated else 0
                clause = cues.clause_of(provision)
                scores[clause] = max(scores.get(clause, 0), remark if cues.leans_on_context(provision) else _KNOWN)
        return {None: _FAINT, **scores}

    def _clause(self, name: str | None, group: Sequence[_Item]) -> Clause:
        sentences = tuple(self._sentence(*item.pieces[0], name) for item in group if not item.is_example)
        if all(sentence.status == "known" for sentence in sentences):
            sentences = tuple(self._doubted_if_partial(sentence, sentences) for sentence in sentences)
        examples = tuple(self._example(item) for item in group if item.is_example)
        return Clause(name, group[0].first.letter or None, sentences, examples)

    def _doubted_if_partial(self, sentence: Sentence, clause: Sequence[Sentence]) -> Sentence:
        """A translator may spread a provision over two sentences, and one half does not state it."""
        digests = {other.digest for other in clause}
        whole = all(self.record.is_whole(name, digests) for name in sentence.provisions)
        return sentence if whole else replace(sentence, status="likely")

    def _unknown(self, number: int, piece: Piece) -> Sentence:
        line = self.text.count("\n", 0, piece.start) + 1
        return Sentence(number, piece.text, "unknown", (), digest(piece.text), cited(piece.text), line)

    def _sentence(self, number: int, piece: Piece, clause: str | None) -> Sentence:
        sentence = self._unknown(number, piece)
        entries = self.record.find(piece.text)
        if entry := next((e for e in entries if not e.provisions or clause == cues.clause_of(e.provisions[0])), None):
            return _known(sentence, entry)
        guessed = cues.guess(self._terms(piece), clause, loosely=True) if clause else ()
        return replace(sentence, status="likely", provisions=guessed) if guessed else sentence

    def _example(self, item: _Item) -> Example:
        terms = cues.terms_in(" ".join(piece.text for _, piece in item.pieces), self.language)
        resembles = next((cue.name for cue in cues.cues("examples") if not cue.missing(terms)), None)
        sentences = []
        for number, piece in item.pieces:
            sentence = replace(self._unknown(number, piece), status="likely" if resembles else "unknown")
            entry = next(iter(self.record.find(piece.text, in_example=True)), None)
            sentences.append(_known(sentence, entry) if entry else sentence)
        key = tuple(sentence.digest for sentence in sentences)
        return Example(tuple(sentences), self.record.examples.get(key, ()), resembles, key in self.record.examples)


def _known(sentence: Sentence, entry: RecordedSentence) -> Sentence:
    return replace(sentence, status="known", provisions=entry.provisions, digest=entry.digests[0])


def _interrupted(groups: Sequence[tuple[str | None, list[_Item]]], name: str) -> bool:
    """Whether this clause was under way before an unknown paragraph with no label."""
    return [held for held, _ in groups[-2:]] == [name, None] and groups[-1][1][0].first.after is not Break.LABEL


def _costs(items: Sequence[_Item]) -> list[float]:
    """What a change of clause costs before each item."""
    costs = [_CHANGE[item.first.after] for item in items]
    for place, item in enumerate(items):
        if item.is_example and item.first.after is not Break.LABEL:
            costs[place] = _KNOWN
        elif place and items[place - 1].is_example:
            costs[place] = min(costs[place], _CHANGE[Break.LINE])
    starts = [place for place, item in enumerate(items) if item.first.after or not place]
    for start, end in zip(starts, [*starts[1:], len(items)], strict=True):
        if sum(not item.is_example for item in items[start:end]) > _LONGEST_PARAGRAPH:
            costs[start:end] = [_CHANGE[Break.LINE] if c == _CHANGE[Break.SPACE] else c for c in costs[start:end]]
    return costs


def _best_path(scores: Sequence[Mapping[str | None, float]], costs: Sequence[float]) -> tuple[str | None, ...]:
    names = (None, cues.LEAD, *clause_names())
    paths: dict[str | None, tuple[float, tuple[str | None, ...]]] = dict.fromkeys(names, (0.0, ()))
    for score, cost in zip(scores, costs, strict=True):
        top, top_path = max(paths.values(), key=lambda path: path[0])
        for name in names:
            total, path = paths[name] if paths[name][0] > top - cost else (top - cost, top_path)
            paths[name] = (total + score.get(name, 0), (*path, name))
    return max(paths.values(), key=lambda path: path[0])[1]
