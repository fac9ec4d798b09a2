"""The user's tables, house rules and texts, in their data folder. The page decides what is in each."""

import json
import re
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any

from pyengine.errors import InputError
from pyengine.paths import data_folder


def _folder() -> Path:
    return data_folder() / "workbench"


def _path(key: str) -> Path:
    if not re.fullmatch(r"(table|rule|text|file)-[0-9a-f]{16}", key):
        raise InputError("nothing is kept under such a name")
    return _folder() / f"{key}.json"


def everything() -> dict[str, Any]:
    """But for the files of the texts, which are large."""
    found: dict[str, Any] = {}
    for path in _folder().glob("*.json"):
        with suppress(ValueError):  # a damaged one stays where it is, and spoils no other
            found |= {} if path.stem.startswith("file-") else {path.stem: fetch(path.stem)}
    return found


def fetch(key: str) -> Any:
    return json.loads(_path(key).read_text("utf-8"))


def keep(key: str, text: str) -> None:
    path = _path(key)
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{secrets.token_hex(4)}")
    draft.write_text(text, "utf-8")
    draft.replace(path)


def forget(key: str) -> None:
    _path(key).unlink(missing_ok=True)
