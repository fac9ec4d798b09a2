"""How far a search looks."""

from dataclasses import asdict, dataclass, replace
from typing import Any

from pyengine.editions.edition import Edition
from pyengine.errors import InputError
from pyengine.model.keywords import VARIANTS
from pyengine.model.topics import TOPICS

TIME_LIMIT = 120.0  # seconds
_BOUNDS = {"players": (2, 12), "objects": (0, 40), "effects": (0, 20), "triggers": (0, 8), "events": (1, 8)}
_BOUNDS |= {"then_events": (0, 8), "labels": (1, 20), "extra_turns": (0, 8)}
_SEATS = {"two_headed_giant": 6, "alternating_teams": 4, "emperor": 6}  # the fewest whose game can outlast a leaver


@dataclass(frozen=True)
class Scope:
    """At most this many of each, in one variant. `events` bounds a witness; a proof covers any number."""

    players: int = 4
    objects: int = 4
    effects: int = 3
    triggers: int = 1
    events: int = 3
    then_events: int = 1  # in all of a witness's `then`s together
    labels: int = 2  # and as many different values in `info`
    extra_turns: int = 2
    variant: str = "free_for_all"
    topics: tuple[str, ...] = ()  # those that it covers

    def __post_init__(self) -> None:
        topics = {self.topics} if isinstance(self.topics, str) else set(self.topics)
        for word, known in ((self.variant, VARIANTS), *((topic, tuple(TOPICS)) for topic in topics - {"all"})):
            if word not in known:
                raise InputError(f"a scope has no '{word}'; expected one of {', '.join(known)}")
        object.__setattr__(self, "topics", tuple(topic for topic in TOPICS if topics & {topic, "all"}))
        object.__setattr__(self, "players", max(self.players, _SEATS.get(self.variant, self.players)))
        for name, (least, most) in _BOUNDS.items():
            if not least <= getattr(self, name) <= most:
                raise InputError(
                    f"a scope takes from {least} to {most} {name.replace('_', ' ')}, not {getattr(self, name)}"
                )

    @property
    def firings(self) -> int:
        """How many firings of one trigger may be pending at once."""
        return max(self.players, self.objects)

    @property
    def questions(self) -> int:
        return self.events + self.then_events

    @property
    def teams(self) -> int:
        """As many as the players can make."""
        if self.variant in ("free_for_all", "grand_melee"):
            return 0
        return self.players // 2 if self.variant == "two_headed_giant" else self.players

    @property
    def other_topics(self) -> tuple[str, ...]:
        return tuple(topic for topic in TOPICS if topic not in self.topics)

    @property
    def left_out(self) -> tuple[str, ...]:
        return *self.other_topics, "cards"

    def covering(self, *topics: str) -> "Scope":
        return replace(self, topics=(*self.topics, *topics))

    def seeing(self, *editions: Edition, teams: bool = False) -> "Scope":
        """With the topics that their house rules read. With `teams`, one about teammates makes it a team game."""
        reads = {topic for edition in editions for sentence in edition.sentences() for topic in sentence.reads}
        needs_teams = teams and "teams" in reads and not self.teams
        return replace(self.covering(*reads - {"teams"}), variant="team_vs_team" if needs_teams else self.variant)

    def at_least(self, other: "Scope") -> "Scope":
        sizes: dict[str, Any] = {name: max(getattr(self, name), getattr(other, name)) for name in _BOUNDS}
        variant = other.variant if self.variant == "free_for_all" else self.variant
        return replace(self.covering(*other.topics), variant=variant, **sizes)

    def to_json(self, lang: str = "en") -> dict[str, Any]:
        """The same in every language."""
        topics = {"topics": list(self.topics), "left_out": list(self.left_out)}
        return {**asdict(self), "firings": self.firings, "teams": self.teams, **topics}
