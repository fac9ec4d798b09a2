"""Before a search says no, it glances at the topics that its scope leaves out."""

from collections.abc import Callable
from dataclasses import replace

from pyengine.analysis.scope import Scope

_FEW = 2  # objects, and effects


def widest(scope: Scope, least: Scope | None = None) -> Scope:
    """Every topic, on boards that are small enough for a glance."""
    return _small(scope, least).covering(*scope.other_topics)


def _small(scope: Scope, least: Scope | None) -> Scope:
    small = replace(scope, objects=min(scope.objects, _FEW), effects=min(scope.effects, _FEW))
    return small.at_least(least) if least else small


def topics_in_doubt(scope: Scope, holds: Callable[[Scope], bool], least: Scope | None = None) -> tuple[str, ...]:
    """The topics with which a proof fails: each that spoils it alone, or else all. None is a good sign, and no proof."""
    if not scope.other_topics or holds(widest(scope, least)):
        return ()
    small = _small(scope, least)
    return tuple(topic for topic in scope.other_topics if not holds(small.covering(topic))) or scope.other_topics
