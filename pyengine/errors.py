"""The errors that pyengine raises on purpose."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Fault:
    """One thing wrong with the input, and where."""

    message: str
    file: str | None = None
    line: int | None = None
    path: tuple[str | int, ...] = ()  # the keys and list places, from 0, that lead to the field

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line) if part is not None)
        return f"{place}: {self.message}" if place else self.message


class InputError(ValueError):
    """Bad input or usage, with every fault that was found. Commands exit with 2."""

    def __init__(self, faults: str | Fault | Iterable[Fault]) -> None:
        if isinstance(faults, str):
            faults = Fault(faults)
        self.faults = (faults,) if isinstance(faults, Fault) else tuple(faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class EngineError(RuntimeError):
    """The engine cannot vouch for its answer, as when clingo and the graph check disagree."""
