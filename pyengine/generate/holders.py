"""Who controls a starting object, where that can be told without ordering effects that depend on each other."""

from collections import defaultdict
from collections.abc import Iterable

from pyengine.generate.draft import Draft, is_phased_in
from pyengine.model.things import Effect


class Holders:
    def __init__(self, draft: Draft, effects: Iterable[Effect]) -> None:
        self._left = draft.left
        self._may_have_range = draft.table is not None
        self._objects = {each.name: each for each in draft.objects}
        self._holds: dict[str | None, list[Effect]] = defaultdict(list)
        for effect in effects:
            if not effect.from_next_turn:
                self._holds[effect.control].append(effect)

    def of(self, name: str) -> str | None:
        """None unless resolved effects alone hold it, or else one static effect whose source is held in that way."""
        match self._holds[name]:
            case [Effect(source=str(source))] if is_phased_in(self._objects[name]):
                reaches = not self._may_have_range or self._objects[source].attached_to == name
                return self._by_resolved_effects(source) if reaches else None
        return self._by_resolved_effects(name)

    def _by_resolved_effects(self, name: str) -> str | None:
        held, holds = self._objects[name], self._holds[name]
        if not is_phased_in(held) or any(effect.source for effect in holds):
            return None
        holder = holds[-1].to if holds else held.cast_by or held.under
        return None if holder in self._left else holder

    def is_borrowed(self, name: str) -> bool:
        return bool(self._holds[name])
