"""A batch on a Dask cluster. Each task guards a worker process of its own, just as a local batch does."""

import hashlib
import os
import pickle
import tempfile
import threading
import time
from collections import deque
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

from pyengine.batch.guard import POLL, Guard, Numbered
from pyengine.batch.job import Job
from pyengine.errors import EngineError, InputError
from pyengine.paths import RULES

_CONNECT_SECONDS = 10
_SECONDS_WITHOUT_WORKERS = 30


def on_cluster(
    job: Job[Any, Any], shares: Iterator[list[Numbered]], stop: threading.Event, timeout: float, address: str
) -> Generator[Numbered, None, None]:
    rules, patience = _fingerprint(), min(timeout, _SECONDS_WITHOUT_WORKERS)
    with _connect(address) as client:
        pending: deque[tuple[Any, list[Numbered]]] = deque()
        staffed = time.monotonic()
        while not stop.is_set():
            if threads := _threads(client, address):
                staffed = time.monotonic()
            elif time.monotonic() - staffed > patience:
                raise EngineError(f"the scheduler at '{address}' has had no worker for {patience:g} seconds; start one")
            while len(pending) < 2 * max(1, threads) and (share := next(shares, None)):
                order = pickle.dumps((job, share, timeout, os.getcwd()))  # as bytes, which Dask does not search
                pending.append((client.submit(_work, rules, order, pure=False), share))
            if not pending:
                return
            if pending[0][0].done():
                yield from _outputs(job, *pending.popleft())
            else:
                stop.wait(POLL)
        for future, _ in pending:
            if future.status == "finished":
                yield from future.result()


def _fingerprint() -> str:
    """Of the rules and the code that plays them, whatever line ends they were checked out with."""
    files = [*RULES.rglob("*.lp"), *RULES.rglob("*.yaml"), *Path(__file__).parents[1].rglob("*.py")]
    return hashlib.sha256(b"".join(sorted(file.read_bytes().replace(b"\r", b"") for file in files))).hexdigest()


def _threads(client: Any, address: str) -> int:
    try:
        return int(sum(client.nthreads().values()))
    except Exception as error:  # which one depends on how far the client has got with closing
        raise EngineError(f"the scheduler at '{address}' no longer answers: {error}") from error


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
        return list(future.result())
    except KilledWorker:
        return [(number, job.lost(pickle.loads(item), "the cluster's workers kept dying")) for number, item in share]
    except Exception as error:
        raise EngineError(f"the cluster could not do the work: {type(error).__name__}: {error}") from error


def _work(rules: str, order: bytes) -> list[Numbered]:
    from distributed import get_worker

    worker = get_worker()
    if rules != _fingerprint():
        raise EngineError(f"the worker at {worker.address} has other rules or code; install the same pyengine there")
    job, share, timeout, folder = pickle.loads(order)
    task = worker.state.tasks[worker.get_current_task()]
    with tempfile.TemporaryDirectory() as empty:  # so that a relative path never finds some other file of the worker's
        guard = Guard(job, timeout, lambda: task.state == "cancelled", folder if os.path.isdir(folder) else empty)
        return list(guard.work(share))
