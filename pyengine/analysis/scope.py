"""How far a search looks."""

from dataclasses import asdict, dataclass, replace

from pyengine.errors import InputError

TIME_LIMIT = 120.0  # seconds
_BOUNDS = {"players": (2, 12), "objects": (0, 40), "effects": (0, 20), "triggers": (0, 8), "events": (1, 3)}


@dataclass(frozen=True)
class Scope:
    """At most this many of each, with every kind of event. `events` bounds a witness; a proof covers any number."""

    players: int = 4
    objects: int = 4
    effects: int = 3
    triggers: int = 1
    events: int = 3

    def __post_init__(self) -> None:
        for name, (least, most) in _BOUNDS.items():
            if not least <= getattr(self, name) <= most:
                raise InputError(f"a scope takes from {least} to {most} {name}, not {getattr(self, name)}")

    @property
    def firings(self) -> int:
        """How many firings of one trigger may be pending at once."""
        return max(self.players, self.objects)

    def at_least(self, other: "Scope") -> "Scope":
        return replace(
            self, **{name: max(getattr(self, name), getattr(other, name)) for name in _BOUNDS if name != "events"}
        )

    def to_json(self, lang: str = "en") -> dict[str, int]:
        return {**asdict(self), "firings": self.firings}
