"""The progress line and the time limit of work that is done in the command's own process."""

import argparse
import os
import sys
import threading
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext, redirect_stdout
from typing import TextIO, cast

from pyengine import progress
from pyengine.cli import options
from pyengine.cli.output import UNDECIDED, TimeIsUp, print_errors
from pyengine.language.messages import language
from pyengine.render.terminal import width

_TICK = 0.5  # seconds
_PATIENCE = 2  # seconds before progress is shown, and that a step may run on past the time limit


class Progress:
    """One line on standard error, if that is a terminal."""

    def __init__(self, shown: bool = True) -> None:
        self.shown = shown and sys.stderr.isatty()
        self._width, self._when = 0, 0.0

    def show(self, text: str) -> None:
        if self.shown and (not self._width or time.monotonic() - self._when > 0.1):
            print(f"\r{text}{' ' * (self._width - width(text))}", end="", file=sys.stderr, flush=True)
            self._width, self._when = width(text), time.monotonic()

    def clear(self) -> None:
        if self._width:
            print(f"\r{'':{self._width}}\r", end="", file=sys.stderr, flush=True)
            self._width = 0


def add_time_limit(parser: argparse.ArgumentParser) -> None:
    options.add(parser, "--time-limit")
    parser.set_defaults(watched=lambda arguments: watched(arguments, arguments.time_limit))


@contextmanager
def watched(arguments: argparse.Namespace, limit: float | None = None) -> Iterator[None]:
    """The limit is for the whole command. A search is given none here, as it keeps to its own."""
    watch, over = _Watch(arguments, limit), threading.Event()
    ticker, heard = threading.Thread(target=watch.tick, args=(over,), daemon=True), progress.listener.set(watch.hear)
    ticker.start()
    try:
        with redirect_stdout(cast(TextIO, watch)) if watch.line.shown else nullcontext():
            yield
    finally:
        over.set()
        ticker.join()
        progress.listener.reset(heard)
        watch.line.clear()


class _Watch:
    """On a terminal it stands in for standard output, to take the progress line away before anything is printed."""

    def __init__(self, arguments: argparse.Namespace, limit: float | None) -> None:
        self._arguments, self._limit, self._start = arguments, limit, time.monotonic()
        self.line, self._out, self._lock = Progress(), sys.stdout, threading.Lock()
        self._stage: tuple[str, Mapping[str, int]] = "busy", {}

    def write(self, text: str) -> int:
        with self._lock:
            self.line.clear()
            return self._out.write(text)

    def writelines(self, lines: Iterable[str]) -> None:
        for line in lines:
            self.write(line)

    def __getattr__(self, name: str) -> object:
        return getattr(self._out, name)

    @property
    def _seconds(self) -> float:
        return time.monotonic() - self._start

    def hear(self, stage: str, counts: Mapping[str, int]) -> None:
        self._stage = (stage, counts) if counts else self._stage
        if self._limit is not None and self._seconds > self._limit:
            raise TimeIsUp(self._limit)

    def tick(self, over: threading.Event) -> None:
        while not over.wait(_TICK):
            if self._limit is not None and self._seconds > self._limit + _PATIENCE and self._arguments.owns_process:
                self.line.clear()
                print_errors(TimeIsUp(self._limit).faults)
                sys.stdout.flush()
                os._exit(UNDECIDED)  # nothing else stops a grounding
            if self.line.shown and self._seconds > _PATIENCE:
                stage, counts = self._stage
                say = language(self._arguments.lang).under("batch.working")
                with self._lock:
                    self.line.show(say(stage, seconds=int(self._seconds), **counts))
