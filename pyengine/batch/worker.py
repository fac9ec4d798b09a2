"""A worker process. It reads a job, then asks for items one by one and sends back what each yields.

Messages are pickles on its standard streams. It sends None to ask for a (number, item), and is sent None when there is
no more for now; it sends (number, output) for each item, and a text for an error that it did not expect.
"""

import gc
import os
import pickle
import sys
import threading
from collections.abc import Callable
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pyengine.batch.job import Case, Job
    from pyengine.solver.table import Seat

_OPEN_CASES = 500


def main() -> None:
    gc.set_threshold(50_000)  # play makes many small tuples and hardly a cycle
    channel = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # nothing that is printed may pass for a message
    inbox: SimpleQueue[Any] = SimpleQueue()

    def send(message: object) -> None:
        channel.write(pickle.dumps(message))
        channel.flush()

    try:
        job = pickle.load(sys.stdin.buffer)
        threading.Thread(target=_listen, args=(inbox,), daemon=True).start()
        _serve(job, inbox.get, send)
    except Exception as error:
        send(f"{type(error).__name__}: {error}")
    finally:
        os._exit(1)


def _listen(inbox: SimpleQueue[Any]) -> None:
    """Ends the process when its parent has gone, even in the middle of a grounding."""
    try:
        while True:
            inbox.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _serve(job: "Job[Any, Any]", receive: Callable[[], Any], send: Callable[[object], None]) -> None:
    from pyengine.solver.table import Table

    table = Table()
    cases: dict[int, tuple[Case[Any], list[Seat]]] = {}
    while True:
        while table.has_room and len(cases) < _OPEN_CASES:
            send(None)
            if (task := receive()) is None:
                break
            case = job.open(task[1])
            cases[task[0]] = case, [table.seat(*play) for play in case.plays]
        table.step()
        for number, (case, seats) in list(cases.items()):
            if all(seat.result is not None for seat in seats):
                send((number, case.conclude([seat.result for seat in seats if seat.result is not None])))
                del cases[number]
