"""A run of adjectives and nouns, such as "nonblack artifact or creature card", as the keys of a filter."""

from pyengine.oracle.draft import Data
from pyengine.oracle.words import (
    CARD_TYPES,
    GENERAL_NOUNS,
    VAGUE_ADJECTIVES,
    Words,
    constant,
    is_noun,
    negated,
    singular,
)

_CONJUNCTIONS = ("or", "and", "and/or")


def nouns_of(words: Words) -> frozenset[str]:
    return frozenset(constant(singular(word)) for word in words if is_noun(word))


def is_plural(words: Words) -> bool:
    return singular(words[-1]) != words[-1]


def kinds_filter(words: Words) -> Data:
    groups: list[list[str]] = [[]]
    for word in words:
        if word != "," and word not in _CONJUNCTIONS:
            groups[-1].append(singular(word))
        elif groups[-1]:
            groups.append([])
    if not is_noun(words[-1]):  # its noun is further on, as in "all red and all green creatures"
        return {"unchecked": True}
    if not any(word in _CONJUNCTIONS for word in words):
        if any(is_noun(group[-1]) for group in groups[:-1]):  # the "or" of this list is further on
            return {"unchecked": True}
        return _all_of([word for group in groups for word in group])
    last = groups[-1][-1]
    if last in ("card", "spell") and all(group[-1] == last and len(group) == 2 for group in groups):
        groups = [*(group[:-1] for group in groups[:-1]), groups[-1]]
    before, after = groups[0][:-1], groups[-1][1:]
    options = [groups[0][-1], *(group[0] for group in groups[1:])]
    shared = (
        all(len(group) == 1 for group in groups[1:-1])
        and not any(map(is_noun, before))
        and not (before and _is_mixed(before, options))
        and len({is_noun(option) for option in options}) == 1
        and (not after or after[0] in GENERAL_NOUNS or CARD_TYPES.isdisjoint(options))
    )
    if not shared:
        return _all_of([last] if last in ("card", "spell") else []) | {"unchecked": True}
    found = _all_of(before + after)
    if any(negated(word) or word in VAGUE_ADJECTIVES or word in ("card", "spell", "source") for word in options):
        return found | {"unchecked": True}
    return found | {"any_types": [constant(option) for option in options]}


def _is_mixed(before: list[str], options: list[str]) -> bool:
    """Whether the adjective may be for the first alone, as in "basic land or Gate"."""
    types = CARD_TYPES.intersection(options)
    return bool(types) and (len(types) < len(options) or any(word.endswith("basic") for word in before))


def _all_of(words: list[str]) -> Data:
    found: Data = {}
    for word in words:
        if ruled_out := negated(word):
            found.setdefault("not_types", []).append(constant(ruled_out))
        elif word in VAGUE_ADJECTIVES or word == "source":
            found["unchecked"] = True
        elif word == "spell":
            found["zone"] = "stack"
        elif word != "card" and (word != "permanent" or "card" in words or "spell" in words):
            found.setdefault("types", []).append(constant(word))
    return found
