"""From a path to text, in the encodings that editors save."""

import codecs
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike, fspath
from os.path import exists, expanduser
from pathlib import Path
from typing import TextIO

from pyengine import limits
from pyengine.errors import Fault, InputError
from pyengine.files.hints import nearest

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_KANA = "[\u3041-\u30ff]{2}"
_NOT_WESTERN = "[\xc0-\xff]{4}|[^\0-\x7f\xc0-\xffŒœŠšŽžŸ\xa0¡¿«»ªº°·§©®™€‘’“”„–—…•]"


def _encoding(head: bytes) -> str:
    """Without a byte-order mark, UTF-16 shows in the zero beside its first character."""
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    if len(head) > 1 and (head[0] == 0) != (head[1] == 0):
        return "utf-16-be" if head[0] == 0 else "utf-16-le"
    return "utf-8-sig"


def path_from(folder: Path, written: str) -> Path:
    """A path as one file gives it for another, perhaps with Windows' backslashes."""
    path = folder / (expanduser(written) if written.startswith("~/") else written)
    portable = folder / written.replace("\\", "/")
    return portable if not exists(path) and exists(portable) else path


@contextmanager
def opened(path: str | PathLike[str]) -> Iterator[TextIO]:
    """A file as text with plain line ends. What is read from it must go through `repaired`."""
    file = fspath(path)
    if "\0" in file:
        raise InputError(Fault("no file can have this name", file))
    try:
        with open(file, "rb") as stream:
            encoding = _encoding(stream.peek(4)[:4])
            errors = "surrogateescape" if encoding == "utf-8-sig" else "replace"
            with io.TextIOWrapper(stream, encoding, errors) as text:
                yield text
    except FileNotFoundError:
        raise InputError(Fault(f"no such file{similar_file(Path(file))}", file)) from None
    except (OSError, UnicodeError) as error:
        raise InputError(Fault(f"cannot be read: {getattr(error, 'strerror', None) or error}", file)) from None


def similar_file(path: Path) -> str:
    """The end of a message about a file that is missing."""
    try:
        if path.is_symlink():
            return f"; it is a link to '{path.readlink()}'"
        close = nearest(path.name, (other.name for other in path.parent.iterdir()))
    except (OSError, ValueError):
        return ""
    return f"; did you mean '{path.parent / close[0]}'?" if close else ""


def repaired(text: str, file: str | None, line: int = 1) -> str:
    """Text that was not UTF-8 is read again as Shift JIS or Windows-1252, if it plainly is one of them."""
    found = None if text.isascii() else re.search("[\ud800-\udfff]", text)
    if not found:
        return text
    japanese, western = _decoded(text, "cp932"), _decoded(text, "cp1252")
    if japanese and re.search(_KANA, japanese):
        return japanese
    mixed = re.search("[^\0-\x7f\ud800-\udfff]", text)
    if western and not mixed and not re.search(_NOT_WESTERN, western):
        return western
    line += text.count("\n", 0, found.start())
    raise InputError(Fault("this is not UTF-8, and its encoding is unclear; save the file as UTF-8", file, line))


def _decoded(text: str, encoding: str) -> str | None:
    try:
        return text.encode("utf-8", "surrogateescape").decode(encoding)
    except UnicodeError:
        return None


def too_long(file: str | None, line: int | None = None) -> Fault:
    what = "line" if line else "file"
    return Fault(f"the {what} is longer than the limit of {limits.FILE_SIZE:,} characters", file, line)


def read_text(path: str | PathLike[str]) -> str:
    """A whole file, within the limit on size."""
    with opened(path) as stream:
        text = stream.read(limits.FILE_SIZE + 1)
    if len(text) > limits.FILE_SIZE:
        raise InputError(too_long(fspath(path)))
    return repaired(text, fspath(path))
