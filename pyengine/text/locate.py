"""Which part of a file is the rule."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from pyengine.text import cues
from pyengine.text.digest import NUMBERS
from pyengine.text.layout import Block, Run, runs
from pyengine.text.sentences import Break, Piece, is_furniture, pieces
from pyengine.text.wordings import WordingIndex

LENGTH_LIMIT = 50_000  # characters; today's rule has about 7,000
_SEARCH_LIMIT = 2_000_000  # characters tried in all


@dataclass(frozen=True)
class Located:
    number: str | None
    language: str
    pieces: tuple[Piece, ...]
    headings: tuple[str, ...]  # titles and page furniture, which state no rule
    start: int
    end: int
    strength: int
    copies: int = 1


def locate(text: str, record: WordingIndex) -> Located | None:
    """The best run under one of the rule's numbers; failing that, any run that reads like the rule."""
    pairs = list(pairwise([Run(None, 0), *runs(text)]))
    numbered = list(_candidates(text, [pair for pair in pairs if pair[1].number in NUMBERS], record))
    found = [c for c in numbered if c.strength]
    if not found:
        others = _candidates(text, [pair for pair in pairs if pair[1].number not in NUMBERS], record)
        least = 1 if len(pairs) < 20 else 12  # among a release's other rules, a few sentences look alike by chance
        found = [c for c in others if c.strength >= max(12 if c.number else least, len(c.pieces) / 5)]
    best = max(found or numbered, key=lambda c: (c.strength, len(c.pieces)), default=None)
    return best and replace(best, copies=max(1, sum(c.strength * 4 >= best.strength for c in found)))


def _candidates(text: str, pairs: list[tuple[Run, Run]], record: WordingIndex) -> Iterator[Located]:
    budget = _SEARCH_LIMIT
    for previous, run in pairs:
        start, end = run.start, run.blocks[-1].end
        body = text[start : min(end, start + LENGTH_LIMIT)]
        language = cues.language_of(body[:3000])
        if run.number not in NUMBERS and run.number and "leave" not in cues.terms_in(body[:600], language):
            continue
        if (budget := budget - len(body) - 2000) < 0:
            return
        blocks = [
            replace(b, end=min(b.end, start + LENGTH_LIMIT)) for b in run.blocks if b.start < start + LENGTH_LIMIT
        ]
        found = pieces(text, blocks, record.knows)
        if run.blocks[0].letter and run.number in NUMBERS and previous.blocks and previous.number not in NUMBERS:
            found = [*_unlabelled_start(text, previous.blocks[-1], language, record), *found]
        kept, headings = _without_headings(found, run, language, record)
        strengths = [_strength(piece, language, record) for piece in kept]
        if kept and not (run.doubtful and cues.vocabulary(language) and not any(strengths[:2])):
            language = cues.language_of(" ".join(piece.text for piece in kept))
            number = run.number if "." in (run.number or "") else None  # a section's heading is only a title
            yield Located(number, language, kept, headings, min(start, kept[0].start), end, sum(strengths))


def _on_topic(terms: dict[str, int]) -> bool:
    return "player" in terms or "leave" in terms or bool(cues.resemblance(terms))


def _strength(piece: Piece, language: str, record: WordingIndex) -> int:
    """How sure it is that this sentence is from the rule."""
    if any(not cues.leans_on_context(name) for entry in record.find(piece.text) for name in entry.provisions):
        return 4
    return int(bool(cues.resemblance(cues.terms_in(piece.text, language))))


def _unlabelled_start(text: str, before: Block, language: str, record: WordingIndex) -> list[Piece]:
    """Clauses that lost their labels, above the first one that kept its own."""
    found = pieces(text, [Block(None, max(before.start, before.end - LENGTH_LIMIT), before.end)], record.knows)
    least = 1 if before.letter is None else 4
    firsts = (n for n, piece in enumerate(found) if not piece.alone and _strength(piece, language, record) >= least)
    return found[next(firsts, len(found)) :]


def _without_headings(
    found: list[Piece], run: Run, language: str, record: WordingIndex
) -> tuple[tuple[Piece, ...], tuple[str, ...]]:
    kept: list[Piece] = []
    headings: list[str] = []
    held = None  # a heading hands its label on
    lettered = False
    for place, piece in enumerate(found):
        lettered = lettered or bool(piece.letter)
        terms = {} if record.knows(piece.text) else cues.terms_in(piece.text, language)
        above = not kept and not lettered and place + 1 < len(found)
        if record.knows(piece.text) or piece.opens_example:
            heading = False
        elif above and (piece.alone or run.titled or not run.number):
            heading = piece.alone or (bool(cues.vocabulary(language)) and not _on_topic(terms))
        else:
            ends = piece.alone and piece.letter is None and (piece.after or is_furniture(piece.text))
            short = len(re.findall(r"[!-\u052f]+|[^\s]{1,4}", piece.text)) <= 4
            heading = bool(ends and short and not terms.keys() - {"rule"})
        if heading:
            headings.append(piece.text)
            held = piece if piece.after is Break.LABEL else held
        else:
            kept.append(
                replace(piece, after=Break.LABEL, letter=held.letter) if held and piece.letter is None else piece
            )
            held = None
    return tuple(kept), tuple(headings)
