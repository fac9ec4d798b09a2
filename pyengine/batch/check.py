"""`check`: the scenarios in files and folders, held against what they expect."""

import threading
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Mapping
from contextlib import closing
from os import PathLike
from typing import TypeAlias

from pyengine.batch.judging import Checking
from pyengine.batch.rows import Report, Row
from pyengine.batch.run import TIMEOUT, Workers, run
from pyengine.batch.sources import Checkable, found_in
from pyengine.editions.bundled import bundled
from pyengine.editions.edition import Edition
from pyengine.editions.readings import listed
from pyengine.errors import Fault, InputError
from pyengine.lookup.editions import EditionLike, find_edition
from pyengine.model.scenario import Scenario
from pyengine.solver.program import program_of

Paths: TypeAlias = Checkable | Iterable[Checkable]
Editions: TypeAlias = EditionLike | Iterable[EditionLike]


def check(
    paths: Paths,
    editions: Editions = (),
    *,
    readings: Iterable[str] = (),
    consistent: bool = False,
    jobs: int = 1,
    scheduler: str | None = None,
    timeout: float = TIMEOUT,
) -> Report:
    """Check files and folders under the editions given (`"all"` is every one), or else those each scenario names.

    With `consistent`, a scenario fails if the editions disagree on it, whatever it expects. A bad scenario is a row
    with the status `error`; only bad arguments raise.
    """
    rows = list(
        check_each(
            paths, editions, readings=readings, consistent=consistent, jobs=jobs, scheduler=scheduler, timeout=timeout
        )
    )
    counts = Counter(row.status for row in rows)
    results = tuple(row for row in rows if row.status != "skipped")
    skipped = tuple(row.file or "" for row in rows if row.status == "skipped")
    return Report(counts["passed"], counts["failed"], counts["error"], results, skipped, consistent)


def check_each(
    paths: Paths,
    editions: Editions = (),
    *,
    readings: Iterable[str] = (),
    consistent: bool = False,
    jobs: int = 1,
    scheduler: str | None = None,
    timeout: float = TIMEOUT,
    stop: threading.Event | None = None,
    progress: Callable[[int], None] | None = None,
) -> Generator[Row, None, None]:
    """As `check`, row by row in input order and in flat memory. Setting `stop` ends it with what is finished."""
    readings = listed(readings)
    find_edition("current", readings)
    job = Checking(_chosen(editions, consistent), readings, consistent)
    workers = Workers(jobs, scheduler, timeout, stop or threading.Event(), progress)
    found = found_in([paths] if isinstance(paths, Scenario | Mapping | str | PathLike) else paths)
    return _rows(run(job, found, workers), workers.stop)


def _rows(outputs: Generator[list[Row], None, None], stop: threading.Event) -> Generator[Row, None, None]:
    checked = False
    with closing(outputs):
        for rows in outputs:
            checked = checked or rows[0].status != "skipped"
            yield from rows
    if not checked and not stop.is_set():
        yield Row("error", None, faults=(Fault("no scenario was found"),))


def _chosen(editions: Editions, consistent: bool) -> tuple[Edition, ...]:
    asked = [editions] if isinstance(editions, Edition | Mapping | str | PathLike) else list(editions)
    chosen: list[Edition] = []
    for wanted in asked or (["all"] if consistent else []):
        everything = isinstance(wanted, str) and wanted.strip().lower() == "all"
        chosen += bundled().values() if everything else [find_edition(wanted)]
    for edition in chosen:
        program_of(edition)  # a fault in a draft's own rules is said once, and not for every scenario
    distinct = tuple(dict.fromkeys(chosen))
    if consistent and len(distinct) < 2:
        raise InputError("consistency needs two or more different editions; name none to compare them all")
    return distinct
