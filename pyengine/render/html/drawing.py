"""The control-dependency graph as SVG.

Players stand on the left, and what they control on the right. Each edge has a line of its own into its target, so no
label covers another. An edge from one object to another goes round the right-hand side.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from pyengine.control.graph import ControlGraph, Edge, Node
from pyengine.language.messages import Language
from pyengine.printable import printable
from pyengine.render.graph import edge_label, node_label
from pyengine.render.html.jinja import render
from pyengine.render.terminal import width

MOST_DRAWN = 40  # controlled things, besides the objects that give control of them
_CELL, _LONGEST = 7, 34  # pixels for a narrow character; characters in a label
_MARGIN, _BOX, _PORT, _GAP, _BEND, _LANE = 10, 44, 20, 14, 70, 14


@dataclass(frozen=True)
class Label:
    shown: str
    whole: str


@dataclass(frozen=True)
class Box:
    x: int
    y: int
    width: int
    height: int
    lines: list[Label]
    kind: str
    seat: int | None  # a player's own, or its controller's
    departed: bool

    @property
    def right(self) -> int:
        return self.x + self.width

    def port(self, index: int, count: int) -> int:
        return self.y + self.height // 2 + (2 * index - count + 1) * _PORT // 2


@dataclass(frozen=True)
class Arrow:
    path: str
    x: int  # of its tip
    y: int
    heading: int  # 1 points right, and -1 left
    label: Label
    edge: Edge
    seat: int | None


@dataclass
class Drawing:
    title: str
    omitted: int
    boxes: list[Box] = field(default_factory=list)
    arrows: list[Arrow] = field(default_factory=list)
    width: int = 0
    height: int = 0


def svg_lines(graphs: Sequence[ControlGraph], language: Language, whole: bool = False) -> list[str]:
    """One SVG document in ASCII, with each graph under its title."""
    drawings = [drawn(graph, language, whole) for graph in graphs]
    titles = [_label(drawing.title, 2 * _LONGEST) for drawing in drawings]
    notes = [language.say("html.graph.omitted", count=drawing.omitted) for drawing in drawings if drawing.omitted]
    widest = max(*(drawing.width for drawing in drawings), _room([*titles, *(Label(n, n) for n in notes)]) * 5 // 4)
    text = render("graphs.svg", language, drawings=drawings, titles=titles, width=widest)
    return text.encode("ascii", "xmlcharrefreplace").decode("ascii").splitlines()


def drawn(graph: ControlGraph, language: Language, whole: bool = False) -> Drawing:
    """Of a large graph it draws the things whose control is least plain, and counts the others."""
    into: dict[str, list[Edge]] = defaultdict(list)
    for edge in graph.edges:
        into[edge.target].append(edge)
    givers = {edge.source for edge in graph.edges if edge.kind == "static"}
    things = [node for node in graph.nodes if node.kind == "object" or node.name in into]
    kept = sorted(things, key=lambda node: len(into[node.name]) < 2 and node.name not in givers)
    names = {node.name for node in (kept if whole else kept[:MOST_DRAWN])}
    names |= {edge.source for name in names for edge in into[name] if edge.kind == "static"}
    edges = [e for e in graph.edges if e.target in names and (e.kind != "static" or e.source in names)]
    layout = _Layout(graph, [node for node in things if node.name in names], edges, language)
    return layout.drawing(Drawing(graph.title, len(things) - len(names)))


def _label(text: str, longest: int = _LONGEST) -> Label:
    shown = printable(text)
    if width(shown) <= longest:
        return Label(shown, text)
    shown = shown[:longest]
    while width(shown) >= longest:
        shown = shown[:-1]
    return Label(shown + "…", text)


def _room(labels: Iterable[Label]) -> int:
    """Capitals are about a third wider."""
    cells = (width(label.shown) + sum(map(str.isupper, label.shown)) // 3 for label in labels)
    return max(cells, default=0) * _CELL + 26


class _Layout:
    def __init__(self, graph: ControlGraph, things: list[Node], edges: list[Edge], language: Language) -> None:
        self.language, self.things = language, things
        self.players = [node for node in graph.nodes if node.kind == "player"]
        self.seats = {node.name: number for number, node in enumerate(self.players)}
        self.direct = [edge for edge in edges if edge.kind != "static"]
        self.static = [edge for edge in edges if edge.kind == "static"]
        self.left: dict[str, list[int]] = defaultdict(list)  # by thing, its edges' places in `direct`
        self.right: dict[str, list[tuple[int, str]]] = defaultdict(list)  # and in `static`, with which end
        for index, edge in sorted(enumerate(self.direct), key=lambda at: self.seats[at[1].source]):
            self.left[edge.target].append(index)
        for index, edge in enumerate(self.static):
            self.right[edge.target].append((index, "target"))
            self.right[edge.source].append((index, "source"))

    def drawing(self, drawing: Drawing) -> Drawing:
        player_width = _room(label for node in self.players for label in self._lines(node))
        x = _MARGIN + player_width + _BEND + _room(map(self._edge_label, self.direct))
        things = dict(self._thing_boxes(x))
        bottom = max((box.y + box.height + _GAP for box in things.values()), default=0)
        pitch = max(_BOX + _GAP, min(bottom // len(self.players), 2 * _BOX))
        players = {
            node.name: self._box(node, _MARGIN, _MARGIN + number * pitch, player_width, _BOX, number)
            for number, node in enumerate(self.players)
        }
        drawing.boxes = [*players.values(), *things.values()]
        drawing.arrows = list(self._direct_arrows(players, things))
        drawing.width = self._add_static_arrows(drawing, things) + _MARGIN
        drawing.height = max(box.y + box.height for box in drawing.boxes) + _MARGIN
        return drawing

    def _lines(self, node: Node) -> list[Label]:
        return list(map(_label, node_label(node, self.language)))

    def _edge_label(self, edge: Edge) -> Label:
        return _label(edge_label(edge, self.language))

    def _box(self, node: Node, x: int, y: int, across: int, height: int, seat: int | None) -> Box:
        return Box(x, y, across, height, self._lines(node), node.kind, seat, node.departed)

    def _thing_boxes(self, x: int) -> Iterator[tuple[str, Box]]:
        across, y = _room(label for node in self.things for label in self._lines(node)), _MARGIN + _GAP // 2
        for node in self.things:
            height = max(_BOX, _PORT * max(len(self.left[node.name]), len(self.right[node.name])) + 4)
            yield node.name, self._box(node, x, y, across, height, self.seats.get(node.controller or ""))
            y += height + _GAP

    def _direct_arrows(self, players: dict[str, Box], things: dict[str, Box]) -> Iterator[Arrow]:
        for name, target in things.items():
            for port, index in enumerate(self.left[name]):
                edge = self.direct[index]
                source, y = players[edge.source], target.port(port, len(self.left[name]))
                x, start, middle = source.right, source.port(0, 1), source.right + _BEND // 2
                path = f"M{x} {start}C{middle} {start} {middle} {y} {x + _BEND} {y}H{target.x - 6}"
                yield Arrow(path, target.x, y, 1, self._edge_label(edge), edge, source.seat)

    def _add_static_arrows(self, drawing: Drawing, things: dict[str, Box]) -> int:
        """Each takes the nearest lane that is free over its length. It gives the right edge of what is drawn."""
        edge_of_boxes = max(box.right for box in drawing.boxes)
        ends = {
            end: things[name].port(port, len(listed))
            for name, listed in self.right.items()
            for port, end in enumerate(listed)
        }
        first_lane = edge_of_boxes + _room(map(self._edge_label, self.static))
        taken_until: list[int] = []
        for index in sorted(range(len(self.static)), key=lambda at: min(ends[at, "source"], ends[at, "target"])):
            edge, start, y = self.static[index], ends[index, "source"], ends[index, "target"]
            lane = next((n for n, until in enumerate(taken_until) if until < min(start, y)), len(taken_until))
            taken_until[lane : lane + 1] = [max(start, y)]
            x, turn = first_lane + lane * _LANE, 8 if y > start else -8
            path = f"M{edge_of_boxes} {start}H{x}q8 0 8 {turn}V{y - turn}q0 {turn} -8 {turn}H{edge_of_boxes + 6}"
            seat = things[edge.source].seat
            drawing.arrows.append(Arrow(path, edge_of_boxes, y, -1, self._edge_label(edge), edge, seat))
        return first_lane + len(taken_until) * _LANE if self.static else edge_of_boxes
