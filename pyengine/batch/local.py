"""A batch on this machine: a thread guards each worker process, and all draw on one stream of items."""

import threading
from collections.abc import Callable, Generator, Iterator
from queue import Empty, SimpleQueue
from typing import Any

from pyengine.batch.guard import POLL, Guard, Numbered
from pyengine.batch.job import Job


class _Supply:
    """Runs dry for a while whenever the next task is too far ahead of the results that have been delivered."""

    def __init__(self, tasks: Iterator[Numbered], allowed: Callable[[int], bool]) -> None:
        self._tasks, self._allowed = tasks, allowed
        self._lock = threading.Lock()
        self._given = 0
        self.exhausted = False

    def __iter__(self) -> "_Supply":
        return self

    def __next__(self) -> Numbered:
        with self._lock:
            if self._allowed(self._given):
                if task := next(self._tasks, None):
                    self._given += 1
                    return task
                self.exhausted = True
        raise StopIteration


def in_processes(
    job: Job[Any, Any],
    tasks: Iterator[Numbered],
    allowed: Callable[[int], bool],
    stop: threading.Event,
    timeout: float,
    jobs: int,
) -> Generator[Numbered, None, None]:
    """Outputs in the order in which they are finished."""
    supply, closing = _Supply(tasks, allowed), threading.Event()
    finished: SimpleQueue[Numbered | Exception | None] = SimpleQueue()
    guards = [Guard(job, timeout, lambda: stop.is_set() or closing.is_set()) for _ in range(jobs)]
    threads = [threading.Thread(target=_tend, args=(g, supply, finished, closing), daemon=True) for g in guards]
    try:
        for thread in threads:
            thread.start()
        running = jobs
        while running:
            try:
                message = finished.get(timeout=POLL)
            except Empty:
                if stop.is_set():
                    return
                continue
            if isinstance(message, Exception):
                if not stop.is_set():
                    raise message
            elif message is None:
                running -= 1
            else:
                yield message
    finally:
        closing.set()
        for guard in guards:
            guard.close()


def _tend(
    guard: Guard, supply: _Supply, finished: SimpleQueue[Numbered | Exception | None], closing: threading.Event
) -> None:
    try:
        while True:
            for output in guard.work(supply):
                finished.put(output)
            if supply.exhausted or closing.wait(POLL):
                return
    except Exception as error:
        finished.put(error)
    finally:
        guard.close()
        finished.put(None)
