"""`graph`: the solver's word on which effects apply and who controls what, as nodes and edges."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pyengine.control.graph import ControlGraph, Edge, Node, analysed
from pyengine.editions.edition import Edition
from pyengine.model.scenario import Scenario
from pyengine.scenario.excerpt import first_events
from pyengine.solver.game import Game
from pyengine.solver.play import finish
from pyengine.solver.program import program_of
from pyengine.solver.stepper import Answer


def control_graphs(scenario: Scenario, edition: Edition, after: int = 0) -> list[ControlGraph]:
    """The graph once so many events are played. There are several only where players' choices make it differ."""
    game = Game(first_events(scenario, after), traced=True)
    finish(game, program_of(edition, game.encoded.has_abilities, shortcuts=True))
    shapes = dict.fromkeys(_shape(step.answer, game.encoded.names) for step in game.last_steps)
    return [analysed(scenario.title, edition.name, after, nodes, edges) for nodes, edges in shapes]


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
