"""The workers that answer at once. They are kept warm, and replaced when they die or have done enough."""

import asyncio
from collections.abc import Awaitable, Callable

from pyengine.errors import Fault
from pyengine.workbench import limits
from pyengine.workbench.worker import DIED, Reply, Worker, refused

_WORKERS = 2
_GRACE = 2.0  # seconds that an abandoned task may go on; most end sooner than a new worker could start


class Pool:
    def __init__(self) -> None:
        self._idle: asyncio.LifoQueue[Worker] = asyncio.LifoQueue()
        self._starting: set[asyncio.Task[None]] = set()
        for _ in range(_WORKERS):
            self._hire()

    def close(self) -> None:
        for starting in self._starting:
            starting.cancel()
        while not self._idle.empty():
            self._idle.get_nowait().kill()

    async def do(self, task: str, body: str, is_abandoned: Callable[[], Awaitable[bool]]) -> Reply:
        """A worker that died while it was idle costs no request."""
        while True:
            worker = await self._idle.get()
            try:
                reply = None if await is_abandoned() else await _watched(worker, task, body, is_abandoned)
            finally:
                self._release(worker)
            if reply is None or reply.status != DIED or worker.has_begun:
                return reply or refused(408, Fault("the client has gone"))

    def _release(self, worker: Worker) -> None:
        if worker.is_alive and worker.tasks <= limits.TASKS_PER_WORKER:
            self._idle.put_nowait(worker)
        else:
            worker.kill()
            self._hire()

    def _hire(self) -> None:
        async def start() -> None:
            worker = Worker()
            await worker.do("answers.warm_up", "{}", limits.JOB_SECONDS)
            self._idle.put_nowait(worker)

        starting = asyncio.create_task(start())
        self._starting.add(starting)
        starting.add_done_callback(self._starting.discard)


async def _watched(worker: Worker, task: str, body: str, is_abandoned: Callable[[], Awaitable[bool]]) -> Reply | None:
    async with asyncio.TaskGroup() as group:
        doing = group.create_task(worker.do(task, body, limits.SECONDS))
        while not (await asyncio.wait([doing], timeout=_GRACE))[0]:
            if await is_abandoned():
                doing.cancel()
    return None if doing.cancelled() else doing.result()
