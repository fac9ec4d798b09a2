"""What the commands that run batches share: their options, Ctrl-C and the progress line."""

import argparse
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from pyengine.batch.run import TIMEOUT
from pyengine.render.terminal import width

INTERRUPTED = 130


def add_worker_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--jobs", "-j", type=int, default=1, metavar="N", help="worker processes (default: 1)")
    parser.add_argument("--scheduler", metavar="ADDRESS", help="run on the Dask cluster with this scheduler")
    parser.add_argument(
        "--timeout", type=float, default=TIMEOUT, metavar="S", help=f"seconds for one scenario (default: {TIMEOUT:g})"
    )


@contextmanager
def stopping_gently(stop: threading.Event) -> Iterator[None]:
    """Ctrl-C and `kill` set the event and raise nothing, so no report is cut off in the middle of a row."""
    signals = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    before = {s: signal.signal(s, lambda *_: threading.Thread(target=stop.set).start()) for s in signals}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


class Progress:
    """One line on standard error, if that is a terminal."""

    def __init__(self, shown: bool = True) -> None:
        self._shown = shown and sys.stderr.isatty()
        self._width, self._when = 0, 0.0

    def show(self, text: str) -> None:
        if self._shown and (not self._width or time.monotonic() - self._when > 0.1):
            print(f"\r{text}", end="", file=sys.stderr, flush=True)
            self._width, self._when = width(text), time.monotonic()

    def clear(self) -> None:
        if self._width:
            print(f"\r{'':{self._width}}\r", end="", file=sys.stderr, flush=True)
            self._width = 0
