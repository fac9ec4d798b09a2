"""Running a job over a stream of items, with the outputs in the items' order."""

import threading
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from dataclasses import dataclass, field
from queue import Empty, SimpleQueue
from typing import Any

from pyengine.batch.guard import POLL, SHARE, Guard, Numbered, shares
from pyengine.batch.job import Item, Job, Out
from pyengine.errors import InputError

TIMEOUT = 300.0  # the largest boards within the limits take minutes
MOST_JOBS = 256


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
    if workers.scheduler is None:
        finished = _in_processes(job, items, workers, lambda: delivered)
    else:
        from pyengine.batch.cluster import on_cluster

        finished = on_cluster(job, shares(items, 1), workers.stop, workers.timeout, workers.scheduler)
    with closing(finished):
        for number, output in finished:
            waiting[number] = output
            if workers.progress:
                workers.progress(delivered + len(waiting))
            while delivered in waiting:
                yield waiting.pop(delivered)
                delivered += 1
    yield from (waiting[number] for number in sorted(waiting))


def _in_processes(
    job: Job[Any, Any], items: Iterable[Any], workers: Workers, delivered: Callable[[], int]
) -> Generator[Numbered, None, None]:
    """Outputs as they are finished. Each thread takes a share at a time, but none too far ahead of those delivered."""
    supply, lock, over = shares(items, workers.jobs), threading.Lock(), threading.Event()
    guard = Guard(job, workers.timeout, over.is_set)
    finished: SimpleQueue[Numbered | Exception | None] = SimpleQueue()

    def tend() -> None:
        try:
            while not over.is_set():
                with lock:
                    if not (share := next(supply, None)):
                        return finished.put(None)
                while share[0][0] >= delivered() + 2 * SHARE * workers.jobs and not over.wait(POLL):
                    pass
                for output in guard.work(share):
                    finished.put(output)
        except Exception as error:
            finished.put(error)

    running = workers.jobs
    try:
        for _ in range(running):
            threading.Thread(target=tend, daemon=True).start()
        while running:
            if workers.stop.is_set():
                over.set()
            try:
                message = finished.get(timeout=POLL)
            except Empty:
                if over.is_set():
                    return
                continue
            if isinstance(message, Exception):
                raise message
            if message:
                yield message
            else:
                running -= 1
    finally:
        over.set()
        guard.close()
