"""The tables of rules/house/, each of which explains its own fields."""

from functools import cache
from typing import Any, TypeAlias

from pyengine.editions.catalogue import bundled_yaml
from pyengine.paths import RULES

Entry: TypeAlias = dict[str, Any]


@cache
def table(name: str) -> dict[str, Any]:
    """`occasions`, `filters`, `actions` or `helpers`."""
    return dict(bundled_yaml(RULES / "house" / f"{name}.yaml"))


def words_of(name: str) -> list[str]:
    """Those that an author can write."""
    return [word for word in table(name) if not word.startswith("_")]


def listed(value: str | list[str] | None) -> list[str]:
    return [value] if isinstance(value, str) else value or []


def pooled(entry: Entry, words: list[str]) -> str:
    """The ASP term for any of these words of an entry's `takes`."""
    terms = "; ".join(entry["takes"][word] for word in words)
    return f"({terms})" if ";" in terms else terms


def topics_of(entry: Entry, words: list[str]) -> list[str]:
    topics = entry.get("topics", [])
    return [topic for word in words for topic in topics[word]] if isinstance(topics, dict) else list(topics)
