"""What a measure is told, and what it reports."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Sizes:
    boards: int = 5_000
    compared: int = 500
    sample: int = 100
    repeats: int = 5
    objects: int = 10_000
    events: int = 100
    scenarios: int = 50_000
    card_megabytes: int = 150
    edits: int = 1_000


QUICK = Sizes(
    boards=200, compared=20, sample=3, repeats=1, objects=2_000, events=100, scenarios=2_000, card_megabytes=1, edits=20
)


@dataclass(frozen=True)
class Figure:
    """A ratio. With neither bound it is there for information."""

    measure: str
    ratio: float
    detail: str
    at_least: float | None = None
    at_most: float | None = None

    @property
    def missed(self) -> bool:
        too_low = self.at_least is not None and self.ratio < self.at_least
        return too_low or (self.at_most is not None and self.ratio > self.at_most)

    def row(self) -> str:
        target = (
            f"at least {self.at_least:g}×" if self.at_least else f"at most {self.at_most:g}×" if self.at_most else ""
        )
        verdict = "MISSED" if self.missed else "holds" if target else ""
        return f"| {self.measure} | {self.ratio:.2f}× | {target} | {verdict} | {self.detail} |"


HEADING = "| measure | result | target | | detail |\n|---|---|---|---|---|"
