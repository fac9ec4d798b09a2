"""What the commands that run batches share: their options, Ctrl-C and the progress line."""

import argparse
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from pyengine.batch.run import TIMEOUT
from pyengine.cli import options
from pyengine.cli.output import TimeIsUp

INTERRUPTED = 130


def add_worker_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--jobs", "-j", type=int, default=1, metavar="N", help="worker processes (default: 1)")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="run on the Dask cluster with this scheduler")
    parser.add_argument(
        "--timeout", type=float, default=TIMEOUT, metavar="S", help=f"seconds for one scenario (default: {TIMEOUT:g})"
    )
    options.add(parser, "--time-limit", help="stop after S seconds in all, and keep what is finished")


@contextmanager
def stopping_gently(stop: threading.Event, limit: float | None) -> Iterator[None]:
    """Ctrl-C and `kill` set the event and raise nothing, so no report is cut off in the middle of a row.

    So does the time limit, which raises once the work has been wound up.
    """
    late = threading.Event()

    def expire() -> None:
        late.set()
        stop.set()

    timer = threading.Timer(min(limit or 0, threading.TIMEOUT_MAX), expire)
    signals = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    before = {s: signal.signal(s, lambda *_: threading.Thread(target=stop.set).start()) for s in signals}
    try:
        if limit is not None:
            timer.start()
        yield
    finally:
        timer.cancel()
        for number, handler in before.items():
            signal.signal(number, handler)
    if late.is_set():
        raise TimeIsUp(limit or 0)
