"""Before a search says no, it glances at the topics that its scope leaves out."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pyengine.analysis.scope import Scope
from pyengine.solver.session import OutOfTime

_FEW = {"objects": 2, "effects": 1, "labels": 1, "extra_turns": 0}


def widest(scope: Scope, least: Scope | None = None) -> Scope:
    """Every topic, on boards that are small enough for a glance."""
    return _small(scope, least).covering(*scope.other_topics)


def _small(scope: Scope, least: Scope | None) -> Scope:
    sizes: dict[str, Any] = {name: min(getattr(scope, name), most) for name, most in _FEW.items()}
    small = replace(scope, **sizes)
    return small.at_least(least) if least else small


def topics_in_doubt(scope: Scope, holds: Callable[[Scope], bool], least: Scope | None = None) -> tuple[str, ...]:
    """The topics with which a proof fails: each that spoils it alone, or else all. Finding none proves nothing."""
    if not scope.other_topics or holds(widest(scope, least)):
        return ()
    small = _small(scope, least)
    with suppress(OutOfTime):
        return tuple(topic for topic in scope.other_topics if not holds(small.covering(topic))) or scope.other_topics
    return scope.other_topics
