"""A batch on a Dask cluster. Each task guards a worker process of its own, just as a local batch does."""

import threading
from collections import deque
from collections.abc import Generator, Iterator
from itertools import islice
from typing import Any

from pyengine.batch.guard import POLL, Guard, Numbered
from pyengine.batch.job import Job
from pyengine.errors import EngineError, InputError

_ITEMS_PER_TASK = 500
_CONNECT_SECONDS = 10


def on_cluster(
    job: Job[Any, Any], tasks: Iterator[Numbered], stop: threading.Event, timeout: float, address: str
) -> Generator[Numbered, None, None]:
    with _connect(address) as client:
        pending: deque[tuple[Any, list[Numbered]]] = deque()
        while not stop.is_set():
            room = 2 * max(1, sum(client.nthreads().values()))
            while len(pending) < room and (share := list(islice(tasks, _ITEMS_PER_TASK))):
                pending.append((client.submit(_work, _Parcel(job, share, timeout), pure=False), share))
            if not pending:
                return
            while not pending[0][0].done() and not stop.wait(POLL):
                pass
            if pending[0][0].done():
                yield from _outputs(job, *pending.popleft())
        for future, _ in pending:
            if future.status == "finished":
                yield from future.result()


def _connect(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise InputError("a scheduler needs Dask, which is not installed: pip install 'mtg-pyengine[dask]'") from None
    if not address.strip():
        raise InputError("the scheduler's address is empty")
    try:
        return Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise InputError(f"no Dask scheduler answers at '{address}': {error}") from None


def _outputs(job: Job[Any, Any], future: Any, share: list[Numbered]) -> list[Numbered]:
    from distributed import KilledWorker

    try:
        outputs: list[Numbered] = future.result()
    except KilledWorker:
        return [(number, job.lost(item, "the cluster's workers kept dying")) for number, item in share]
    except Exception as error:
        raise EngineError(f"the cluster could not do the work: {type(error).__name__}: {error}") from error
    return outputs


class _Parcel:
    """Keeps Dask from searching a task's arguments for other tasks."""

    def __init__(self, job: Job[Any, Any], share: list[Numbered], timeout: float) -> None:
        self.job, self.share, self.timeout = job, share, timeout


def _work(parcel: _Parcel) -> list[Numbered]:
    from distributed import get_worker

    worker = get_worker()
    task = worker.state.tasks[worker.get_current_task()]
    guard = Guard(parcel.job, parcel.timeout, lambda: task.state == "cancelled")
    try:
        return list(guard.work(iter(parcel.share)))
    finally:
        guard.close()
