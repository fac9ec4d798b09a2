"""The faces in a file from MTGJSON or Scryfall, read as a stream."""

import codecs
import json
import re
import stat
import zipfile
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO, Any, TypeVar

import ijson
from xopen import xopen

from pyengine.cards.printings import Printing, from_mtgjson, from_scryfall, is_card
from pyengine.errors import Fault, InputError
from pyengine.model.card import Face

Progress = Callable[[str, int, int], None]  # what is being done, how much of it is done, and how much there is

_T = TypeVar("_T")
_CHUNK = 1 << 16
_DATE = re.compile(r"20\d\d-[01]\d-[0-3]\d")
_STAMPED_NAME = re.compile(r"cards-(20\d\d)([01]\d)([0-3]\d)\d{6}")
_NOT_CARDS = "there are no cards here; expected MTGJSON's AtomicCards or one of Scryfall's bulk files of cards"


@dataclass
class CardFile:
    """One face for each name. Another name is a face's in another language, or the whole card's for its front."""

    source: str = "Scryfall"
    date: str = ""  # empty if the file does not say
    faces: dict[str, Face] = field(default_factory=dict)
    other_names: dict[str, set[str]] = field(default_factory=dict)
    cards: int = 0


def unwatched(doing: str, done: int, total: int) -> None:
    """For work whose progress nobody sees."""


def compiling(items: Sequence[_T], progress: Progress) -> Iterator[_T]:
    for done, item in enumerate(items):
        progress("compiling", done, len(items))
        yield item


def read_cards(path: Path, progress: Progress = unwatched) -> CardFile:
    if not stat.S_ISREG(path.stat().st_mode):
        raise InputError(Fault("expected a file of cards, not a folder or a pipe", str(path)))
    try:
        return _read(path, partial(_chunks, path, progress))
    except (ijson.JSONError, UnicodeError) as error:
        raise InputError(Fault(_damaged(error), str(path))) from error
    except InputError as error:
        raise InputError(Fault(str(error), str(path))) from error


def _read(path: Path, stream: Callable[[], Generator[bytes, None, None]]) -> CardFile:
    with closing(stream()) as chunks:
        start = _start(next(chunks, b""))
    if start in ("meta", "data"):
        with closing(stream()) as chunks:
            date = next(ijson.items(ijson.from_iter(chunks), "meta.date"), "")
        members = ijson.kvitems(ijson.from_iter(stream()), "data")
        found = _gathered(from_mtgjson(card) for _, member in members for card in _cards_in(member))
        return replace(found, source="MTGJSON", date=str(date)[:10] if _DATE.match(str(date)) else "")
    members = ijson.items(ijson.from_iter(stream()), "item" if start == "[" else "", multiple_values=True)
    found = _gathered(printing for member in members for card in _cards_in(member) for printing in from_scryfall(card))
    stamp = _STAMPED_NAME.search(path.name)
    return replace(found, date="-".join(stamp.groups())) if stamp else found


def _chunks(path: Path, progress: Progress) -> Generator[bytes, None, None]:
    """The JSON in the file, as UTF-8."""
    size = path.stat().st_size
    # Opened without its name, since a browser may unpack a download and leave it called .gz
    with path.open("rb") as named, open(named.fileno(), "rb", closefd=False) as file:
        try:
            packed = _only_member(zipfile.ZipFile(file)) if file.peek(2).startswith(b"PK") else file
            with xopen(packed, "rb", threads=0) as unpacked:
                head = unpacked.read(_CHUNK)
                chunks = chain([head], iter(lambda: unpacked.read(_CHUNK), b""))
                for text in codecs.iterdecode(chunks, json.detect_encoding(head)):
                    progress("reading", file.tell(), size)
                    yield text.encode()
        except InputError:
            raise
        except Exception as error:  # each library that xopen may choose has errors of its own
            raise InputError(_damaged(error)) from error


def _damaged(error: Exception) -> str:
    cause = str(error).partition("\n")[0].rstrip(".")[:200]
    return f"this file is cut short, damaged or not JSON ({cause})"


def _only_member(archive: zipfile.ZipFile) -> IO[bytes]:
    names = [name for name in archive.namelist() if re.search(r"(^|/)[^./][^/]*\.jsonl?(\.\w+)?$", name, re.I)]
    if len(names) != 1:
        raise InputError(f"expected one JSON file in this zip, not {len(names)}; unpack it and import one")
    return archive.open(names[0])


def _start(head: bytes) -> str:
    """`[` for an array, or the first key that tells which kind of object the file starts with."""
    if not head.strip():
        raise InputError("this file is empty")
    with suppress(ijson.JSONError):
        for prefix, event, value in ijson.parse(head, buf_size=64):
            if not prefix and event == "start_array":
                return "["
            if not prefix and event == "map_key" and value in ("meta", "data", "object", "name"):
                return str(value)
    raise InputError(_NOT_CARDS)


def _cards_in(member: Any) -> Iterator[dict[str, Any]]:
    """It is a card, a list of them, a set, or a page of Scryfall's search results."""
    if isinstance(member, dict):
        member = [member] if is_card(member) else member.get("cards", member.get("data"))
    return filter(is_card, member if isinstance(member, list) else ())


def _gathered(printings: Iterator[Printing | None]) -> CardFile:
    found, ranks, cards = CardFile(), dict[str, tuple[bool, ...]](), set()
    printed_names: dict[str, dict[str, str]] = {}
    for printing in filter(None, printings):
        name = printing.face.name
        if name not in ranks or printing.rank > ranks[name]:
            found.faces[name], ranks[name] = printing.face, printing.rank
        printed_names.setdefault(name, {}).update(printing.face.printed_names)
        found.other_names.setdefault(name, set()).update(printing.other_names)
        found.date = max(found.date, printing.released[:10] if _DATE.match(printing.released) else "")
        cards.add(printing.card)
    if not cards:
        raise InputError(_NOT_CARDS)
    faces = {name: replace(face, printed_names=printed_names[name]) for name, face in found.faces.items()}
    return replace(found, faces=faces, cards=len(cards))
