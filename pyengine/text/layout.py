"""Where the numbered rules of a text begin and end."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from pyengine.text.cues import layout_words
from pyengine.text.digest import NUMBERS

CLOSERS = "\"'”’“»」』)\\]?\ufffd"
BULLETS = " #:;•·・|-–—["

_LABEL = re.compile(
    r"(?=\d{3}\.)(?<!\d)(?<!\d\.)(?:(?P<rule>\d{3}\.\d{1,3})(?!\d)"
    r"(?P<letter>[a-z]{1,2}(?![a-z])|[A-Z](?![A-Za-z])|\.[a-z](?![a-z])| ?\([a-z]\)| [a-z](?=[.)]? [A-Z]))?"
    r"|(?P<section>\d{3})\.(?= \S))"
    rf"|^\(?(?P<bare>[a-z])[.)](?=\s)|^(?P<back>(?i:{layout_words('back_matter')}))$",
    re.M,
)
_RULE_WORD = re.compile(rf"(?<![a-z])(?:{layout_words('rule')}) ?$", re.I)
_POINTING = re.compile(rf"(?:(?<![a-z])(?:{layout_words('rule')}|{layout_words('pointing')})|[,(、])$", re.I)
_FINISHED = re.compile(rf"[.。!][{CLOSERS} ]*$")
_READS_ON = re.compile(r"\.?\)|,|\s*(?:の例外|を|参照|〔)")
_CLOSES = re.compile("[。、]")


@dataclass(frozen=True)
class Block:
    """What stands between one label and the next."""

    letter: str | None  # empty after the rule's own number, None where there is no label
    start: int
    end: int


@dataclass
class Run:
    """One rule with its subrules, or a stretch of text that has no number."""

    number: str | None
    start: int
    blocks: list[Block] = field(default_factory=list)
    doubtful: bool = False  # its number may be a reference that a line break left at the margin
    titled: bool = False  # its number follows a word such as "Rule", as in a page's title
    at_margin: int = 0  # how many of its labels open a line

    @property
    def letters(self) -> set[str]:
        return {block.letter for block in self.blocks if block.letter}


class _Place:
    """What stands before a number."""

    def __init__(self, text: str, start: int) -> None:
        window = text[max(0, start - 60) : start]
        before = _RULE_WORD.sub("", window)
        margin = before.rstrip(BULLETS)
        earlier = margin.rstrip(BULLETS + "\n")
        self.start = start - len(window) + len(margin)
        self.titled = before != window
        self.opens_line = not margin or margin.endswith("\n")
        self.after_gap = margin[len(earlier) :].count("\n") > 1
        self.after_sentence = not earlier or finished(earlier)
        self.after_pointer = bool(_POINTING.search(earlier[-14:]))


def finished(text: str) -> bool:
    return bool(_FINISHED.search(text[-12:]))


def _is_label(place: _Place, number: str, letter: str, run: Run, last: str, has_text: bool) -> bool:
    """Tells a label from a reference. `last` is the letter before it, `has_text` whether a sentence has ended."""
    nearby = number in NUMBERS or number[:3] == (run.number or "")[:3]
    onward = number != run.number or letter > last or not letter
    if place.titled:
        return nearby and onward and place.opens_line and (place.after_sentence or place.after_gap or not has_text)
    if place.after_sentence:  # where labels have been opening lines, a number within a line must be the next one
        return place.opens_line or run.at_margin < 2 or (nearby and (onward or letter == last))
    starts_the_rule = number in NUMBERS and not (run.number in NUMBERS and has_text)
    if not place.opens_line:
        return starts_the_rule and not place.after_pointer
    return starts_the_rule if place.after_pointer else place.after_gap or (nearby and onward)


def runs(text: str) -> Iterator[Run]:
    run, opened, previous, has_text = Run(None, 0), 0, 0, False
    last: str | None = None
    seen: set[str] = set()
    for found in _LABEL.finditer(text):
        has_text = has_text or bool(re.search(r"[^\W\d][.。]|。", text[previous : found.start()]))
        previous = found.end()
        place = _Place(text, found.start())
        letter = (found["letter"] or found["bare"] or "").strip(" .()").lower()
        number = run.number if found["bare"] else found["rule"] or found["section"]
        if found["bare"] or found["back"]:
            if not (place.after_sentence or place.after_gap or (letter == "a" and not has_text)):
                continue
        elif _READS_ON.match(text, found.end()) or not _is_label(
            place, number or "", letter, run, last or "", has_text
        ):
            continue
        within_a_sentence = not (place.opens_line or place.after_sentence)
        if within_a_sentence and (text[found.end() : found.end() + 2].islower() or _CLOSES.match(text, found.end())):
            continue
        run.blocks.append(Block(last, opened, max(opened, place.start)))
        if number != run.number or not letter or (letter == "a" and {"a", "b"} <= seen):
            yield run
            doubtful = not place.after_sentence and (place.after_pointer or not place.opens_line)
            run, has_text, seen = Run(number, place.start, doubtful=doubtful, titled=place.titled), False, set()
        last, opened = None if found["back"] else letter, found.end()
        seen.add(letter)
        run.at_margin += place.opens_line
    run.blocks.append(Block(last, opened, len(text)))
    yield run
