"""Rows as a table, as JSON and as JUnit XML. Each is written as it comes, so that none is kept in memory."""

import json
import os
import shutil
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from typing import Protocol, TextIO

from pyengine.batch.rows import Row, Status
from pyengine.errors import Fault, InputError
from pyengine.printable import printable
from pyengine.scenario.board import Entry


@dataclass
class Tally:
    counts: Counter[Status] = field(default_factory=Counter)
    interrupted: bool = False


class Writer(Protocol):
    def add(self, row: Row) -> None: ...

    def finish(self, tally: Tally) -> None: ...


def details(row: Row) -> Iterator[str]:
    yield from map(str, row.mismatches)
    for point in row.disagreements:
        yield f"{point.table} of {point.name}:" if point.name else f"{point.table}:"
        yield from (f"  {_shown(stance.value)}: {', '.join(stance.editions)}" for stance in point.stances)
    yield from map(str, row.faults)


def _shown(entry: Entry) -> str:
    if isinstance(entry, list):
        return f"[{', '.join(map(_shown, entry))}]"
    return str(entry).lower() if isinstance(entry, bool) else str(entry)


class TableWriter:
    def __init__(self, out: TextIO, everything: bool) -> None:
        self._out, self._everything = out, everything

    def add(self, row: Row) -> None:
        if row.status != "passed" or self._everything:
            head = f"{row.status:8} {row.edition or '-':14} {row.place}  {row.title}".rstrip()
            lines = (head, *(f"         {line}" for line in details(row)))
            print(*map(printable, lines), sep="\n", file=self._out, flush=True)

    def finish(self, tally: Tally) -> None:
        counts = tally.counts
        note = " (interrupted)" if tally.interrupted else ""
        print(f"{counts['passed']} passed, {counts['failed']} failed, {counts['error']} errors{note}", file=self._out)


class JsonWriter:
    """One object on one line, with the counts after the rows."""

    def __init__(self, out: TextIO) -> None:
        self._out, self._started = out, False
        self._skipped: list[str | None] = []

    def add(self, row: Row) -> None:
        if row.status == "skipped":
            self._skipped.append(row.file)
        else:
            self._out.write((", " if self._started else '{"results": [') + json.dumps(row.as_json()))
            self._started = True

    def finish(self, tally: Tally) -> None:
        counts = tally.counts
        rest = {"passed": counts["passed"], "failed": counts["failed"], "errors": counts["error"]}
        ending = json.dumps({**rest, "skipped": self._skipped, "interrupted": tally.interrupted})
        print("], " if self._started else '{"results": [], ', ending[1:], sep="", file=self._out)


class JunitWriter:
    """The counts come first in the file, so the cases wait in a temporary one."""

    def __init__(self, path: Path) -> None:
        if path.is_file() and path.stat().st_size:
            with path.open("rb") as earlier:
                if b"<testsuite" not in earlier.read(500):
                    raise InputError(Fault("this file is not a JUnit report, so it is not overwritten", str(path)))
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
            raise InputError(Fault("the JUnit report cannot be written here", str(path)))
        self._path = path
        self._cases = tempfile.TemporaryFile("w+", encoding="utf-8")  # noqa: SIM115

    def add(self, row: Row) -> None:
        name = " ".join(filter(None, (row.title, f"({row.place})", row.edition and f"[{row.edition}]")))
        case = f'<testcase classname="{_xml(row.file or "")}" name="{_xml(name)}">'
        if tag := {"failed": "failure", "error": "error", "skipped": "skipped"}.get(row.status):
            lines = [_xml(line) for line in details(row)] or ["not a scenario"]
            case += f'<{tag} message="{lines[0]}">' + "\n".join(lines) + f"</{tag}>"
        self._cases.write(f"{case}</testcase>\n")

    def finish(self, tally: Tally) -> None:
        counts = tally.counts
        totals = f'tests="{counts.total()}" failures="{counts["failed"]}" errors="{counts["error"]}"'
        with self._cases, self._path.open("w", encoding="utf-8") as out:
            out.write(f'<?xml version="1.0" encoding="utf-8"?>\n<testsuites {totals}>\n')
            out.write(f'<testsuite name="pyengine check" {totals} skipped="{counts["skipped"]}">\n')
            if tally.interrupted:
                out.write('<properties><property name="interrupted" value="true"/></properties>\n')
            self._cases.seek(0)
            shutil.copyfileobj(self._cases, out)
            out.write("</testsuite>\n</testsuites>\n")


def _xml(text: str) -> str:
    """XML 1.0 has no way to write most control characters, or the last two of the basic plane."""
    return escape(printable(text)).replace("\ufffe", "\\ufffe").replace("\uffff", "\\uffff")
