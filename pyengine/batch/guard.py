"""Watching over one worker process, and finding the item to blame when it dies or stalls."""

import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain, islice
from queue import Empty, SimpleQueue
from typing import Any, TypeAlias

from pyengine.batch.job import Job
from pyengine.errors import EngineError

Numbered: TypeAlias = tuple[int, Any]

POLL = 0.1  # seconds between looks at whether to stop
_ITEMS_PER_LIFE = 2_500  # clingo never frees a symbol, so a worker is replaced after this many
_GROUPS = 8  # that the suspects are split into
_START = "import sys; sys.path[:] = sys.argv[1:]; from pyengine.batch.worker import main; main()"


class _Lost(Exception):
    """The worker has died or stalled."""


class Guard:
    """An item is given up only when it has failed with a worker to itself."""

    def __init__(self, job: Job[Any, Any], timeout: float, stopped: Callable[[], bool]) -> None:
        self._job, self._timeout, self._stopped = job, timeout, stopped
        self._worker: _Worker | None = None
        self._lock = threading.Lock()

    def work(self, tasks: Iterator[Numbered]) -> Iterator[Numbered]:
        """The output of each task, as it is finished. It ends early, with no error, once it has been told to stop."""
        for first in tasks:
            with self._lock:
                if self._stopped():
                    return
                worker = self._worker = self._worker or _Worker(self._job, self._stopped)
            share = chain([first], islice(tasks, _ITEMS_PER_LIFE - worker.served - 1))
            held: dict[int, Any] = {}
            try:
                yield from worker.work(share, held, self._timeout)
            except _Lost as loss:
                self.close()
                yield from self._retry(list(held.items()), str(loss), worker.alone and not self._stopped())
            if worker.served >= _ITEMS_PER_LIFE:
                self.close()

    def _retry(self, suspects: list[Numbered], reason: str, alone: bool) -> Iterator[Numbered]:
        if alone:
            yield from ((number, self._job.lost(item, reason)) for number, item in suspects)
            return
        size = -(-len(suspects) // _GROUPS) or 1
        for start in range(0, len(suspects), size):
            yield from self.work(iter(suspects[start : start + size]))

    def close(self) -> None:
        """May be called from any thread."""
        with self._lock:
            if self._worker:
                self._worker.close()
                self._worker = None


class _Worker:
    def __init__(self, job: Job[Any, Any], stopped: Callable[[], bool]) -> None:
        self.served, self.alone = 0, True
        self._stopped = stopped
        self._process = subprocess.Popen(  # in a session of its own, so that Ctrl-C reaches only its parent
            [sys.executable, "-c", _START, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self._inbox: SimpleQueue[Any] = SimpleQueue()
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()
        self._send(job)
        try:
            self._receive(float("inf"), 0)
        except _Lost as loss:
            self.close()
            raise EngineError(f"a worker process could not start: {loss}") from None

    def work(self, tasks: Iterator[Numbered], held: dict[int, Any], timeout: float) -> Iterator[Numbered]:
        """Starts and ends with the worker waiting for an item. `held` is kept to those that it has not finished."""
        before, message, deadline = self.served, None, time.monotonic() + timeout
        while True:
            paused = time.monotonic()
            if message is not None:
                del held[message[0]]
                yield message
                deadline = time.monotonic() + timeout
            else:
                if task := next(tasks, None):
                    held[task[0]] = task[1]
                    self.served += 1
                    self.alone = self.served == before + 1
                if not held:
                    return
                deadline += time.monotonic() - paused
                self._send(task)
            message = self._receive(deadline, timeout)

    def _send(self, message: object) -> None:
        assert self._process.stdin
        with suppress(OSError):  # the listener reports its death
            self._process.stdin.write(pickle.dumps(message))
            self._process.stdin.flush()

    def _receive(self, deadline: float, timeout: float) -> Any:
        while not self._stopped():
            try:
                message = self._inbox.get(timeout=POLL)
            except Empty:
                if time.monotonic() > deadline:
                    raise _Lost(f"no result within the time limit of {timeout:g} seconds (--timeout)") from None
            else:
                if isinstance(message, str):
                    raise _Lost(f"the engine crashed ({message})")
                return message
        raise _Lost("stopped")

    def _listen(self) -> None:
        assert self._process.stdout
        with suppress(EOFError, OSError, pickle.UnpicklingError):
            while True:
                self._inbox.put(pickle.load(self._process.stdout))
        status = self._process.wait()
        self._inbox.put(signal.strsignal(-status) or "" if status < 0 else f"exit status {status}")

    def close(self) -> None:
        self._process.kill()
        self._listener.join()
        with suppress(OSError), self._process:
            pass
