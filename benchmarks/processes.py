"""Timing and weighing fresh Python processes."""

import json
import os
import resource
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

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

    def pin() -> None:
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

    pinned = pin if one_core and hasattr(os, "sched_setaffinity") else None
    command = [sys.executable, *map(str, arguments)]
    cpu, start = _children_cpu(), time.perf_counter()
    done = subprocess.run(
        command, cwd=root, capture_output=True, text=True, env=_ENVIRONMENT | variables, preexec_fn=pinned
    )
    wall = time.perf_counter() - start
    if done.returncode not in statuses:
        raise SystemExit(f"{' '.join(command)} ended with {done.returncode}:\n{done.stdout[-500:]}{done.stderr}")
    return Timing(wall, _children_cpu() - cpu, done.stdout)


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def afresh(module: str, function: str, *arguments: object) -> Any:
    """Call a function in a new process, as clingo gives no memory back."""
    code = f"import json, {module}; print(json.dumps({module}.{function}(*{arguments!r})))"
    return json.loads(python("-c", code).output.splitlines()[-1])


def peak_megabytes(who: int = resource.RUSAGE_SELF) -> float:
    status = Path("/proc/self/status")
    if who == resource.RUSAGE_SELF and status.exists():  # Linux's ru_maxrss starts from the size of the parent
        return int(status.read_text().partition("VmHWM:")[2].split()[0]) / 1024
    return resource.getrusage(who).ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)
