"""Running a job over a stream of items, with the outputs in the items' order."""

import threading
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from dataclasses import dataclass, field

from pyengine.batch.job import Item, Job, Out
from pyengine.batch.local import in_processes
from pyengine.errors import InputError

TIMEOUT = 300.0  # the largest boards within the limits take minutes
MOST_JOBS = 256
_AHEAD_PER_JOB = 2_000  # items that may be started while an earlier one is still unfinished


@dataclass(frozen=True)
class Workers:
    """Where and how a batch runs. `timeout` is in seconds for one item; setting `stop` ends the batch early.

    `progress` hears how many items are finished, counting those whose output still waits for its turn.
    """

    jobs: int = 1
    scheduler: str | None = None
    timeout: float = TIMEOUT
    stop: threading.Event = field(default_factory=threading.Event)
    progress: Callable[[int], None] | None = None

    def __post_init__(self) -> None:
        if not 1 <= self.jobs <= MOST_JOBS:
            raise InputError(f"the number of jobs must be from 1 to {MOST_JOBS}, not {self.jobs}")
        if not self.timeout > 0:
            raise InputError(f"the time limit must be more than 0 seconds, not {self.timeout:g}")
        if self.scheduler is not None and self.jobs != 1:
            raise InputError("give a number of jobs or a scheduler, not both: a cluster has its own workers")


def run(job: Job[Item, Out], items: Iterable[Item], workers: Workers) -> Generator[Out, None, None]:
    """A batch that is stopped gives all that it had finished, still in order."""
    waiting: dict[int, Out] = {}
    delivered = 0

    def allowed(number: int) -> bool:
        return number < delivered + _AHEAD_PER_JOB * workers.jobs

    if workers.scheduler is None:
        finished = in_processes(job, enumerate(items), allowed, workers.stop, workers.timeout, workers.jobs)
    else:
        from pyengine.batch.cluster import on_cluster

        finished = on_cluster(job, enumerate(items), workers.stop, workers.timeout, workers.scheduler)
    with closing(finished):
        for number, output in finished:
            waiting[number] = output
            if workers.progress:
                workers.progress(delivered + len(waiting))
            while delivered in waiting:
                yield waiting.pop(delivered)
                delivered += 1
    yield from (waiting[number] for number in sorted(waiting))
