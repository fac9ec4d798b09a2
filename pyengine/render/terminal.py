"""Lines and tables as plain text, which any console shows and any forum post takes."""

import sys
from collections.abc import Iterable, Iterator, Sequence

from pyengine.printable import printable

_WIDEST = 48  # a longer cell pushes its own row along, and leaves the others be


def print_lines(lines: Iterable[str], apart: bool = False) -> None:
    """With `apart`, a rule sets them off from the report before."""
    if apart:
        print(f"\n{'=' * 72}\n")
    sys.stdout.writelines(f"{printable(line).rstrip(' ')}\n" for line in lines)


def indented(lines: Iterable[str], by: int = 2) -> Iterator[str]:
    return (" " * by + line for line in lines)


def section(heading: str, lines: Iterable[str]) -> list[str]:
    """A blank line, the heading and its lines; or nothing if there are none."""
    body = list(indented(lines))
    return ["", heading, *body] if body else []


def columns(rows: Iterable[Sequence[str]], header: Sequence[str] = ()) -> Iterator[str]:
    """Rows that line up, in any script."""
    cells = [[_as_shown(cell) for cell in row] for row in ([header, *rows] if header else rows)]
    widths = [max((w for w in map(width, column) if w <= _WIDEST), default=0) for column in zip(*cells, strict=True)]
    if header:
        if len(cells) == 1:
            return
        cells.insert(1, ["-" * size for size in widths])
    for row in cells:
        yield "  ".join(cell + " " * (size - width(cell)) for cell, size in zip(row, widths, strict=True)).rstrip(" ")


def padded(text: str, size: int) -> str:
    """A cell of a column whose width is fixed, with at least a space after it."""
    return text + " " * max(size - width(_as_shown(text)), 1)


def width(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def _as_shown(text: str) -> str:
    """A legacy console shows an escape for each character that it lacks, and that takes more room."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return printable(text).encode(encoding, "backslashreplace").decode(encoding)
