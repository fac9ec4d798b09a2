"""How time and memory grow with the size of a board, of a story and of a batch."""

import os
import resource
import time
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from statistics import median

import pyengine
from benchmarks import boards
from benchmarks.figures import Figure, Sizes
from benchmarks.processes import afresh, peak_megabytes
from pyengine.cli import main


def objects(sizes: Sizes, folder: Path) -> Iterator[Figure]:
    return _tenfold("objects", sizes.objects, min(sizes.repeats, 3))


def events(sizes: Sizes, folder: Path) -> Iterator[Figure]:
    return _tenfold("events", sizes.events, min(sizes.repeats, 3))


def _tenfold(what: str, size: int, repeats: int) -> Iterator[Figure]:
    runs = ([afresh(__name__, "played", what, each) for _ in range(repeats)] for each in (size // 10, size))
    (wall, cpu, before, peak), (big_wall, big_cpu, big_before, big_peak) = (
        map(median, zip(*results, strict=True)) for results in runs
    )
    measure = f"{size // 10:,} to {size:,} {what}"
    yield Figure(
        f"{measure}: time",
        big_wall / wall,
        f"{wall:.2f} s to {big_wall:.2f} s (CPU {cpu:.2f} to {big_cpu:.2f}), median of {repeats}",
        at_most=13,
    )
    added, big_added = max(peak - before, 1), max(big_peak - big_before, 1)
    yield Figure(
        f"{measure}: memory",
        big_added / added,
        f"{added:.0f} MB to {big_added:.0f} MB added (1 at least); the process peaks at {peak:.0f} and {big_peak:.0f}",
        at_most=13,
    )


def played(what: str, size: int) -> tuple[float, float, float, float]:
    """Seconds, CPU seconds, and the peak memory before and after. A small board goes first, to load everything."""
    pyengine.run(boards.crowded(10))
    board = boards.crowded(size) if what == "objects" else boards.eventful(size)
    before, wall, cpu = peak_megabytes(), time.perf_counter(), time.process_time()
    pyengine.run(board)
    return time.perf_counter() - wall, time.process_time() - cpu, before, peak_megabytes()


def memory(sizes: Sizes, folder: Path) -> Iterator[Figure]:
    counts = sizes.scenarios // 10, sizes.scenarios
    paths = (boards.write(boards.small(count), folder / f"{count}.jsonl") for count in counts)
    (own, worker), (big_own, big_worker) = (afresh(__name__, "checked", str(path)) for path in paths)
    yield Figure(
        f"peak memory of `check --json --junit --jobs 2`, {counts[0]:,} to {counts[1]:,} small scenarios",
        max(big_own / own, big_worker / worker),
        f"the worse of the command, {own:.0f} MB to {big_own:.0f}, and a worker, {worker:.0f} MB to {big_worker:.0f}",
        at_most=1.3,
    )


def checked(path: str) -> tuple[float, float]:
    with open(os.devnull, "w") as nowhere, redirect_stdout(nowhere):
        status = main(["check", path, "--json", "--junit", f"{path}.xml", "--jobs", "2"])
    if status not in (0, 1):
        raise SystemExit(f"`check` ended with {status}")
    return peak_megabytes(), peak_megabytes(resource.RUSAGE_CHILDREN)
