"""A story being written: its dice, its players, and what is on its board so far."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import TypeVar

from pyengine.generate.table import Table
from pyengine.model.things import GameObject

T = TypeVar("T")

STEPS = ("untap", "upkeep", "draw", "main", "combat", "second_main", "end")
ROLES = ("monarch", "initiative")
LABELS = ("cycling", "chaos")  # what `happen` announces
DEEDS = ("attacked", "cast_a_spell")  # what `this_turn` and `last_turn` record

# A story dwells on a few of these, so that its parts meet one another.
THEMES = ("control", "stack", "combat", "phasing", "exile", "roles", "planes", "questions", "turns", "triggers")
TABLE_THEMES = (*THEMES, "combat", "losing", "losing", "triggers")


@dataclass(slots=True)
class Draft:
    dice: Random
    themes: Sequence[str]
    seats: tuple[str, ...]
    left: tuple[str, ...]
    present: tuple[str, ...]
    doomed: tuple[str, ...]  # those most likely to leave, and so to be given things to lose
    turn: str
    step: str
    table: Table | None = None  # without one, the story has no teams, range, life, blocks or descriptions
    fight: bool = False  # it declares attacks, as fight.py has it
    objects: list[GameObject] = field(default_factory=list)
    created: list[GameObject] = field(default_factory=list)
    effect_names: list[str] = field(default_factory=list)
    trigger_names: list[str] = field(default_factory=list)
    tally: Counter[str] = field(default_factory=Counter)

    def name(self, noun: str) -> str:
        self.tally[noun] += 1
        return f"{noun} {self.tally[noun]}"

    def chance(self, probability: float) -> bool:
        return self.dice.random() < probability

    def pick(self, options: Sequence[T]) -> T:
        return self.dice.choice(options)

    def weighted(self, weights: Mapping[T, float]) -> T:
        return self.dice.choices(list(weights), list(weights.values()))[0]

    def stress(self, theme: str, usual: float, stressed: float) -> float:
        return stressed if theme in self.themes else usual

    @property
    def info_labels(self) -> tuple[str, ...]:
        return ("life", "blessed", "colour") if "questions" in self.themes else ("life",)

    def player(self) -> str:
        """Somebody who is in the game at the start."""
        return self.pick(self.doomed if self.chance(0.3) else self.present)

    def anyone(self) -> str:
        return self.pick(self.left + self.doomed if self.chance(0.4) else self.seats)

    def opponents(self, player: str, among: Sequence[str]) -> list[str]:
        return [seat for seat in among if seat not in (self.table.side(player) if self.table else (player,))]

    def now_and_then(self, probability: float) -> bool:
        """For what only a variant's stories have. The others leave their dice alone."""
        return self.table is not None and self.chance(probability)

    def find(self, condition: Callable[[GameObject], bool]) -> GameObject | None:
        """An object that meets the condition: a starting one, or now and then one that some event creates."""
        if self.created and self.chance(0.25) and condition(guess := self.pick(self.created)):
            return guess
        if self.objects:
            for _ in range(8):  # a few guesses first, so that a large board is not searched for each new object
                if condition(guess := self.pick(self.objects)):
                    return guess
        found = [each for each in self.objects if condition(each)]
        return self.pick(found) if found else None


def is_permanent(game_object: GameObject) -> bool:
    return game_object.zone == "battlefield"


def is_phased_in(game_object: GameObject) -> bool:
    return is_permanent(game_object) and game_object.phased_out_under is None


def is_plane(game_object: GameObject) -> bool:
    return "plane" in game_object.types or "phenomenon" in game_object.types


def is_oversized(game_object: GameObject) -> bool:
    return is_plane(game_object) or "scheme" in game_object.types or "vanguard" in game_object.types


def can_be_permanent(game_object: GameObject) -> bool:
    fleeting = "instant" in game_object.types or "sorcery" in game_object.types
    return game_object.kind not in ("ability", "emblem") and not fleeting and not is_oversized(game_object)
