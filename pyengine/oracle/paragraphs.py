"""A face's text as paragraphs, with no reminder text and with `~` wherever the card means itself."""

import re
from dataclasses import dataclass, field

from pyengine.model.card import Face
from pyengine.oracle.words import is_noun

_ITSELF = re.compile(
    r"\b[Tt]his (?:creature|artifact|enchantment|land|permanent|spell|card|token|planeswalker|battle|scheme|plane"
    r"|phenomenon|conspiracy|Aura|Equipment|Vehicle|Saga|Class|Case|Siege|Spacecraft|Contraption|Attraction|Room"
    r"|Mount|Planet)\b"
)
_PUNCTUATION = str.maketrans({"’": "'", "“": '"', "”": '"', "−": "-", "\u00a0": " ", "\r": ""})
# A line that belongs to the paragraph above: a mode, or a row of a die's table
_CONTINUES = re.compile(r"•|\+ ?\{|(?:\{P\})+ —|\d+(?:[—–-]\d+)? \|")
# From here on, the card has its abilities only at some level
_LEVEL = re.compile(r"LEVEL \d|STATION \d|.*: Level \d+$|\d+\+ \|")


@dataclass
class Paragraph:
    text: str
    printed: str = ""
    modes: list[str] = field(default_factory=list)
    levelled: bool = False


def paragraphs(face: Face) -> list[Paragraph]:
    printed = re.sub(r" ?\([^()\n]*\)", "", face.text or "")
    text = printed.translate(_PUNCTUATION)
    for name in _names(face):
        text = re.sub(rf"(?<![\w-]){re.escape(name)}(?![\w-]| target\b)", "~", text)
    text = re.sub(r"\b[Ss]upport (\d+)", r"put a +1/+1 counter on each of up to \1 other target creatures", text)
    found: list[Paragraph] = []
    levelled = False
    for line, original in zip(_ITSELF.sub("~", text).split("\n"), printed.split("\n"), strict=True):
        if not (line := line.strip()):
            continue
        if found and _CONTINUES.match(line):
            found[-1].modes.append(line)
            found[-1].printed += f"\n{original.strip()}"
            continue
        levelled |= bool(_LEVEL.match(line))
        found.append(Paragraph(line, original.strip(), levelled=levelled))
    return found


def _names(face: Face) -> list[str]:
    """Its name, and the short ones that a legend goes by."""
    name = face.name.translate(_PUNCTUATION)
    names = [name, name.removeprefix("A-")]
    if "Legendary" in face.type_line:
        names += [names[1].split(",")[0], re.split(r" (?:the|of) ", names[1])[0]]
        first = names[1].split(" ")[0]
        if first != "The" and re.search(rf"\b{re.escape(first)}\b(?! [A-Z]| planeswalker)", face.text or ""):
            names.append(first)
    return [name for name in dict.fromkeys(names) if name and not is_noun(name)]
