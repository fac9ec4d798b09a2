"""Fetching a file of cards, as each service's documentation asks."""

import json
import re
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import httpx

from pyengine.cards.files import Progress, read_cards
from pyengine.cards.importing import Import, add_cards
from pyengine.cards.store import imported_files, imported_path
from pyengine.errors import Fault, InputError

LARGEST = 4_000_000_000  # bytes
_LONGEST_LISTING = 100_000
_PATIENCE = 30  # seconds of silence


def update(address: str, version: str, progress: Progress) -> Import:
    """The address is a file's, or that of Scryfall's listing. A day's listed file is fetched only once."""
    earlier = {file["date"]: file for file in imported_files() if file["listed"]}
    headers = {"User-Agent": f"pyengine/{version}", "Accept": "application/json, */*;q=0.8"}
    client = httpx.Client(headers=headers, follow_redirects=True, timeout=_PATIENCE)
    with client, TemporaryDirectory() as folder:
        path, date = Path(folder, "cards"), ""
        _fetch(client, address, path, progress)
        if listing := _listing(path):
            link = listing.get("jsonl_download_uri") or listing.get("download_uri")
            if not isinstance(link, str):
                raise InputError(Fault("this listing does not say where the file is", address))
            dated = re.match(r"\d{4}-\d\d-\d\d", str(listing.get("updated_at")))
            address, date = link, dated[0] if dated else ""
            if date and date in earlier:
                return Import(earlier[date]["cards"], 0, earlier[date]["source"], date, str(imported_path()), True)
            _fetch(client, address, path, progress)
        try:
            found = read_cards(path, progress)
        except InputError as error:
            raise InputError(Fault(error.faults[0].message, address)) from error
    return add_cards(replace(found, date=date or found.date), progress, listed=bool(listing))


def _fetch(client: httpx.Client, address: str, path: Path, progress: Progress) -> None:
    try:
        with client.stream("GET", address) as response, path.open("wb") as file:
            if not response.is_success:
                wait = "; wait a minute before you try again" if response.status_code == 429 else ""
                status = f"{response.status_code} {response.reason_phrase}"
                raise InputError(Fault(f"the server says {status}{wait}", address))
            for chunk in response.iter_bytes():
                file.write(chunk)
                if file.tell() > LARGEST:
                    raise InputError(Fault(f"the download is over the limit of {LARGEST:,} bytes", address))
                progress("downloading", response.num_bytes_downloaded, int(response.headers.get("Content-Length", 0)))
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        advice = "you can also download the file yourself, for `pyengine cards import`"
        cause = str(error) or type(error).__name__
        raise InputError(Fault(f"the download failed ({cause}); {advice}", address)) from error


def _listing(path: Path) -> dict[str, Any] | None:
    """Scryfall describes one bulk file, or lists them all."""
    if path.stat().st_size > _LONGEST_LISTING:
        return None
    try:
        said = json.loads(path.read_bytes())
    except (ValueError, RecursionError):
        return None
    match said:
        case {"object": "bulk_data"} | {"download_uri": _} | {"jsonl_download_uri": _}:
            return dict(said)
        case {"data": [*files]}:
            return next((file for file in files if isinstance(file, dict) and file.get("type") == "oracle_cards"), None)
    return None
