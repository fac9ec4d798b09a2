"""What `why` gives."""

from collections.abc import Iterator
from dataclasses import dataclass

from pyengine.model.presented import Displayable, Exportable, presenters


@dataclass(frozen=True, slots=True)
class Reason(Exportable):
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


@dataclass(frozen=True, slots=True)
class Explanation(Displayable):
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

    def __str__(self) -> str:
        return str(presenters["text"](self))
