"""From a path to text, in the encodings that editors save."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from os import PathLike, fspath
from os.path import abspath, exists, expanduser
from pathlib import Path

from pyengine import limits
from pyengine.errors import Fault, InputError
from pyengine.files.hints import nearest
from pyengine.paths import EXAMPLES, RULES

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
USUAL = ("ascii", *_UNICODE, "cp1252", "cp932")  # a name or two is too little to tell more of them apart
_BLOCK = 2**20  # bytes
_UNDECODED = re.compile("[\udc80-\udcff]")
_MIXED = "this is not UTF-8, nor all in one other encoding; save it as UTF-8"


def encoding_of(data: bytes, file: str, candidates: Iterable[str] = USUAL) -> str:
    import chardet

    found = chardet.detect(data, max_bytes=len(data) or 1, include_encodings=candidates, compat_names=False)
    if found["encoding"] is None:
        raise InputError(Fault(f"this is not text but {found['mime_type']}; save it as plain text first", file))
    return found["encoding"]


def path_from(folder: Path, written: str) -> Path:
    """A path as one file gives it for another, perhaps with Windows' backslashes."""
    path = folder / (expanduser(written) if written.startswith("~/") else written)
    portable = folder / written.replace("\\", "/")
    return portable if not exists(path) and exists(portable) else path


def pieces_of(path: str | PathLike[str]) -> Iterator[str]:
    """A file's text with plain line ends, a block at a time. The first block that is not ASCII fixes the encoding.

    Bytes that do not fit it are left for `undecoded` to find.
    """
    file, encoding = fspath(path), "ascii"
    if "\0" in file:
        raise InputError(Fault("no file can have this name", file))
    bundled = not {EXAMPLES, RULES}.isdisjoint(Path(abspath(file)).parents)
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    try:
        with open(file, "rb") as stream:
            while block := stream.read(_BLOCK) + stream.readline(_BLOCK):
                if encoding == "ascii":
                    encoding = "utf-8-sig" if bundled else encoding_of(block, file)
                    decoder = codecs.getincrementaldecoder(encoding)("surrogateescape")
                yield line_ends.decode(decoder.decode(block, final=not stream.peek(1)))
        yield line_ends.decode("", final=True)
    except UnicodeError:
        raise InputError(Fault(_MIXED, file)) from None
    except FileNotFoundError:
        raise InputError(Fault(f"no such file{similar_file(Path(file))}", file)) from None
    except OSError as error:
        raise InputError(Fault(f"cannot be read: {error.strerror or error}", file)) from None


def undecoded(text: str, file: str | None, line: int = 1) -> Fault | None:
    found = None if text.isascii() else _UNDECODED.search(text)
    return Fault(_MIXED, file, line + text.count("\n", 0, found.start())) if found else None


def similar_file(path: Path) -> str:
    """The end of a message about a file that is missing."""
    try:
        if path.is_symlink():
            return f"; it is a link to '{path.readlink()}'"
        close = nearest(path.name, (other.name for other in path.parent.iterdir()))
    except (OSError, ValueError):
        return ""
    return f"; did you mean '{path.parent / close[0]}'?" if close else ""


def whole(pieces: Iterable[str], file: str | None, advice: str = "") -> str:
    """All of a file, within the limit on size."""
    text = ""
    for piece in pieces:
        text += piece
        if len(text) > limits.FILE_SIZE:
            message = f"the file is longer than the limit of {limits.FILE_SIZE:,} characters{advice}"
            raise InputError(Fault(message, file))
    if fault := undecoded(text, file):
        raise InputError(fault)
    return text


def read_text(path: str | PathLike[str]) -> str:
    return whole(pieces_of(path), fspath(path))
