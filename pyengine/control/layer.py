"""The control layer worked out on a graph (613.7, 613.8), independently of the ASP."""

from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class ControlEffect:
    """It gives `thing` to `receiver`, or to whoever controls `source`."""

    timestamp: tuple[int, int]
    thing: int
    receiver: int | None = None
    source: int | None = None
    far: Set[tuple[int, int]] = frozenset()  # it does not take from the second of these players for the first (801.10)
    takes_player: bool = False

    def reaches(self, holders: Mapping[int, int], holder: int | None = None) -> bool:
        holder = self.thing if self.takes_player else holder or holders.get(self.thing)
        return (holders.get(self.source or 0), holder) not in self.far


def controllers(effects: Sequence[ControlEffect], defaults: Mapping[int, int], barred: Set[int]) -> dict[int, int]:
    holders = dict(defaults)
    for group in _groups(effects) if _entangled(effects) else [effects]:
        pending, entangled = sorted(group, key=lambda effect: effect.timestamp)[::-1], _entangled(group)
        while pending:
            effect = pending.pop(_next_to_apply(pending, holders, barred) if entangled else -1)
            if (player := _gives(effect, holders, barred)) is not None:
                holders[effect.thing] = player
    return {thing: player for thing, player in holders.items() if thing != player}


def _entangled(effects: Sequence[ControlEffect]) -> bool:
    """If not, timestamps decide, and networkx, which is slow to import, is not needed."""
    things = {effect.thing for effect in effects}
    return any(effect.far or effect.source in things for effect in effects)


def _groups(effects: Sequence[ControlEffect]) -> Iterable[Sequence[ControlEffect]]:
    """Effects in different groups cannot bear on each other."""
    import networkx as nx

    links: nx.utils.UnionFind[int] = nx.utils.UnionFind()
    for effect in effects:
        links.union(effect.thing, effect.thing if effect.source is None else effect.source)
    groups: dict[int, list[ControlEffect]] = {}
    for effect in effects:
        groups.setdefault(links[effect.thing], []).append(effect)
    return groups.values()


def _gives(effect: ControlEffect, holders: Mapping[int, int], barred: Set[int]) -> int | None:
    player = effect.receiver if effect.source is None else holders.get(effect.source)
    return None if player in barred or not effect.reaches(holders) else player


def _next_to_apply(newest_first: list[ControlEffect], holders: Mapping[int, int], barred: Set[int]) -> int:
    """The index of the oldest effect that waits on nothing outside its own loop."""
    import networkx as nx

    altering: dict[int | None, list[int]] = {}
    for index, effect in enumerate(newest_first):
        if _gives(effect, holders, barred) not in (None, holders.get(effect.thing)):
            altering.setdefault(effect.thing, []).append(index)
    depends: nx.DiGraph[int] = nx.DiGraph()
    depends.add_nodes_from(range(len(newest_first)))
    depends.add_edges_from((i, other) for i, e in enumerate(newest_first) for other in altering.get(e.source, ()))
    for index, effect in enumerate(newest_first):
        for other in altering.get(effect.thing, ()) if effect.far else ():
            if effect.reaches(holders, _gives(newest_first[other], holders, barred)) != effect.reaches(holders):
                depends.add_edge(index, other)
    loops = nx.strongly_connected_components(depends)
    return max(index for loop in loops for index in loop if loop.issuperset(depends.successors(index)))
