"""Adding a file's cards to what the user has imported."""

import os
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from filelock import FileLock

from pyengine.cards.files import CardFile, Progress, compiling, unwatched
from pyengine.cards.imported import ImportedFace
from pyengine.cards.index import packed
from pyengine.cards.names import same_words
from pyengine.cards.store import bundled, imported, imported_files, imported_path
from pyengine.model.presented import Exportable


@dataclass(frozen=True, slots=True)
class Import(Exportable):
    cards: int  # in the file
    new: int  # faces that were not known before
    source: str
    date: str  # empty if the file does not say
    file: str  # where the user's data is kept
    unchanged: bool = False  # nothing was downloaded, since that day's file had been imported


def add_cards(found: CardFile, progress: Progress = unwatched, listed: bool = False) -> Import:
    path = imported_path()
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):  # two imports at once would each lose the other's cards
        faces, other_names = _earlier()
        known, new = set(bundled().names()), 0
        for spelling, face in found.faces.items():
            name = spelling if spelling in known else _respelled(spelling)
            new += name not in known and name not in faces
            later = ImportedFace(replace(face, name=name), found.date)
            faces[name] = faces[name].and_then(later) if name in faces else later
            other_names.update((other, name) for other in found.other_names[spelling])
        served = {name for name, row in bundled().faces() if name in faces and not faces[name].adds_to(row)}
        names = compiling(list(faces), progress)
        ready = ((name, faces[name] if name in served else faces[name].up_to_date()) for name in names)
        file = {"source": found.source, "date": found.date, "cards": found.cards, "listed": listed}
        files = [*(earlier for earlier in imported_files() if earlier != file), file]
        rows = chain(other_names, ((name, face.row()) for name, face in ready))
        _save(path, packed(rows, {"files": files}))
    return Import(found.cards, new, found.source, found.date, str(path))


def _respelled(name: str) -> str:
    """Files differ over accents and apostrophes, which must not make a second card."""
    return next((known for known, _ in bundled().named(name) if same_words(known, name)), name)


def _earlier() -> tuple[dict[str, ImportedFace], set[tuple[str, str]]]:
    faces, other_names = {}, set()
    for name, row in index.rows() if (index := imported()) else ():
        if isinstance(row, str):
            other_names.add((name, row))
        else:
            faces[name] = ImportedFace.of(name, row)
    return faces, other_names


def _save(path: Path, content: bytes) -> None:
    """The old file stays whole until the new one is."""
    draft = path.with_suffix(".new")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
