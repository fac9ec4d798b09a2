"""Files that the user drops on the page. Each comes as {name, data}, with the data in Base64."""

import base64
import binascii
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import chdir, contextmanager
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pyengine.editions.edition import Edition
from pyengine.errors import InputError


@contextmanager
def unpacked(files: Sequence[Mapping[str, Any]]) -> Iterator[list[Path]]:
    """Copies in a new working folder, so that the library reads them as it would any file, and messages name them."""
    with TemporaryDirectory() as folder, chdir(folder):
        paths = []
        for number, file in enumerate(files, 1):
            name = re.sub(r"[^\w .()-]", "_", str(file.get("name", "")))[-60:].strip(". ") or "file"
            path = Path(f"({number}) {name}" if Path(name).exists() else name)
            try:
                path.write_bytes(base64.b64decode(str(file.get("data", "")), validate=True))
            except binascii.Error:
                raise InputError("a file's `data` must be in Base64") from None
            paths.append(path)
        yield paths


def edition_in(file: Mapping[str, Any]) -> Edition:
    return _edition_in(str(file.get("name")), str(file.get("data")))


@lru_cache(maxsize=2)
def _edition_in(name: str, data: str) -> Edition:
    from pyengine.text.edition import edition_of

    with unpacked([{"name": name, "data": data}]) as (path,):
        return edition_of(path)
