"""The control layer worked out on a graph (613.7, 613.8), independently of the ASP."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass

import networkx as nx


@dataclass(frozen=True, slots=True)
class ControlEffect:
    """It gives `thing` to `receiver`, or to whoever controls `source`."""

    timestamp: tuple[int, int]
    thing: int
    receiver: int | None = None
    source: int | None = None


def controllers(effects: Iterable[ControlEffect], defaults: Mapping[int, int], barred: Set[int]) -> dict[int, int]:
    holders = dict(defaults)
    for group in _groups(effects):
        pending = sorted(group, key=lambda effect: effect.timestamp)
        sources = {effect.source for effect in pending}
        entangled = any(effect.thing in sources for effect in pending)
        pending.reverse()
        while pending:
            effect = pending.pop(_next_to_apply(pending, holders, barred) if entangled else -1)
            if (player := _gives(effect, holders, barred)) is not None:
                holders[effect.thing] = player
    return {thing: player for thing, player in holders.items() if thing != player}


def _groups(effects: Iterable[ControlEffect]) -> Iterable[list[ControlEffect]]:
    """Effects in different groups cannot bear on each other."""
    links: nx.utils.UnionFind[int] = nx.utils.UnionFind()
    effects = list(effects)
    for effect in effects:
        links.union(effect.thing, effect.thing if effect.source is None else effect.source)
    groups: dict[int, list[ControlEffect]] = {}
    for effect in effects:
        groups.setdefault(links[effect.thing], []).append(effect)
    return groups.values()


def _gives(effect: ControlEffect, holders: Mapping[int, int], barred: Set[int]) -> int | None:
    player = effect.receiver if effect.source is None else holders.get(effect.source)
    return None if player in barred else player


def _next_to_apply(newest_first: list[ControlEffect], holders: Mapping[int, int], barred: Set[int]) -> int:
    """The index of the oldest effect that waits on nothing outside its own loop."""
    altering: dict[int | None, list[int]] = {}
    for index, effect in enumerate(newest_first):
        if _gives(effect, holders, barred) not in (None, holders.get(effect.thing)):
            altering.setdefault(effect.thing, []).append(index)
    depends: nx.DiGraph[int] = nx.DiGraph()
    depends.add_nodes_from(range(len(newest_first)))
    depends.add_edges_from((i, other) for i, e in enumerate(newest_first) for other in altering.get(e.source, ()))
    loops = nx.strongly_connected_components(depends)
    return max(index for loop in loops for index in loop if loop.issuperset(depends.successors(index)))
