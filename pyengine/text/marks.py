"""The words that two texts share and do not share; characters, where a script has no spaces."""

import re
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Literal

from pyengine.text.digest import skeleton
from pyengine.text.markup import CJK

_WORD = rf"[^\W{CJK}]+"
_TOKEN = re.compile(rf"\W*(?:\d{{3}}\.\d+[a-z]?|[{CJK}]|{_WORD}(?:['’‘?\ufffd]{_WORD})*)\W*")
_LONGEST = 3000  # words; matching is quadratic at worst


@dataclass(frozen=True)
class Mark:
    """The `same` and `added` marks spell the second text; the first has `removed` in place of `added`."""

    kind: Literal["same", "removed", "added"]
    text: str


def marks(old: str, new: str) -> tuple[Mark, ...]:
    before, after = (_TOKEN.findall(text) if skeleton(text) else [] for text in (old, new))
    short = max(len(before), len(after)) < _LONGEST
    matcher = SequenceMatcher(None, list(map(skeleton, before)), list(map(skeleton, after)), autojunk=not short)
    found = []
    for kind, i, j, k, m in matcher.get_opcodes():
        if kind == "equal":
            found.append(Mark("same", "".join(after[k:m])))
        else:
            found += [Mark("removed", "".join(before[i:j])), Mark("added", "".join(after[k:m]))]
    return tuple(mark for mark in found if mark.text)
