"""How many cards of each kind the compiler plays. A kind is picked by plain text, with no help from the grammar."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from pyengine.model.card import STATUSES, Card, Face
from pyengine.oracle.compiler import compile_face
from pyengine.oracle.draft import values_of


def _has(*keys: str) -> Callable[[Any], bool]:
    return lambda plays: any(values_of(key, plays) for key in keys)


def _moves(**keys: str) -> Callable[[Any], bool]:
    return lambda plays: any(keys.items() <= move.items() for move in values_of("move", plays))


def _triggers_on(occasion: str) -> Callable[[Any], bool]:
    return lambda plays: any(when in (occasion, f"any_{occasion}") for when in values_of("when", plays))


# Each kind's pattern, and what must be among the ability's plays
KINDS: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "gain_control": (
        r"(?<!can't )(?<!when you )gains? control|exchange control|^you control enchanted",
        _has("control"),
    ),
    "put_under_you": (
        r"(?:on)?to the battlefield (?:tapped )?under your control",
        _moves(to="battlefield", under="you"),
    ),
    "exile_until": (r"exiles? [^.]*until [^.]* leaves the battlefield", _has("exiled_until_leaves")),
    "monarch": (r"(?<!can't )(?<!opponent )become the monarch|(?<!an opponent )becomes the monarch", _has("take_role")),
    "phase_out": (r"^(?!when[^,]* phases? out).*(?<!can't )phases? out", _has("phase_out")),
    "initiative": (r"(?<!whenever you )takes? the initiative", _has("take_role")),
    "goad": (r"\bgoads? |is goaded", _has("goad")),
    "extra_turn": (r"takes? \w+ extra turns?", _has("extra_turn")),
    "win_or_lose": (r"(?:wins?|loses?) the game[. ]", _has("win", "lose", "cannot_win", "cannot_lose")),
    "destroy": (r"\bdestroy ", _moves(how="destroy")),
    "token": (r"\bcreates? [^.]*token", _has("create")),
    "dies_trigger": (r"^when[^,]* dies,", _triggers_on("dies")),
    "leaves_trigger": (r"^when[^,]* leaves the battlefield,", _triggers_on("leaves_battlefield")),
}
# The kinds that bear most on leaving, which are also counted together
CORE_KINDS = ("gain_control", "put_under_you", "exile_until", "monarch", "phase_out")


@dataclass(frozen=True, slots=True)
class Share:
    """Of `cards`, `played` have that effect in their plays, and `whole` have no partial or unmodelled ability."""

    cards: int
    played: int
    whole: int


@dataclass(frozen=True, slots=True)
class Coverage:
    """`kinds` begins with `core`, for the core kinds together, and ends with `all`. Each face counts as a card."""

    kinds: dict[str, Share]
    abilities: dict[str, int]  # by status


def kinds_played(card: Card) -> dict[str, bool]:
    """For each kind that the card is of, whether an ability that matches its pattern plays it."""
    found: dict[str, bool] = {}
    for ability in card.abilities:
        text = (ability.text or "").lower()
        for kind, (pattern, is_there) in KINDS.items():
            if re.search(pattern, text, re.MULTILINE):
                played = ability.status in ("modelled", "partial") and is_there(dict(ability.plays))
                found[kind] = found.get(kind, False) or played
    return found


def coverage(faces: Iterable[Face]) -> Coverage:
    counts: dict[str, Counter[str]] = {kind: Counter() for kind in ("core", *KINDS, "all")}
    statuses = Counter(dict.fromkeys(STATUSES, 0))
    for card in map(compile_face, faces):
        statuses.update(ability.status for ability in card.abilities)
        whole = all(ability.status in ("modelled", "irrelevant") for ability in card.abilities)
        played = kinds_played(card)
        if core := [played[kind] for kind in CORE_KINDS if kind in played]:
            played["core"] = all(core)
        played["all"] = any(ability.status in ("modelled", "partial") for ability in card.abilities)
        for kind, is_played in played.items():
            counts[kind].update(cards=1, played=int(is_played), whole=int(whole))
    return Coverage({kind: Share(n["cards"], n["played"], n["whole"]) for kind, n in counts.items()}, dict(statuses))
