"""A worker process. It reads a job and a share of its items, and sends back what each yields.

Messages are pickles on its standard streams: None once it has started, then (number, output) for each item, or a text
for an error that it did not expect.
"""

import gc
import os
import pickle
import sys
import threading
from collections import deque
from collections.abc import Callable
from typing import Any

from pyengine.batch.job import Case, Job
from pyengine.solver.table import GamesInPlay, PendingResult

_OPEN_CASES = 500


def main() -> None:
    gc.set_threshold(50_000, 100)  # play makes many small tuples and hardly a cycle
    channel = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # nothing that is printed may pass for a message

    def send(message: object) -> None:
        channel.write(pickle.dumps(message))
        channel.flush()

    try:
        job, share = pickle.load(sys.stdin.buffer)
        threading.Thread(target=_end_with_parent, daemon=True).start()
        send(None)
        _serve(job, deque(share), send)
    except Exception as error:
        send(f"{type(error).__name__}: {error}")
    finally:
        os._exit(1)


def _end_with_parent() -> None:
    """Even in the middle of a grounding."""
    sys.stdin.buffer.read()
    os._exit(0)


def _serve(job: Job[Any, Any], share: deque[tuple[int, bytes]], send: Callable[[object], None]) -> None:
    table = GamesInPlay()
    cases: dict[int, tuple[Case[Any], list[PendingResult]]] = {}
    while share or cases:
        while share and table.has_room and len(cases) < _OPEN_CASES:
            number, item = share.popleft()
            case = job.open(pickle.loads(item))
            cases[number] = case, [table.start(*play) for play in case.plays]
        table.step()
        for number, (case, pending) in list(cases.items()):
            if all(one.result is not None for one in pending):
                send((number, case.conclude([one.result for one in pending if one.result is not None])))
                del cases[number]
