"""What checking gives."""

from dataclasses import asdict, dataclass
from typing import Any, Literal

from pyengine.errors import Fault
from pyengine.model.outcome import Entry
from pyengine.model.presented import Displayable
from pyengine.model.result import Caution, Mismatch, Unplayed

Status = Literal["passed", "failed", "error", "skipped"]


@dataclass(frozen=True, slots=True)
class Stance:
    """What some editions say."""

    value: Entry
    editions: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Disagreement:
    """`table` is an outcome table, or `gaps` where some editions are silent and others are not."""

    table: str
    name: str
    stances: tuple[Stance, ...]


@dataclass(frozen=True, slots=True)
class Row:
    """One scenario under one edition. `edition` is None where the row is about the scenario as a whole."""

    status: Status
    file: str | None
    line: int | None = None
    title: str = ""
    edition: str | None = None
    mismatches: tuple[Mismatch, ...] = ()
    disagreements: tuple[Disagreement, ...] = ()
    faults: tuple[Fault, ...] = ()
    unmodelled: tuple[Unplayed, ...] = ()
    cautions: tuple[Caution, ...] = ()  # the other warnings

    @property
    def place(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line) if part is not None)

    def as_json(self) -> dict[str, Any]:
        return asdict(self, dict_factory=lambda pairs: {k: list(v) if isinstance(v, tuple) else v for k, v in pairs})


@dataclass(frozen=True)
class Report(Displayable):
    """The counts are of `results`. `skipped` names the files in folders that are not scenarios.

    `consistent` is true if the editions were held against each other, and not against expectations.
    """

    passed: int
    failed: int
    errors: int
    results: tuple[Row, ...]
    skipped: tuple[str, ...] = ()
    consistent: bool = False

    @property
    def ok(self) -> bool:
        return not (self.failed or self.errors)

    def to_json(self, lang: str = "en") -> dict[str, Any]:
        return {
            "results": [row.as_json() for row in self.results],
            "passed": self.passed,
            "failed": self.failed,
            "errors": self.errors,
            "skipped": list(self.skipped),
            "interrupted": False,
            "consistent": self.consistent,
        }
