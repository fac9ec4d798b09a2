"""Timing and weighing fresh Python processes."""

import json
import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, TypeVar

Long = TypeVar("Long")
Short = TypeVar("Short")

ROOT = Path(__file__).resolve().parent.parent
_ENVIRONMENT = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}


@dataclass(frozen=True)
class Timing:
    wall: float
    cpu: float
    output: str


def python(
    *arguments: object, one_core: bool = False, statuses: tuple[int, ...] = (0,), root: Path = ROOT, **variables: str
) -> Timing:
    """The CPU time includes the process's own children. It finds its modules under `root`."""
    command, start = [sys.executable, *map(str, arguments)], time.perf_counter()
    with TemporaryFile("w+") as output, TemporaryFile("w+") as errors:
        process = subprocess.Popen(command, cwd=root, stdout=output, stderr=errors, env=_ENVIRONMENT | variables)
        if one_core and hasattr(os, "sched_setaffinity"):
            os.sched_setaffinity(process.pid, {min(os.sched_getaffinity(0))})
        _, status, usage = os.wait4(process.pid, 0)
        wall, process.returncode = time.perf_counter() - start, os.waitstatus_to_exitcode(status)
        output.seek(0)
        errors.seek(0)
        if process.returncode not in statuses:
            raise SystemExit(
                f"{' '.join(command)} ended with {process.returncode}:\n{output.read()[-500:]}{errors.read()}"
            )
        return Timing(wall, usage.ru_utime + usage.ru_stime, output.read())


def afresh(module: str, function: str, *arguments: object, one_core: bool = False) -> Any:
    """Call a function in a new process, as clingo gives no memory back."""
    code = f"import json, {module}; print(json.dumps({module}.{function}(*{arguments!r})))"
    return json.loads(python("-c", code, one_core=one_core).output.splitlines()[-1])


def meanwhile(long: Callable[[], Long], short: Callable[[], Short]) -> tuple[Long, list[Short]]:
    """The short one is repeated for as long as the other takes, so that a machine's ups and downs touch both alike."""
    with ThreadPoolExecutor(1) as thread:
        pending, repeats = thread.submit(long), [short()]
        while not pending.done():
            repeats.append(short())
        return pending.result(), repeats


def peak_megabytes(who: int = resource.RUSAGE_SELF) -> float:
    status = Path("/proc/self/status")
    if who == resource.RUSAGE_SELF and status.exists():  # Linux's ru_maxrss starts from the size of the parent
        return int(status.read_text().partition("VmHWM:")[2].split()[0]) / 1024
    return resource.getrusage(who).ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)
