"""A choice that a scenario leaves to a player."""

from typing import NamedTuple


class Choice(NamedTuple):
    event: int  # the place of the event that was played last
    kind: str
    subject: str
    options: tuple[str, ...]
