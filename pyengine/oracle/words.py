"""Text into sentences of words, and the terminals of the grammar that each word can be."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from pyengine.oracle.keywords import KEYWORDS, keyword_named

Words = tuple[str, ...]


def listed(words: str) -> frozenset[str]:
    return frozenset(words.split())


CARD_TYPES = listed(
    "artifact battle conspiracy creature dungeon enchantment instant kindred land phenomenon plane planeswalker "
    "scheme sorcery tribal vanguard"
)
COLOURS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
SUPERTYPES = listed("basic legendary snow world")
GENERAL_NOUNS = listed("card spell permanent token commander source")
CHECKED_ADJECTIVES = SUPERTYPES | set(COLOURS.values()) | {"attacking", "blocking"}
VAGUE_ADJECTIVES = listed(
    "tapped untapped blocked unblocked multicolored monocolored colorless historic modified face-down face-up "
    "enchanted equipped goaded suspected kicked transformed outlaw random"
)
NUMBERS = {
    word: value
    for value, word in enumerate(
        re.findall(r"\w+", "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen")
    )
} | {"fifteen": 15, "twenty": 20}

# Words that can only describe. None gives an instruction, so a run of them hides no effect.
_DETAILS = listed(
    """a an the that those this its their your his her it them you they ~ 's of on in from to with without among by as
    than each all any no not other another same different chosen least most greatest highest lowest total less more
    greater lesser fewer equal number amount power toughness mana value values cost costs converted color colors type
    types name names named counter counters life damage combat turn way control controls controlled own owns owner
    controller player players opponent opponents defending graveyard graveyards hand hands library battlefield
    attached attacked entered died dealt cast lost gained drawn discarded sacrificed exiled destroyed revealed milled
    removed spent paid put was were wasn't didn't don't you've share shares plus minus twice half rounded up down times
    devotion party ability abilities activated single only combination identity choice beyond first result under
    there everything starting symbols time odd even base both who"""
)
# After "and" or "or", these begin a clause
_ALSO_VERBS = listed("cast counter counters control put you they it cost costs name")
# A condition never holds these, so a sentence with one is no plain "if"
_NOT_IN_CONDITIONS = listed(", : would target instead then unless until if may able where")
# An unread tail with one of these may change the meaning of what came before it
_GOVERNING = listed("instead unless if until beginning long rather except")
_NOT_INFLECTED = listed("its as is this his was targets less unless yours")
_BASE = {"an": "a", "has": "have", "are": "is", "does": "do", "doesn't": "don't", "aren't": "isn't"}
_PLURAL_ENDINGS = (("", "s"), ("", "es"), ("f", "ves"), ("y", "ies"), ("us", "i"), ("ouse", "ice"), ("x", "xen"))

_JOINED = re.compile("|".join(name.replace("_", " ") for name in KEYWORDS if name.endswith("_strike")), re.I)
_NAME = r"[A-Z][\w'-]*(?:(?: of| the|,(?= [A-Z]))* [A-Z][\w'-]*)*"
_WORD = re.compile(
    rf"""(?P<quote>"[^"]*")|(?P<name>(?<=named ){_NAME}|(?<=[Cc]reate ){_NAME}(?=, a ))"""
    r"|(?:\{[^}]*\})+|[+-]?[\w*]+(?:(?:/[+-]?|-|'(?!s\b)(?=\w))[\w*]+)*|'s|\S"
)


def constant(word: str) -> str:
    """As the rules spell it: lower-case ASCII, with underscores."""
    plain = unicodedata.normalize("NFKD", word).encode("ascii", "ignore").decode().lower()
    return re.sub(r"[^a-z0-9]+", "_", plain.replace("'", "")).strip("_")


@cache
def _nouns() -> dict[str, str]:
    """Each form of each noun, with its singular. A subtype keeps its capital."""
    subtypes = (Path(__file__).parent / "grammar" / "subtypes.txt").read_text("utf-8").split()
    singulars = [*subtypes, *CARD_TYPES, *GENERAL_NOUNS]
    plurals = {
        noun.removesuffix(old) + new: noun for noun in singulars for old, new in _PLURAL_ENDINGS if noun.endswith(old)
    }
    return plurals | {noun: noun for noun in singulars}


def singular(word: str) -> str:
    return _nouns().get(word, word)


def is_noun(word: str) -> bool:
    return word in _nouns()


def negated(word: str) -> str | None:
    """What "nonland" or "non-Elf" rules out."""
    rest = word.removeprefix("non").removeprefix("-")
    return rest if word.startswith("non") and (is_noun(rest) or rest in CHECKED_ADJECTIVES) else None


def number(word: str) -> int | None:
    return int(word) if re.fullmatch(r"[0-9]{1,6}", word) else NUMBERS.get(word)


def sentences(text: str) -> list[Words]:
    """Without their full stops. A quotation is one word, and so is a name."""
    found: list[list[str]] = [[]]
    for match in _WORD.finditer(_JOINED.sub(lambda name: name[0].replace(" ", "_"), text.replace("s' ", "s's "))):
        word = match[0]
        if match["name"]:
            found[-1].append(f"<{word}>")
        elif word != ".":
            kept = match["quote"] or is_noun(word) or word.startswith(("non-", "Non-"))
            found[-1].append(word.replace("Non-", "non-") if kept else word.lower())
        if word == "." or word.endswith('."'):
            found.append([])
    return [tuple(words) for words in found if words]


@lru_cache(maxsize=65536)
def readings(word: str, before: str) -> Words:
    """The literals and terminals that a word matches. A literal matches its forms in -s too."""
    literals = [] if word.isupper() else [word, _BASE.get(word, word)]
    if word.endswith("s") and word not in _NOT_INFLECTED:
        literals.append(word[:-1])
    terminals = {
        "KIND": is_noun(word) or word in CHECKED_ADJECTIVES or word in VAGUE_ADJECTIVES or bool(negated(word)),
        "KEYWORD": keyword_named(word) is not None,
        "NUMBER": word == "x" or number(word.lstrip("+-")) is not None,
        "SYMBOLS": word.startswith("{"),
        "BOOST": bool(re.fullmatch(r"[+-][\dx]+/[+-][\dx]+", word)),
        "STATS": bool(re.fullmatch(r"[\dx*]+/[\dx*]+", word)),
        "QUOTE": word.startswith('"'),
        "NAME": word.startswith("<"),
    }
    describes = word in _DETAILS or (any(terminals.values()) and not terminals["QUOTE"])
    terminals["DETAIL"] = describes and not (before in ("and", "or") and word in _ALSO_VERBS)
    terminals["COUNTER_KIND"] = word.replace("_", "").isalpha() and word not in ("additional", "more", "of")
    terminals["WORD"] = word not in _NOT_IN_CONDITIONS and not terminals["QUOTE"]
    terminals["REST"] = word not in _GOVERNING
    return (*dict.fromkeys(literals), *(name for name, holds in terminals.items() if holds))
