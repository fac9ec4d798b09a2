"""Keywords however they are spelled, and the nearest valid name to a wrong one."""

import re
import unicodedata
from collections.abc import Iterable

_GAPS = re.compile(r"[\s_-]+")
_SYNONYMS = {"lose": "leave", "loses": "leave", "concede": "leave", "concedes": "leave", "destroy": "move"}
_LISTED = 16  # so few names that a hint can give them all


def fold(word: str) -> str:
    """A keyword's plain spelling: `End of turn` is `end_of_turn`."""
    return _GAPS.sub("_", unicodedata.normalize("NFKC", word).strip().casefold())


def quote(text: str) -> str:
    """A user's text as a message shows it."""
    return f"'{text}'" if len(text) <= 80 else f"'{text[:77]}...'"


def either(words: Iterable[str]) -> str:
    *others, last = words
    return f"{', '.join(others)} or {last}" if others else last


def nearest(wrong: str, names: Iterable[str], most: int = 1, cutoff: int = 65) -> list[str]:
    """The closest names, best first; none if nothing is `cutoff` percent alike, in whole or in part."""
    from rapidfuzz import fuzz, process

    wanted, choices = unicodedata.normalize("NFKC", wrong[:200]).casefold(), list(names)
    for scorer, least in ((fuzz.ratio, cutoff), (fuzz.WRatio, cutoff + 12)):
        found = process.extract(wanted, choices, scorer=scorer, processor=str.casefold, limit=most, score_cutoff=least)
        if found:
            return [name for name, _, _ in found]
    return []


def hint(wrong: str, names: Iterable[str], most: int = 1) -> str:
    """The end of a message: the nearest names, or failing that all of a few."""
    choices = list(names)
    if close := [name for name in [_SYNONYMS.get(fold(wrong), "")] if name in choices] or nearest(wrong, choices, most):
        return f"; did you mean {either(map(quote, close))}?{_unseen(wrong, close[0])}"
    return f"; expected {either(map(quote, choices))}" if 0 < len(choices) <= _LISTED else ""


def _unseen(one: str, other: str) -> str:
    """Why two names differ, if they look the same."""
    hidden = {c for c in {*one, *other} if not c.isascii() and unicodedata.category(c) in ("Zs", "Cf")}
    shown = {ord(c): " " if c.isspace() else "" for c in hidden}
    culprits = sorted(c for c in hidden if one.count(c) != other.count(c))
    if not culprits or one.translate(shown) != other.translate(shown):
        return ""
    return f" They differ in U+{ord(culprits[0]):04X}, {unicodedata.name(culprits[0]).lower()}"
