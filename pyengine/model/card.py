"""A real card, as the compiler leaves it: what is printed, and what the engine makes of each ability."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

STATUSES = ("modelled", "partial", "irrelevant", "unmodelled")
ABILITY_KINDS = ("keyword", "static", "triggered", "activated", "mana", "spell")

# What the unplayed words of an ability can bear on, though they never bear on leaving by themselves
SIDE_EFFECTS = ("combat", "life", "cards", "nothing", "traits")


@dataclass(frozen=True, slots=True)
class Ability:
    """`plays` is in the scenario vocabulary, without the names of what it makes."""

    kind: str
    status: str
    plays: Mapping[str, Any] = field(default_factory=dict)
    skips: tuple[str, ...] = ()  # of SIDE_EFFECTS, for the words that were understood and are not played
    text: str | None = None  # only in data that the user has imported


@dataclass(frozen=True, slots=True)
class Card:
    """One face. `types` has its card types first, and `traits` its supertypes, other subtypes and colours."""

    name: str
    types: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    power: int | None = None
    toughness: int | None = None
    mana_value: int | None = None
    keywords: tuple[str, ...] = ()
    abilities: tuple[Ability, ...] = ()
    other_faces: tuple[str, ...] = ()
    printed_names: Mapping[str, str] = field(default_factory=dict)  # by language code


@dataclass(frozen=True, slots=True)
class Face:
    """What a file of card data says of one face, whatever that file's shape."""

    name: str
    type_line: str = ""
    text: str | None = ""  # None where the data has only the face's name
    mana_cost: str | None = None  # None where the data does not say
    power: str | None = None
    toughness: str | None = None
    colours: tuple[str, ...] | None = None  # of W, U, B, R and G
    layout: str = "normal"
    other_faces: tuple[str, ...] = ()
    printed_names: Mapping[str, str] = field(default_factory=dict)
