"""From the blocks of a rule to its sentences, however the lines were broken."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from pyengine.text.cues import layout_words
from pyengine.text.digest import skeleton
from pyengine.text.layout import BULLETS, CLOSERS, Block, finished
from pyengine.text.markup import unwrapped

_END = re.compile(
    r"(?:[。!]|(?=\.)(?<!\b(?:e\.g|i\.e|z\.B|vgl))(?<![\s(][eip])(?<![\s(](?:ej|ex|cf))"
    rf"\.(?!(?<=\d\.)\d|(?-i:(?<=[a-z]\.)[a-z])))(?:[.{CLOSERS}]|\s{{1,2}}[»」)]){{0,8}}",
    re.I,
)
_EXAMPLE = re.compile(rf"[(【]?(?:{layout_words('example')})(?:\s?\d)?(?:\s*[:)】]|\s?[-–—]\s|\.|\n|$)", re.I)
_FURNITURE = re.compile(rf"(?i:{layout_words('furniture')})\b[\s:·]+(?=[A-Z])")
_LEADING = BULLETS + ".]\n"


class Break(IntEnum):
    """What separates a sentence from the one before."""

    SPACE = 0
    LINE = 1  # in wrapped text, this may be chance
    PARAGRAPH = 2
    LABEL = 3


@dataclass(frozen=True)
class Piece:
    text: str
    start: int
    after: Break
    letter: str | None = None  # of the label that it follows directly
    opens_example: bool = False
    alone: bool = False  # a line with no full stop: perhaps a heading


def pieces(text: str, blocks: Sequence[Block], known: Callable[[str], bool]) -> list[Piece]:
    """Every full stop ends a sentence, inside quotes too: quotes and capitals are what damage and retyping change."""
    lines = [line for block in blocks for line in text[block.start : block.end].split("\n") if line.strip(_LEADING)]
    wrapped = sum(not finished(line) for line in lines) > max(2, len(lines) / 3)
    width = sorted(map(len, lines))[len(lines) * 3 // 4] if lines else 0
    found: list[Piece] = []
    for block in blocks:
        letter, marked = block.letter, False
        for start, end in _spans(text, block):
            for piece in _split(text, start, end, width, known):
                marked = marked or piece.opens_example
                if not skeleton(piece.text):
                    continue
                after = Break.PARAGRAPH if piece.after is Break.LINE and not wrapped else piece.after
                after = after if letter is None else Break.LABEL
                found.append(replace(piece, after=after, letter=letter, opens_example=marked))
                letter, marked = None, False
    return found


def is_furniture(line: str) -> bool:
    return bool(re.fullmatch(layout_words("furniture"), line.strip(_LEADING), re.I))


def _spans(text: str, block: Block) -> Iterator[tuple[int, int]]:
    start = block.start
    for stop in _END.finditer(text, block.start, block.end):
        yield start, stop.end()
        start = stop.end()
    yield start, block.end


def _split(text: str, start: int, end: int, width: int, known: Callable[[str], bool]) -> Iterator[Piece]:
    """A sentence, after the headings and the example marker that stand between it and the last full stop."""
    least = Break.SPACE
    for lines_left in range(40, -1, -1):
        body = text[start:end].lstrip(_LEADING)
        after = max(least, Break(min(2, text.count("\n", start, end - len(body)))))
        start = end - len(body)
        column = start - max(text.rfind("\n", max(0, start - width), start) + 1, start - width)
        if lines_left and (marker := _EXAMPLE.match(body)):
            yield Piece("", start, after, opens_example=True)
            cut = marker.end()
        elif lines_left and not known(unwrapped(body)) and (cut := _heading_length(body, column, width, known)):
            yield Piece(unwrapped(body[:cut]), start, after, alone=True)
            least = Break.LINE
        else:
            yield Piece(unwrapped(body), start, after, alone=not finished(body.rstrip()))
            return
        start += cut


def _heading_length(body: str, column: int, width: int, known: Callable[[str], bool]) -> int:
    """A line that stops short of the margin, or above a known sentence, was not broken by wrapping."""
    if furniture := _FURNITURE.match(body):
        return furniture.end()
    line, _, rest = body.partition("\n")
    following = rest.lstrip(_LEADING)
    if not following:
        return 0
    if _EXAMPLE.match(following) or known(unwrapped(following)):
        return len(line)
    if following[0].islower() or following[0].isdigit() or line.endswith((",", "、", "-", ";")):
        return 0
    next_word = re.match(r"[!-\u024f]*", following)
    short = column + len(line) + len(next_word[0] if next_word else "") < width * 0.6
    return len(line) if short or rest.startswith("\n") else 0
