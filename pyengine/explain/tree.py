"""From links that can be expanded without end to a tree that tells each of them once."""

from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from pyengine.editions.edition import Edition
from pyengine.editions.gaps import borrowed, citation
from pyengine.language.messages import Language
from pyengine.model.explanation import Reason

SHORT_LINKS, FULL_LINKS, DEEPEST = 24, 400, 40


@dataclass(frozen=True, eq=False)
class ChainLink:
    text: str
    causes: Callable[[], Sequence["ChainLink"]] = tuple
    provision: str | None = None
    source: str | None = None
    event: int | None = None
    minor: bool = False
    repeats: bool = False  # it is told again even if it has been told

    @property
    def identity(self) -> tuple[object, ...]:
        return self.text, self.event, self.provision


@dataclass
class _Node:
    link: ChainLink
    depth: int
    children: list["_Node"] = field(default_factory=list)
    more: bool = False


class Tree:
    """A link is told where it comes nearest to a root, and what is cut for length is what lies deepest."""

    def __init__(self, edition: Edition, language: Language, full: bool, quotes: Mapping[str, str] | None) -> None:
        self.edition, self.language, self.full, self.quotes = edition, language, full, quotes or {}
        self.told: set[tuple[object, ...]] = set()

    def grow(self, roots: Iterable[ChainLink]) -> list[Reason]:
        nodes = self._nodes(self._untold(roots), 0)
        queue, room = deque(nodes), (FULL_LINKS if self.full else SHORT_LINKS) - len(nodes)
        while queue:
            node = queue.popleft()
            causes = self._untold(self._worth_telling(node))
            if node.depth and (room <= 0 or node.depth >= DEEPEST):
                node.more = bool(causes)
                continue
            node.more = len(causes) > (most := max(room, SHORT_LINKS // 2))
            node.children = self._nodes(causes[:most], node.depth + 1)
            room -= len(node.children)
            queue += node.children
        return list(map(self._reason, nodes))

    def _worth_telling(self, node: _Node) -> list[ChainLink]:
        causes = causes_of(node.link)
        major = [cause for cause in causes if not cause.minor]
        return causes if self.full or not (major or node.depth) else major

    def _untold(self, links: Iterable[ChainLink]) -> list[ChainLink]:
        distinct: dict[object, ChainLink] = {}
        for link in links:
            distinct.setdefault(link.identity, link)
        return [link for link in distinct.values() if link.repeats or link.identity not in self.told]

    def _nodes(self, links: Sequence[ChainLink], depth: int) -> list[_Node]:
        self.told.update(link.identity for link in links)
        return [_Node(link, depth) for link in links]

    def _reason(self, node: _Node) -> Reason:
        link, name = node.link, node.link.provision
        return Reason(
            link.text,
            rule=citation(self.edition, name) if name else None,
            because=tuple(map(self._reason, node.children)),
            source=link.source,
            provision=name,
            assumed=name in borrowed(self.edition),
            event=link.event,
            says=self.language.provision(self.edition, name) if name else None,
            quote=self.quotes.get(name) if name else None,
            more=node.more,
        )


def causes_of(link: ChainLink, restated: int = 0) -> list[ChainLink]:
    """A cause that only restates the link gives way to its own causes."""
    found: list[ChainLink] = []
    for cause in link.causes():
        if cause.identity != link.identity:
            found.append(cause)
        elif restated < DEEPEST:
            found += causes_of(cause, restated + 1)
    return found
