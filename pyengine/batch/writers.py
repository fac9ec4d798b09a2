"""Rows as a table, as JSON and as JUnit XML. Each is written as it comes, so that none is kept in memory."""

import json
import os
import shutil
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import escape
from itertools import groupby
from pathlib import Path

from pyengine.batch.rows import Row, Status
from pyengine.editions.bundled import official
from pyengine.errors import Fault, InputError
from pyengine.language.messages import Language, language
from pyengine.language.story import caution_text
from pyengine.model.result import shown
from pyengine.printable import printable
from pyengine.render.notes import unplayed_lines
from pyengine.render.terminal import indented, print_lines, width


@dataclass
class Tally:
    counts: Counter[Status] = field(default_factory=Counter)
    interrupted: bool = False


def detail_lines(row: Row, words: Language) -> Iterator[str]:
    """Tables and values keep the names that scenario files give them."""

    def entry(table: str, name: str) -> str:
        return words.say("batch.entry", table=table, name=name) if name else table

    for wrong in row.mismatches:
        expected, found = shown(wrong.expected), shown(wrong.found)
        yield words.say("batch.mismatch", entry=entry(wrong.table, wrong.name), expected=expected, found=found)
    for point in row.disagreements:
        yield words.say("batch.disagreement" if point.name else "batch.silence", entry=entry(point.table, point.name))
        yield from (f"  {shown(stance.value)}: {_editions(stance.editions)}" for stance in point.stances)
    yield from map(str, row.faults)
    yield from unplayed_lines(row.unmodelled, words)
    yield from (words.say("reports.notes.warning", text=caution_text(caution, words)) for caution in row.cautions)
    if row.status == "skipped":
        yield words.say("batch.not_a_scenario")


def _editions(names: tuple[str, ...]) -> str:
    """Three or more official wordings in a row are given by the first and the last."""
    places = {edition.name: place for place, edition in enumerate(official())}
    parts = []
    for _, run in groupby(enumerate(names), lambda at: places[at[1]] - at[0] if at[1] in places else at[1]):
        in_a_row = [name for _, name in run]
        parts += [f"{in_a_row[0]} .. {in_a_row[-1]}"] if len(in_a_row) > 2 and in_a_row[0] in places else in_a_row
    return ", ".join(parts)


@dataclass
class TableWriter:
    words: Language
    everything: bool  # and not only what needs looking at
    consistent: bool
    in_part: int = 0  # rows with an ability that matters, and is not wholly played

    def add(self, row: Row) -> None:
        self.in_part += any(one.matters for one in row.unmodelled)
        if row.status != "passed" or self.everything:
            status = self.words.say(f"batch.status.{row.status}")
            edition = "" if self.consistent and not row.edition else f"{row.edition or '':15}"
            head = f"{status}{' ' * (9 - width(status))} {edition}{row.place}  {row.title}"
            print_lines([head, *indented(detail_lines(row, self.words), 4)])
            sys.stdout.flush()

    def finish(self, tally: Tally) -> None:
        if self.in_part:
            print(self.words.say("play_cards.in_part", count=self.in_part))
        keys = ("agreed", "disagreed", "errors") if self.consistent else ("passed", "failed", "errors")
        counts = (tally.counts["passed"], tally.counts["failed"], tally.counts["error"])
        print(self.words.join((self.words.count(f"batch.{k}", n) for k, n in zip(keys, counts, strict=True)), "comma"))
        if tally.interrupted:
            print(self.words.say("batch.interrupted"))


@dataclass
class JsonWriter:
    """One object on one line, with the counts after the rows."""

    consistent: bool
    started: bool = False
    skipped: list[str | None] = field(default_factory=list)

    def add(self, row: Row) -> None:
        if row.status == "skipped":
            self.skipped.append(row.file)
        else:
            sys.stdout.write((", " if self.started else '{"results": [') + json.dumps(row.as_json()))
            self.started = True

    def finish(self, tally: Tally) -> None:
        counts = {"passed": tally.counts["passed"], "failed": tally.counts["failed"], "errors": tally.counts["error"]}
        rest = {**counts, "skipped": self.skipped, "interrupted": tally.interrupted, "consistent": self.consistent}
        print("], " if self.started else '{"results": [], ', json.dumps(rest)[1:], sep="")


class JunitWriter:
    """The counts come first in the file, so the cases wait in a temporary one.

    A run that does not finish is an error in the report. The file says so from the start, in case the run is killed.
    """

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
        self._names: Counter[int] = Counter()  # by hash, which is smaller
        if path.is_file() or not path.exists():  # a pipe takes one report only
            self._write(Tally(interrupted=True))

    def add(self, row: Row) -> None:
        name = " ".join(filter(None, (row.title, f"({row.place})", row.edition and f"[{row.edition}]")))
        self._names[hash(name)] += 1
        if (repeat := self._names[hash(name)]) > 1:
            name += f" #{repeat}"
        case = f'<testcase classname="{_xml(row.file or "")}" name="{_xml(name)}">'
        if tag := {"failed": "failure", "error": "error", "skipped": "skipped"}.get(row.status):
            lines = [_xml(line) for line in detail_lines(row, language())]
            case += f'<{tag} message="{lines[0]}">' + "\n".join(lines) + f"</{tag}>"
        self._cases.write(f"{case}</testcase>\n")

    def finish(self, tally: Tally) -> None:
        with self._cases:
            self._write(tally)

    def _write(self, tally: Tally) -> None:
        counts = tally.counts + Counter[Status](error=int(tally.interrupted))
        totals = f'tests="{counts.total()}" failures="{counts["failed"]}" errors="{counts["error"]}"'
        with self._path.open("w", encoding="utf-8") as out:
            out.write(f'<?xml version="1.0" encoding="utf-8"?>\n<testsuites {totals}>\n')
            out.write(f'<testsuite name="pyengine check" {totals} skipped="{counts["skipped"]}">\n')
            if tally.interrupted:
                out.write('<properties><property name="interrupted" value="true"/></properties>\n')
            self._cases.seek(0)
            shutil.copyfileobj(self._cases, out)
            if tally.interrupted:
                out.write('<testcase classname="pyengine" name="the run"><error message="not finished"/></testcase>\n')
            out.write("</testsuite>\n</testsuites>\n")


def _xml(text: str) -> str:
    """XML 1.0 has no way to write most control characters, or the last two of the basic plane."""
    return escape(printable(text)).replace("\ufffe", "\\ufffe").replace("\uffff", "\\uffff")
