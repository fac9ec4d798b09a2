"""A card's name however it is typed, and the names that are close to a wrong one."""

import re
import unicodedata
from collections.abc import Iterable

LONGEST = 500  # characters of a name that are looked at
SUGGESTIONS = 5
_LETTERS_FOR_A_SLIP = (4, 9, 16)  # a name this long may have one, two and three
_SYLLABLES_FOR_A_SLIP = (3, 7, 12)

_READING_AID = re.compile(r"[(（][\u3041-\u30ff]+(?:[)）]|$)")
_LETTERS = str.maketrans({"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "&": "and"})
# Accents go, but not the voicing marks of kana. A row of underscores is a blank that some cards have for a word
_UNSAID = re.compile(r"[^\w\u3099\u309a]|[\u02b9-\u02bf]|(?<!_)_(?!_)|(?<=_)_")


def without_reading_aids(name: str) -> str:
    return _READING_AID.sub("", name)


def folded(name: str) -> str:
    """Without case, accents, ligatures, width, spaces or punctuation. Indexes are sorted by this."""
    name = name[:LONGEST]
    if name.isascii():
        return _UNSAID.sub("", name.lower().replace("&", "and"))
    letters = unicodedata.normalize("NFKD", without_reading_aids(unicodedata.normalize("NFC", name))).casefold()
    return unicodedata.normalize("NFC", _UNSAID.sub("", letters.translate(_LETTERS)))


def spelled_alike(one: str, other: str) -> bool:
    """Stricter than folding, to tell apart two names that differ only in a comma or an accent."""
    first, second = (unicodedata.normalize("NFKC", name).casefold().split() for name in (one, other))
    return first == second


def same_words(one: str, other: str) -> bool:
    """Whatever their accents and apostrophes. A space or a comma counts, since some real cards differ in no more."""
    first, second = ([(folded(word), "," in word) for word in name.split()] for name in (one, other))
    return first == second


def closest(wrong: str, names: Iterable[str]) -> list[str]:
    """The names, or legends' short names, that are a slip or two away; else the few that start with these words."""
    from rapidfuzz.distance import OSA

    def slips(name: str, most: int) -> int | None:
        distance = 0 if key == f"the{name}" or name == f"the{key}" else OSA.distance(key, name, score_cutoff=most)
        return distance if name and distance <= most else None

    key = folded(wrong)
    if not key:
        return []
    most = sum(len(key) >= length for length in (_LETTERS_FOR_A_SLIP if key < "\u1100" else _SYLLABLES_FOR_A_SLIP))
    near: dict[int, list[str]] = {}
    longer = []
    for name in names:
        whole = folded(name)
        for distance in {slips(whole, most), slips(_short(name), int(len(key) > 5))} - {None}:
            near.setdefault(distance or 0, []).append(name)
        if whole.startswith(key) and _ends_a_word(key, name):
            longer.append(name)
    few = longer if len(longer) <= SUGGESTIONS else []
    found = dict.fromkeys([*near.get(0, []), *few] or (near[min(near)] if near else []))
    return sorted(found, key=lambda name: name.startswith("A-"))[:SUGGESTIONS]  # digital variants come last


def _short(name: str) -> str:
    """What a legend is called: the part before the comma, or in Japanese the part after it."""
    if "、" in name:
        return folded(name.rpartition("、")[2])
    return folded(name.partition(",")[0]) if "," in name else ""


def _ends_a_word(key: str, name: str) -> bool:
    return any(folded(name[: gap.start()]) == key for gap in re.finditer(r"[ ,]", name))
