"""The control-dependency graph: where the control of each thing comes from.

The solver says which effects apply and who controls what; networkx finds the loops, the chains and the reach.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

import networkx as nx

from pyengine.editions.edition import Edition
from pyengine.model.scenario import Scenario
from pyengine.scenario.excerpt import first_events
from pyengine.solver.game import Game
from pyengine.solver.play import finish
from pyengine.solver.program import program_of
from pyengine.solver.stepper import Answer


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
class ControlGraph:
    title: str
    edition: str
    after: int  # so many events have been played
    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...]  # effects come last, oldest first
    loops: tuple[tuple[str, ...], ...]  # objects whose control depends on each other's (613.8b)
    chains: tuple[tuple[str, ...], ...]  # each object controls the next; the longest that ends at each last one
    hangs_on: Mapping[str, tuple[str, ...]] = field(hash=False)  # by player: all that their edges lead to

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    def _repr_html_(self) -> str:
        from pyengine.report.html import Shown

        return Shown(self)._repr_html_()


def control_graphs(scenario: Scenario, edition: Edition, after: int = 0) -> list[ControlGraph]:
    """The graph once so many events are played. There are several only where players' choices make it differ."""
    game = finish(Game(first_events(scenario, after), traced=True), program_of(edition))
    shapes = dict.fromkeys(_shape(step.answer, game.encoded.names) for step in game.last_steps)
    return [_analysed(scenario.title, edition.name, after, nodes, edges) for nodes, edges in shapes]


def _shape(answer: Answer, names: Sequence[str]) -> tuple[tuple[Node, ...], tuple[Edge, ...]]:
    tables: dict[str, dict[Any, Any]] = defaultdict(dict)
    for (table, subject), value in answer["outcome"]:
        tables[table][subject] = value
    layer: dict[str, list[list[Any]]] = defaultdict(list)
    for ((kind, *arguments),) in answer["layer"]:
        layer[kind].append(arguments)
    holders, players = tables["controller"], tables["player"]
    nodes = tuple(
        Node(
            names[thing],
            "player" if thing in players else "object",
            names[holders[thing]] if thing in holders else None,
            players.get(thing) == "left_game",
        )
        for thing in sorted(players.keys() | holders.keys())
    )
    return nodes, tuple(_edges(layer, holders, tables["owner"], names))


def _edges(
    layer: Mapping[str, list[list[Any]]], holders: Mapping[int, int], owners: Mapping[int, int], names: Sequence[str]
) -> Iterator[Edge]:
    for thing, player in sorted(layer["default"]):
        yield Edge(names[player], names[thing], "default")
        if owners.get(thing, player) != player:
            yield Edge(names[owners[thing]], names[thing], "owner")
    stamps = dict(layer["stamp"])
    static = {effect for effect, _, _ in layer["from"]}
    for effect, thing, source in sorted(layer["to"] + layer["from"], key=lambda e: (stamps.get(e[0], 0), e[0])):
        receiver = holders.get(source) if effect in static else source
        overridden = receiver != holders.get(thing)
        yield Edge(names[source], names[thing], "static" if effect in static else "effect", names[effect], overridden)


def _analysed(title: str, edition: str, after: int, nodes: tuple[Node, ...], edges: tuple[Edge, ...]) -> ControlGraph:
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
