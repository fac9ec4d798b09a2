"""How far a search looks."""

from dataclasses import asdict, dataclass, replace

from pyengine.errors import InputError

TIME_LIMIT = 120.0  # seconds
_BOUNDS = {"players": (2, 12), "objects": (0, 40), "effects": (0, 20), "triggers": (0, 8), "events": (1, 8)}
_BOUNDS |= {"then_events": (0, 8), "labels": (1, 20), "extra_turns": (0, 8)}


@dataclass(frozen=True)
class Scope:
    """At most this many of each, with every kind of event. `events` bounds a witness; a proof covers any number."""

    players: int = 4
    objects: int = 4
    effects: int = 3
    triggers: int = 1
    events: int = 3
    then_events: int = 1  # in all of a witness's `then`s together
    labels: int = 2  # and as many different values in `info`
    extra_turns: int = 2

    def __post_init__(self) -> None:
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

    def at_least(self, other: "Scope") -> "Scope":
        return replace(self, **{name: max(getattr(self, name), getattr(other, name)) for name in _BOUNDS})

    def to_json(self, lang: str = "en") -> dict[str, int]:
        return {**asdict(self), "firings": self.firings}
