"""One process that does tasks. Grounding cannot be interrupted, so the only way to stop a task is to kill this."""

import asyncio
import gc
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable, Generator
from dataclasses import asdict, dataclass
from importlib import import_module
from multiprocessing.connection import Connection
from typing import Any

from pyengine.errors import EngineError, Fault, InputError

DIED = 503


@dataclass(frozen=True)
class Reply:
    status: int  # of HTTP
    data: Any


def refused(status: int, *faults: Fault) -> Reply:
    return Reply(status, {"faults": list(map(asdict, faults))})


class Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(theirs,), daemon=True)
        self._process.start()
        theirs.close()
        self._killed = False
        self.tasks = 0
        self.has_begun = False  # on its latest task

    @property
    def is_alive(self) -> bool:
        return not self._killed and self._process.is_alive()

    def kill(self) -> None:
        self._killed = True
        self._process.kill()

    async def do(self, task: str, body: str, seconds: float, hear: Callable[[Any], None] = lambda _: None) -> Reply:
        """`task` is `module.function` in `tasks/`. A generator yields its progress, which `hear` is told."""
        self.tasks, self.has_begun = self.tasks + 1, False
        try:
            async with asyncio.timeout(seconds):
                return await asyncio.to_thread(self._exchange, task, body, hear)
        except TimeoutError:
            self.kill()
            return refused(422, Fault(f"there is no answer within the limit of {seconds:g} seconds"))
        except (EOFError, OSError):
            self.kill()
            return refused(DIED, Fault("the worker died before it had an answer; another has taken its place"))
        except asyncio.CancelledError:
            self.kill()
            raise

    def _exchange(self, task: str, body: str, hear: Callable[[Any], None]) -> Reply:
        self._pipe.send((task, body))
        self.has_begun = self._pipe.recv()
        while not isinstance(message := self._pipe.recv(), Reply):
            hear(message)
        return message


def _work(pipe: Connection) -> None:
    from pyengine.lookup.editions import bundled_only

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    gc.set_threshold(100_000)
    bundled_only.set(True)
    try:
        while True:
            task, body = pipe.recv()
            pipe.send(True)
            pipe.send(_reply(task, body, pipe.send))
    except (EOFError, OSError):
        return


def _end_with_the_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(1)


def _reply(task: str, body: str, tell: Callable[[Any], None]) -> Reply:
    from pyengine.workbench.tasks.asked import Asked

    module, _, name = task.partition(".")
    try:
        found = getattr(import_module(f"pyengine.workbench.tasks.{module}"), name)(Asked(body))
        while isinstance(found, Generator):
            try:
                tell(next(found))
            except StopIteration as end:
                found = end.value
        return Reply(200, found)
    except InputError as error:
        return refused(422, *error.faults)
    except EngineError as error:
        return refused(500, Fault(str(error)))
    except Exception as error:
        traceback.print_exc()
        return refused(500, Fault(f"pyengine failed with {type(error).__name__}; its terminal has the details"))
