"""Playing a share of a batch in a process of its own, and finding the item to blame when that dies or stalls."""

import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from queue import Empty, SimpleQueue
from typing import Any, TypeAlias

from pyengine.allocator import tuned_environment
from pyengine.batch.job import Job
from pyengine.errors import EngineError

Numbered: TypeAlias = tuple[int, Any]

POLL = 0.1  # seconds between looks at whether to stop
SHARE = 1_000  # items for one worker, which then ends, as clingo never frees a symbol
_SHARE_BYTES = 8 * 2**20
_GROUPS = 10  # that the suspects are split into
_START = "import sys; sys.path[:] = sys.argv[1:]; from pyengine.batch.worker import main; main()"


def shares(items: Iterable[Any], hands: int) -> Iterator[list[Numbered]]:
    """The items, numbered and pickled. Each round of them is dealt out evenly."""
    dealt: list[Numbered] = []
    size = 0
    for number, item in enumerate(items):
        dealt.append((number, pickle.dumps(item)))
        size += len(dealt[-1][1])
        if len(dealt) >= hands * SHARE or size >= hands * _SHARE_BYTES:
            yield from filter(None, (dealt[hand::hands] for hand in range(hands)))
            dealt, size = [], 0
    yield from filter(None, (dealt[hand::hands] for hand in range(hands)))


class _Lost(Exception):
    """The worker has died or stalled."""


@dataclass
class Guard:
    """`timeout` is the longest wait for the next output, and `folder` is where relative paths start."""

    job: Job[Any, Any]
    timeout: float
    stopped: Callable[[], bool]
    folder: str | None = None
    running: set[subprocess.Popen[bytes]] = field(default_factory=set)

    def work(self, share: list[Numbered]) -> Iterator[Numbered]:
        """Outputs as they are finished, until told to stop. An item is given up only when it has failed alone."""
        held = dict(share)
        try:
            for number, output in self._played(share) if not self.stopped() else ():
                del held[number]
                yield number, output
        except _Lost as loss:
            if len(share) == 1:
                yield share[0][0], self.job.lost(pickle.loads(share[0][1]), str(loss))
                return
            suspects, size = list(held.items()), -(-len(held) // _GROUPS)
            for start in range(0, len(suspects), size):
                yield from self.work(suspects[start : start + size])

    def _played(self, share: list[Numbered]) -> Iterator[Numbered]:
        process = subprocess.Popen(
            [sys.executable, "-c", _START, *map(os.path.abspath, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=self.folder,
            env=tuned_environment(),
            start_new_session=True,  # so that Ctrl-C reaches only its parent
        )
        self.running.add(process)
        inbox: SimpleQueue[Any] = SimpleQueue()
        threading.Thread(target=_talk, args=(process, pickle.dumps((self.job, share)), inbox), daemon=True).start()
        due, deadline = len(share), None  # there is no deadline until the worker has started
        try:
            while due and not self.stopped():
                try:
                    message = inbox.get(timeout=POLL)
                except Empty:
                    if deadline and time.monotonic() > deadline:
                        raise _Lost(
                            f"no result within the time limit of {self.timeout:g} seconds (--timeout)"
                        ) from None
                    continue
                if isinstance(message, str):
                    crash = f"the engine crashed ({message})"
                    raise _Lost(crash) if deadline else EngineError(f"a worker process could not start: {crash}")
                if message:
                    due -= 1
                    yield message
                deadline = time.monotonic() + self.timeout
        finally:
            process.kill()
            process.wait()
            self.running.discard(process)

    def close(self) -> None:
        """Ends the workers at once, from any thread."""
        for process in tuple(self.running):
            process.kill()
            process.wait()


def _talk(process: subprocess.Popen[bytes], order: bytes, inbox: SimpleQueue[Any]) -> None:
    """The last message is a text, which says how the process ended."""
    assert process.stdin and process.stdout
    with suppress(EOFError, OSError, pickle.UnpicklingError), process.stdin, process.stdout:
        process.stdin.write(order)
        process.stdin.flush()
        while True:
            inbox.put(pickle.load(process.stdout))
    status = process.wait()
    inbox.put(signal.strsignal(-status) or "" if status < 0 else f"exit status {status}")
