"""What `survey` gives. Every text is held against the first."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from pyengine.analysis.reports import Difference, Finding
from pyengine.analysis.scope import Scope
from pyengine.editions.edition import Edition
from pyengine.model.presented import Displayable
from pyengine.text.reading import Reading

CellChange: TypeAlias = Literal["same", "moved", "editorial", "meaning", "added", "removed", "unreviewed", "absent"]


@dataclass(frozen=True)
class SurveyedText:
    """A file has a reading. One with a sentence that is not known has no edition, so nothing is played under it."""

    name: str
    edition: Edition | None
    reading: Reading | None = None
    findings: tuple[Finding, ...] = ()
    audited: Literal["whole", "partly", "not_searched", "unreviewed"] = "unreviewed"

    @property
    def language(self) -> str:
        return self.reading.language if self.reading else self.edition.language if self.edition else ""


@dataclass(frozen=True)
class Passage:
    """A sentence or an example of a file, or else a provision or an example of an edition, which has no `text`."""

    provisions: tuple[str, ...] = ()
    text: str | None = None
    known: bool = True
    example: str | None = None  # the bundled one that it is; empty for any other


@dataclass(frozen=True)
class Point:
    """A question that a text and the first answer differently, with the provisions of each."""

    clause: str
    provisions: tuple[tuple[str, ...], tuple[str, ...]]
    status: Literal["shown", "harmless", "undecided", "not_searched"] = "not_searched"
    board: Difference | None = None


@dataclass(frozen=True)
class SurveyCell:
    label: str | None
    change: CellChange
    points: tuple[Point, ...] = ()


@dataclass(frozen=True)
class SurveyRow:
    """Each of `lines` has, for each text, the passages on one matter."""

    clause: str | None
    cells: tuple[SurveyCell, ...]
    lines: tuple[tuple[tuple[Passage, ...], ...], ...]

    @property
    def differs(self) -> bool:
        return any(cell.change not in ("same", "moved", "absent") for cell in self.cells)


@dataclass(frozen=True)
class Survey(Displayable):
    texts: tuple[SurveyedText, ...]
    clauses: tuple[SurveyRow, ...]
    scope: Scope | None  # None where nothing was searched

    @property
    def unsettled(self) -> list[Point]:
        """The changes of meaning that have no board, and were not shown to be harmless."""
        points = (point for row in self.clauses for cell in row.cells for point in cell.points)
        return [point for point in points if point.status in ("undecided", "not_searched")]
