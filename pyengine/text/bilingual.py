"""The two halves of a rule that is printed with its translation, clause by clause."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from pyengine.text import cues
from pyengine.text.digest import cited
from pyengine.text.sentences import Break, Piece

_OWN_SCRIPT = {"ja", "ko", "ru", "zh"}  # beside another language, even one sentence in these is unmistakable


def halves(pieces: Sequence[Piece]) -> dict[str, list[Piece]]:
    """The sentences of each language, under their labels. Empty unless most clauses are there in both."""
    sentences = _passages(pieces, _is_pointer)  # a translator may leave a pointer as it was
    paragraphs = _passages(pieces, lambda piece: True)
    return _parallel(sentences, scripts_differ=True) or _parallel(paragraphs, scripts_differ=False)


def _is_pointer(piece: Piece) -> bool:
    return len(piece.text) < 30 and bool(cited(piece.text))


def _passages(pieces: Sequence[Piece], joins: Callable[[Piece], bool]) -> list[list[Piece]]:
    passages: list[list[Piece]] = []
    for piece in pieces:
        if not (passages and piece.after is Break.SPACE and not piece.opens_example and joins(piece)):
            passages.append([])
        passages[-1].append(piece)
    return passages


def _parallel(passages: Sequence[Sequence[Piece]], scripts_differ: bool) -> dict[str, list[Piece]]:
    texts = [" ".join(piece.text for piece in passage).casefold() for passage in passages]
    counts = Counter(language for language in map(cues.language_of, texts) if language != cues.UNDETERMINED)
    pair = [language for language, count in counts.most_common(2) if count >= max(2, len(passages) / 4)]
    if len(pair) < 2 or (scripts_differ and _OWN_SCRIPT.isdisjoint(pair)):
        return {}
    found: dict[str, list[Piece]] = {language: [] for language in pair}
    letters: dict[str, set[str | None]] = {language: set() for language in pair}
    letter, owners = None, pair
    for passage, text in zip(passages, texts, strict=True):
        first = passage[0]
        letter = letter if first.letter is None else first.letter
        covers = {language: cues.cover(text, language) for language in pair}
        if len(set(covers.values())) > 1:
            owners = [max(pair, key=covers.__getitem__)]
        elif first.after >= Break.PARAGRAPH:
            owners = pair  # what cannot be placed is shown, whichever half is read
        for language in owners:
            opens = letter is not None and letter not in letters[language]
            found[language] += [replace(first, letter=letter, after=Break.LABEL) if opens else first, *passage[1:]]
            letters[language].add(letter)
    one, other = letters.values()
    if len(one | other) == 1:  # with no labels to pair them by, the halves must be of one length
        return found if counts[pair[0]] == counts[pair[1]] else {}
    return found if 2 * len(one & other) > len(one | other) else {}
