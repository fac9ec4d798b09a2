"""Searches and batches. Each has a process of its own, so the table stays quick, and it outlasts a reload."""

import asyncio
import secrets
import time
from typing import Any

from pyengine.errors import InputError
from pyengine.workbench import limits
from pyengine.workbench.worker import Reply, Worker

_REMEMBERED = 20


class Job:
    def __init__(self, title: str, task: str, body: str) -> None:
        self.title, self.started = title, time.monotonic()
        self.progress: Any = None
        self.reply: Reply | None = None
        self.ended: float | None = None
        self.running = asyncio.create_task(self._run(task, body))

    async def _run(self, task: str, body: str) -> None:
        worker = Worker()
        try:
            self.reply = await worker.do(task, body, limits.JOB_SECONDS, lambda told: setattr(self, "progress", told))
        finally:
            self.ended = time.monotonic()
            worker.kill()

    @property
    def state(self) -> str:
        if self.reply:
            return "done" if self.reply.status == 200 else "failed"
        return "cancelled" if self.running.cancelling() else "running"


class Jobs:
    def __init__(self) -> None:
        self.by_id: dict[str, Job] = {}

    def start(self, title: str, task: str, body: str) -> str:
        over = [key for key, job in self.by_id.items() if job.state != "running"]
        if len(self.by_id) - len(over) >= limits.JOBS:
            raise InputError(f"{limits.JOBS} searches are running, which is the limit; cancel one, or let it end")
        for key in over[:-_REMEMBERED]:
            del self.by_id[key]
        key = secrets.token_hex(8)
        self.by_id[key] = Job(title, task, body)
        return key

    def listed(self) -> list[dict[str, Any]]:
        return [
            {
                "id": key,
                "title": job.title,
                "state": job.state,
                "progress": job.progress,
                "seconds": round((job.ended or time.monotonic()) - job.started),
            }
            for key, job in reversed(self.by_id.items())
        ]

    def close(self) -> None:
        for job in self.by_id.values():
            job.running.cancel()
