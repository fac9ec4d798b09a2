"""The control-dependency graph as text, DOT and Mermaid."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from pyengine.control.graph import ControlGraph, Edge, Node
from pyengine.language.messages import Language
from pyengine.language.story import some_names, value_name
from pyengine.model.keywords import NONE
from pyengine.printable import printable
from pyengine.render.play import moment_text, title_lines
from pyengine.render.terminal import columns, indented, section

_LISTED = 30
_DOT_STYLES = {"default": "dashed", "owner": "dotted", "effect": "solid", "static": "bold"}
_MERMAID_ARROWS = {"default": "-.->", "owner": "-.->", "effect": "-->", "static": "==>"}


def edge_label(edge: Edge, language: Language) -> str:
    label = edge.effect or language.say(f"reports.graph.edge.{edge.kind}")
    return language.say("reports.graph.overridden", label=label) if edge.overridden else label


def node_label(node: Node, language: Language) -> list[str]:
    """Its name, and under that who controls it."""
    if node.departed:
        return [node.name, value_name("player", "left_game", language)]
    held = [language.say("reports.board.object.controller", name=node.controller)] if node.controller else []
    return [node.name, *held]


def graph_lines(graphs: Sequence[ControlGraph], events: int, language: Language, whole: bool = False) -> Iterator[str]:
    """`graphs` are the possibilities for one scenario, which has so many events."""
    yield from title_lines(graphs[0].title, graphs[0].edition, language)
    yield moment_text(graphs[0].after, events, language)
    for number, graph in enumerate(graphs, 1):
        if len(graphs) > 1:
            yield from ("", language.say("reports.graph.possibility", number=number, count=len(graphs)))
        yield from _one_graph(graph, language, len(graph.nodes) if whole else _LISTED)


def _one_graph(graph: ControlGraph, language: Language, most: int) -> Iterator[str]:
    say = language.under("reports.graph")

    def cut(lines: Sequence[str]) -> list[str]:
        more = [language.say("reports.run.more", count=len(lines) - most)] if len(lines) > most else []
        return [*lines[:most], *more]

    into: dict[str, list[Edge]] = defaultdict(list)
    for edge in graph.edges:
        into[edge.target].append(edge)
    held = sorted((node for node in graph.nodes if node.controller), key=lambda node: len(into[node.name]) == 1)
    rows = [
        (node.name, node.controller or "", edge.source, edge_label(edge, language))
        if index == 0
        else ("", "", edge.source, edge_label(edge, language))
        for node in held[:most]
        for index, edge in enumerate(into[node.name])
    ]
    rows += [(language.say("reports.run.more", count=len(held) - most), "", "", "")] if len(held) > most else []
    header = [say(f"columns.{key}") for key in ("name", "controller", "source", "through")]
    none = value_name("", NONE, language)
    hanging = ((player, some_names(names, language, most) or none) for player, names in graph.hangs_on.items())
    yield from section(say("controllers"), list(columns(rows, header)) or [none])
    yield from section(say("chains"), cut([" -> ".join(chain) for chain in graph.chains]) or [none])
    yield from section(say("loops"), cut([language.join(loop) for loop in graph.loops]) or [none])
    yield from section(say("hangs_on"), columns(hanging))


def dot_lines(graphs: Sequence[ControlGraph], language: Language) -> Iterator[str]:
    """One drawing, with a box for each graph if there are several."""
    yield "digraph control {"
    yield "  rankdir=LR;"
    for prefix, graph, ids in _numbered(graphs):
        lines = [f"label={_dot(graph.title)};"]
        for node in graph.nodes:
            shape = "ellipse" if node.kind == "player" else "box"
            lines.append(f"{ids[node.name]} [label={_dot(*node_label(node, language))}, shape={shape}];")
        for edge in graph.edges:
            looks = f"label={_dot(edge_label(edge, language))}, style={_DOT_STYLES[edge.kind]}"
            lines.append(f"{ids[edge.source]} -> {ids[edge.target]} [{looks}{', color=gray' * edge.overridden}];")
        yield from indented([f"subgraph cluster_{prefix} {{", *indented(lines), "}"] if len(graphs) > 1 else lines)
    yield "}"


def mermaid_lines(graphs: Sequence[ControlGraph], language: Language) -> Iterator[str]:
    yield "flowchart LR"
    for prefix, graph, ids in _numbered(graphs):
        lines = []
        for node in graph.nodes:
            label = _mermaid(*node_label(node, language))
            lines.append(f"{ids[node.name]}([{label}])" if node.kind == "player" else f"{ids[node.name]}[{label}]")
        for edge in graph.edges:
            label = _mermaid(edge_label(edge, language))
            lines.append(f"{ids[edge.source]} {_MERMAID_ARROWS[edge.kind]}|{label}| {ids[edge.target]}")
        box = [f"subgraph {prefix} [{_mermaid(graph.title or ' ')}]", *indented(lines), "end"]
        yield from indented(box if len(graphs) > 1 else lines)


def _numbered(graphs: Sequence[ControlGraph]) -> Iterator[tuple[str, ControlGraph, dict[str, str]]]:
    """Users' names are only ever labels."""
    for number, graph in enumerate(graphs, 1):
        yield f"g{number}", graph, {node.name: f"g{number}n{index}" for index, node in enumerate(graph.nodes, 1)}


def _dot(*lines: str) -> str:
    """Graphviz reads both backslash escapes and character entities in a label."""
    escaped = (printable(line).replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") for line in lines)
    return '"' + "\\n".join(escaped) + '"'


def _mermaid(*lines: str) -> str:
    """Mermaid reads HTML, Markdown and more in a label, so all ASCII punctuation goes in as entities."""
    escaped = (re.sub(r"[!-+/:-@\[-`{-~]", lambda found: f"#{ord(found[0])};", printable(line)) for line in lines)
    return '"' + "<br>".join(re.sub(r"^-|(?<=\d)\.", lambda found: f"#{ord(found[0])};", e) for e in escaped) + '"'
