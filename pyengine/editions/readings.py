"""The names by which a user asks for the other reading of a passage."""

from collections.abc import Iterable
from functools import cache

from pyengine.editions.catalogue import catalogue, pair_of


@cache
def reading_names() -> dict[str, str]:
    """Each reading, and each pair's key, leads to the reading of that pair that is not the default."""
    readings = [p for p in catalogue().values() if p.kind == "reading"]
    return {name: pair_of(p)[1].name for p in readings for name in (*p.answers, p.name)}


def listed(readings: Iterable[str]) -> tuple[str, ...]:
    """A lone string is one reading."""
    return (readings,) if isinstance(readings, str) else tuple(readings)
