"""What `why` gives."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Reason:
    """One link of a chain of causes."""

    text: str
    rule: str | None = None  # as this edition numbers it
    because: tuple["Reason", ...] = ()
    source: str | None = None  # file:line of the ASP rule
    provision: str | None = None
    assumed: bool = False  # the edition is silent, and a later wording's answer stands in
    event: int | None = None  # its place in the scenario's `events`, from 1
    says: str | None = None  # the provision, paraphrased
    quote: str | None = None  # the provision, from the user's own copy of the rules
    more: bool = False  # it has further causes, which were left out for length

    def walk(self) -> Iterator["Reason"]:
        yield self
        for reason in self.because:
            yield from reason.walk()

    def to_json(self) -> dict[str, Any]:
        keys = {name: getattr(self, name) for name in self.__slots__}
        return keys | {"because": [reason.to_json() for reason in self.because]}


@dataclass(frozen=True, slots=True)
class Explanation:
    title: str
    edition: str
    name: str
    question: str  # in words
    because: tuple[Reason, ...]
    instead: str | None = None  # the value that was asked about
    is_result: bool | None = None  # whether that value is the result, or one of its possibilities
    cautions: tuple[str, ...] = ()
    lang: str = "en"

    def walk(self) -> Iterator[Reason]:
        for reason in self.because:
            yield from reason.walk()

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"because": [r.to_json() for r in self.because], "cautions": list(self.cautions)}

    def __str__(self) -> str:
        from pyengine.explain.layout import lines

        return "\n".join(lines(self))

    def _repr_html_(self) -> str:
        from pyengine.report.html import Shown

        return Shown(self, self.lang)._repr_html_()
