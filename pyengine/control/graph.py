"""The control-dependency graph: where the control of each thing comes from.

The solver says which effects apply and who controls what; networkx finds the loops, the chains and the reach.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

import networkx as nx

from pyengine.model.presented import Displayable


@dataclass(frozen=True, slots=True)
class Node:
    """A player, or an object that has a controller."""

    name: str
    kind: Literal["player", "object"]
    controller: str | None = None
    departed: bool = False


@dataclass(frozen=True, slots=True)
class Edge:
    """The control of `target` depends on `source`.

    default  the source is its default controller
    owner    the source owns it, and is not its default controller
    effect   a resolved effect gives it to the source
    static   an ability of the source gives it to whoever controls the source
    """

    source: str
    target: str
    kind: Literal["default", "owner", "effect", "static"]
    effect: str | None = None
    overridden: bool = False  # an effect that would give it to somebody other than its controller


@dataclass(frozen=True)
class ControlGraph(Displayable):
    title: str
    edition: str
    after: int  # so many events have been played
    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...]  # effects come last, oldest first
    loops: tuple[tuple[str, ...], ...]  # objects whose control depends on each other's (613.8b)
    chains: tuple[tuple[str, ...], ...]  # each object controls the next; the longest that ends at each last one
    hangs_on: Mapping[str, tuple[str, ...]] = field(hash=False)  # by player: all that their edges lead to


def analysed(title: str, edition: str, after: int, nodes: tuple[Node, ...], edges: tuple[Edge, ...]) -> ControlGraph:
    place = {node.name: index for index, node in enumerate(nodes)}
    static: nx.DiGraph[str] = nx.DiGraph((edge.source, edge.target) for edge in edges if edge.kind == "static")
    knots = [sorted(knot, key=place.__getitem__) for knot in nx.strongly_connected_components(static)]
    knots.sort(key=lambda knot: place[knot[0]])
    loops = tuple(tuple(knot) for knot in knots if len(knot) > 1 or static.has_edge(knot[0], knot[0]))
    chains = sorted(_chains(static, loops), key=lambda chain: place[chain[-1]])
    direct: dict[str, list[str]] = {node.name: [] for node in nodes if node.kind == "player"}
    for edge in edges:
        if edge.kind != "static":
            direct[edge.source].append(edge.target)
    hangs_on = {player: tuple(sorted(_reach(static, own), key=place.__getitem__)) for player, own in direct.items()}
    return ControlGraph(title, edition, after, nodes, edges, loops, tuple(chains), hangs_on)


def _reach(static: "nx.DiGraph[str]", things: list[str]) -> set[str]:
    """Control of a player does not reach that player's objects, and a player is the source of no static edge."""
    starts = [thing for thing in dict.fromkeys(things) if thing in static]
    return set(things).union(*nx.bfs_layers(static, starts))


def _chains(static: "nx.DiGraph[str]", loops: tuple[tuple[str, ...], ...]) -> Iterator[tuple[str, ...]]:
    loop_of = {name: index for index, loop in enumerate(loops) for name in loop}
    links: nx.DiGraph[str] = nx.DiGraph(
        (one, other) for one, other in static.edges if one not in loop_of or loop_of[one] != loop_of.get(other)
    )
    longest: dict[str, tuple[str, ...]] = {}
    for name in nx.topological_sort(links):
        longest[name] = (*max((longest[source] for source in links.predecessors(name)), key=len, default=()), name)
    return (chain for name, chain in longest.items() if not links.out_degree(name))
