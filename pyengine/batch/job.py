"""What a batch is asked to do with each of its items. Jobs, items and what they yield travel between processes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from pyengine.editions.edition import Edition
from pyengine.model.scenario import Scenario
from pyengine.solver.table import Played

Item = TypeVar("Item", contravariant=True)
Out = TypeVar("Out", covariant=True)


@dataclass(frozen=True)
class Case(Generic[Out]):
    """The games that one item needs, and what to make of their results."""

    plays: Sequence[tuple[Scenario, Edition]]
    conclude: Callable[[list[Played]], Out]


class Job(Protocol[Item, Out]):
    def open(self, item: Item) -> Case[Out]:
        """Runs in a worker."""

    def lost(self, item: Item, reason: str) -> Out:
        """Stands in for an item that crashed its worker or ran out of time."""
