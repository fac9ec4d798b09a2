"""Independent searches, side by side. Threads will do, since clingo works without Python's lock."""

import os
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from typing import TypeVar

from pyengine.solver.session import abandoned

Item = TypeVar("Item")
Found = TypeVar("Found")


def side_by_side(search: Callable[[Item], Found], items: Sequence[Item]) -> Generator[Found, None, None]:
    """In order. Searches inside these take their turns, and all run out of time once the caller stops listening."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if min(cores, len(items)) < 2 or abandoned.get():
        yield from map(search, items)
        return
    over = Event()
    with ThreadPoolExecutor(cores, initializer=abandoned.set, initargs=(over,)) as threads:
        try:
            yield from threads.map(search, items)
        finally:
            over.set()
