"""Where the two indexes are: the one in the package, and the user's."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from pyengine.cards.index import Index
from pyengine.paths import data_folder

BUNDLED = Path(__file__).with_name("bundled.zip")


def imported_path() -> Path:
    return data_folder() / "cards.zip"


def bundled() -> Index:
    return _bundled(BUNDLED)


def imported() -> Index | None:
    """A program that is running sees a new import at once."""
    path = imported_path()
    try:
        state = path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None
    return _imported(path, (state.st_ino, state.st_mtime_ns, state.st_size))


def imported_files() -> list[dict[str, Any]]:
    """The `source`, `date` and number of `cards` of each, and whether it was `listed` by Scryfall; the latest last."""
    index = imported()
    return list(index.about["files"]) if index else []


@cache
def _bundled(path: Path) -> Index:
    return Index(path, "install pyengine again")


@lru_cache(maxsize=1)
def _imported(path: Path, state: tuple[int, ...]) -> Index:
    return Index(path, "delete this file, and import your cards again")
