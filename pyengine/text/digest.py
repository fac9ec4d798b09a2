"""What is kept of a sentence: digests of its words, and the numbers of the rules that it cites."""

import hashlib
import re
import unicodedata
from functools import lru_cache

NUMBERS = ("800.4", "600.4")

_REFERENCE = re.compile(r"(?<![\d/])\d{3}(?:\.\d{1,3}(?:[a-z](?![a-z]))?)?(?![\d/])")
_ACCENTED = re.compile("[\xc0-\u024f]")


def _masked(reference: re.Match[str]) -> str:
    """Other rules are renumbered without a change of meaning. Which clause of this rule is meant does matter."""
    return f"#{reference[0][5:]}" if _is_own(reference[0]) else "#"


def _is_own(reference: str) -> bool:
    return reference.rstrip("abcdefghijklmnopqrstuvwxyz") in NUMBERS


def skeleton(text: str) -> str:
    """Letters and digits alone, in one case and one width."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold())


def without_accents(text: str) -> str:
    return _ACCENTED.sub(lambda letter: unicodedata.normalize("NFD", letter[0])[0], text)


@lru_cache(maxsize=1024)
def digest(text: str) -> str:
    parts = _REFERENCE.sub(_masked, text.casefold().replace("#", "")).split("#")
    return hashlib.sha256("#".join(map(skeleton, parts)).encode()).hexdigest()[:16]


def damaged_digest(text: str) -> str:
    """The digest of what is left when every accented letter has been lost."""
    return digest(_ACCENTED.sub("", text))


def digests(text: str) -> tuple[str, ...]:
    """Its own digest and, if it has accents, those of a copy typed without them and of a damaged copy."""
    own = digest(text)
    return (own, digest(without_accents(text)), damaged_digest(text)) if _ACCENTED.search(text) else (own,)


def cited(text: str) -> tuple[str, ...]:
    """The other rules that it points at."""
    return tuple(number for number in _REFERENCE.findall(text.casefold()) if not _is_own(number))
