"""How long work tells a command where it has got to. The command may end it there, by raising."""

from collections.abc import Callable, Mapping
from contextvars import ContextVar

listener: ContextVar[Callable[[str, Mapping[str, int]], None] | None] = ContextVar("listener", default=None)


def tell(stage: str, **counts: int) -> None:
    """The stage names a message under `batch.working`."""
    if hear := listener.get():
        hear(stage, counts)
