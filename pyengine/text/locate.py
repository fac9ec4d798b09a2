"""Which part of a file is the rule."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from pyengine.text import bilingual, cues
from pyengine.text.digest import NUMBERS
from pyengine.text.layout import Block, Run, runs
from pyengine.text.sentences import Break, Piece, is_furniture, pieces
from pyengine.text.wordings import WordingIndex

LENGTH_LIMIT = 50_000  # characters; today's rule has about 7,000
SENTENCE_LIMIT = 1000
STRAY_LIMIT = 60  # sentences in a row that nothing ties to the rule; all of today's rule has fewer
_SEARCH_LIMIT = 2_000_000  # characters tried in all


class NotTheRule(Exception):
    """What has the rule's number cannot be taken for the rule. `at` is its place in the text."""

    def __init__(self, cause: str, at: int) -> None:
        super().__init__(cause)
        self.at = at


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
    left_out: str | None = None  # the other language of a bilingual text

    @property
    def letters(self) -> set[str]:
        return {piece.letter for piece in self.pieces if piece.letter}


def locate(text: str, record: WordingIndex) -> Located | None:
    """The best run under one of the rule's numbers; failing that, any run that reads like the rule."""
    pairs = list(pairwise([Run(None, 0), *runs(text)]))
    in_a_release = len(pairs) >= 20
    numbered = list(_candidates(text, [pair for pair in pairs if pair[1].number in NUMBERS], record))
    found = [c for c in numbered if _resembles_the_rule(c, in_a_release)]
    if not found:
        others = _candidates(text, [pair for pair in pairs if pair[1].number not in NUMBERS], record)
        least = 12 if in_a_release else 1  # among a release's other rules, a few sentences look alike by chance
        found = [c for c in others if c.strength >= max(12 if c.number else least, len(c.pieces) / 5)]
    found = found or [c for c in numbered if _may_be_the_rule(c, in_a_release)]
    if not found and numbered:
        cause = f"this text does not contain rule {numbered[0].number}: the number stands here"
        raise NotTheRule(f"{cause}, but what follows it does not read as the rule on leaving", numbered[0].start)
    if not found:
        return None
    best = max(found, key=lambda c: (c.strength, len(c.letters), len(c.pieces)))
    _check_it_ends(best, record)
    _check_it_is_in_one_place(best, numbered, in_a_release)
    copies = [c for c in found if c.strength * 4 >= best.strength and (c.strength or c.letters & best.letters)]
    return replace(best, copies=max(1, len(copies)))


def _resembles_the_rule(candidate: Located, in_a_release: bool) -> bool:
    """In a release, what follows a stray reference may hold a sentence or two that look alike by chance."""
    by_chance = in_a_release and len(candidate.letters) < 2 and candidate.strength < min(12, len(candidate.pieces))
    return candidate.strength > 0 and not by_chance


def _may_be_the_rule(candidate: Located, in_a_release: bool) -> bool:
    """Too little resembles a provision, so its subject and its labels are all that there is to go by."""
    leaving = [cues.speaks_of_leaving(piece.text, candidate.language) for piece in candidate.pieces]
    if in_a_release and len(candidate.letters) < 2:
        return False
    if None in leaving:
        return bool(candidate.letters) and 2 * sum(not piece.alone for piece in candidate.pieces) > len(leaving)
    return 5 * sum(map(bool, leaving)) >= len(leaving)


def _check_it_ends(best: Located, record: WordingIndex) -> None:
    """Whatever follows the last clause, up to the next rule's number, is taken for a part of that clause."""
    if best.end - best.start > LENGTH_LIMIT or len(best.pieces) > SENTENCE_LIMIT:
        cause = f"the rule that starts here runs past {LENGTH_LIMIT:,} characters or {SENTENCE_LIMIT:,} sentences"
        raise NotTheRule(f"{cause}; cut off what follows it", best.start)
    strays = 0
    for piece in best.pieces:
        ours = record.knows(piece.text) or _strength(piece, best.language, record)
        strays = 0 if ours or piece.letter or piece.opens_example else strays + 1
        if strays > STRAY_LIMIT:
            cause = f"the rule has no clear end: over {STRAY_LIMIT} sentences in a row, up to here, have no label"
            raise NotTheRule(f"{cause} and resemble no clause; cut off what follows the rule", piece.start)


def _check_it_is_in_one_place(best: Located, numbered: list[Located], in_a_release: bool) -> None:
    for other in numbered:
        apart = other.number == best.number and other.letters and other.letters.isdisjoint(best.letters)
        if (
            apart
            and best.letters
            and (_resembles_the_rule(other, in_a_release) or _may_be_the_rule(other, in_a_release))
        ):
            cause = f"{other.number}{min(other.letters)} stands apart from {best.number}{min(best.letters)}"
            advice = "with another rule's number between them; put the rule's clauses together"
            raise NotTheRule(f"{cause}, {advice}", other.start)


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
        found, left_out = _pieces(text, run, record), None
        if run.blocks[0].letter and run.number in NUMBERS and previous.blocks and previous.number not in NUMBERS:
            found = [*_unlabelled_start(text, previous.blocks[-1], language, record), *found]
        if halves := bilingual.halves(found):
            if run.number and previous.number == run.number and not previous.letters:  # the other opening sentence
                halves = bilingual.halves([*_pieces(text, previous, record), *found]) or halves
            language = _half_to_read(halves, run, record)
            found, left_out = halves[language], next(other for other in halves if other != language)
        kept, headings = _without_headings(found, run, language, record)
        strengths = [_strength(piece, language, record) for piece in kept]
        labelled = not cues.vocabulary(language) and len(run.letters) > 1
        if kept and (not run.doubtful or any(strengths[:2]) or labelled):
            language = cues.language_of(" ".join(piece.text for piece in kept))
            number = run.number if "." in (run.number or "") else None  # a section's heading is only a title
            start = min(start, kept[0].start)
            yield Located(number, language, kept, headings, start, end, sum(strengths), left_out=left_out)


def _pieces(text: str, run: Run, record: WordingIndex) -> list[Piece]:
    limit = run.start + LENGTH_LIMIT
    return pieces(text, [replace(b, end=min(b.end, limit)) for b in run.blocks if b.start < limit], record.knows)


def _half_to_read(halves: dict[str, list[Piece]], run: Run, record: WordingIndex) -> str:
    """English, which the other translates; else the one of which more is recognised. It must have every clause."""

    def merit(language: str) -> tuple[bool, int]:
        return language == "en", sum(_strength(piece, language, record) for piece in halves[language])

    language = max(halves, key=merit)
    if lacking := run.letters - {piece.letter or "" for piece in halves[language]}:
        cause = f"the rule is here in two languages ({', '.join(halves)}), but {run.number or ''}{min(lacking)}"
        raise NotTheRule(f"{cause} is in only one; save the language to read in a file of its own", run.start)
    return language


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
