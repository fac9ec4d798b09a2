"""An index on disk: a zip of pages of rows, sorted by folded name, so that a look-up unpacks one small page.

A row is a name, a tab and JSON: a face, or as a string the face that this is another name for. `about.json` says where
the data is from, and which name each page starts with.
"""

import io
import json
import zipfile
import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from typing import Any

from pyengine.cards.names import folded
from pyengine.errors import Fault, InputError

FORMAT = 1  # of the rows, and of the folding that sorts them
_PAGE_ROWS = 400

Row = tuple[str, Any]


class Index:
    """`remedy` tells the user what to do if the file cannot be used."""

    def __init__(self, path: Path, remedy: str) -> None:
        self.path, self._remedy = path, remedy
        self._pages: dict[int, list[str]] = {}
        with self._reading():
            self._zip = zipfile.ZipFile(io.BytesIO(path.read_bytes()))  # so an import may replace the file meanwhile
            self.about: dict[str, Any] = json.loads(self._zip.read("about.json"))
            if self.about["format"] != FORMAT:
                raise InputError(Fault(f"another version of pyengine wrote this card data; {remedy}", str(path)))
            self._starts: list[str] = self.about["starts"]

    def named(self, name: str) -> list[Row]:
        """The rows whose names fold as this one does."""
        key = folded(name)
        page = self._page(self._page_of(key))
        return list(map(_row, page[bisect_left(page, key, key=_key) : bisect_right(page, key, key=_key)]))

    def names(self, start: str = "") -> Iterator[str]:
        """In order, those that start like this."""
        key = folded(start)
        for number in range(self._page_of(key), len(self._starts)):
            page = self._page(number) if key else self._unpacked(number)
            for line in page[bisect_left(page, key, key=_key) :]:
                if key and not _key(line).startswith(key):
                    return
                yield line.partition("\t")[0]

    def rows(self) -> Iterator[Row]:
        for number in range(len(self._starts)):
            yield from map(_row, self._unpacked(number))

    def faces(self) -> Iterator[Row]:
        return (row for row in self.rows() if not isinstance(row[1], str))

    def _page_of(self, key: str) -> int:
        return max(bisect_right(self._starts, key) - 1, 0)

    def _page(self, number: int) -> list[str]:
        if number not in self._pages:
            self._pages[number] = self._unpacked(number)
        return self._pages[number]

    def _unpacked(self, number: int) -> list[str]:
        with self._reading():
            return self._zip.read(str(number)).decode().split("\n")

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except InputError:
            raise
        except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError) as error:
            raise InputError(Fault(f"this card data is damaged; {self._remedy}", str(self.path))) from error


def packed(rows: Iterable[Row], about: Mapping[str, Any]) -> bytes:
    """The same rows always give the same bytes."""
    lines = sorted(f"{folded(name)}\t{name}\t{_json(value)}".encode() for name, value in rows)
    starts: list[str] = []
    pages: list[list[bytes]] = []
    for key, alike in groupby(lines, lambda line: line.partition(b"\t")[0]):
        if not pages or len(pages[-1]) >= _PAGE_ROWS:
            starts.append(key.decode())
            pages.append([])
        pages[-1] += alike
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        _add(archive, "about.json", _json({**about, "format": FORMAT, "starts": starts}).encode())
        for number, page in enumerate(pages):
            _add(archive, str(number), b"\n".join(line.partition(b"\t")[2] for line in page))
    return buffer.getvalue()


def _add(archive: zipfile.ZipFile, name: str, content: bytes) -> None:
    member = zipfile.ZipInfo(name)
    member.create_system = 3  # which would otherwise tell Windows from the rest
    archive.writestr(member, content, zipfile.ZIP_DEFLATED)


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def _key(line: str) -> str:
    return folded(line.partition("\t")[0])


def _row(line: str) -> Row:
    name, _, value = line.partition("\t")
    return name, json.loads(value)
