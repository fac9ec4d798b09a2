"""What real cards cost: the memory of a large import, and the time that they add to a cold run."""

import json
import os
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.figures import Figure, Sizes
from benchmarks.processes import afresh, peak_megabytes, python
from pyengine.cli import main
from pyengine.paths import DATA_VARIABLE

_MEMORY = 500  # megabytes
_CARD_BYTES = 4_300  # as in Scryfall's file
_LANGUAGES = ("French", "German", "Italian", "Japanese", "Korean", "Portuguese (Brazil)", "Russian", "Spanish")
_TEXT = "Flying\nWhen this creature enters, gain control of target creature until end of turn."
_TEN = ("Sower of Temptation", "Grizzly Bears", "Fiend Hunter", "Serra Angel", "Llanowar Elves", "Palace Jailer")
_TEN += ("Zealous Conscripts", "Hill Giant", "Agent of Treachery", "Kitchen Finks")


def card_import(sizes: Sizes, folder: Path) -> Iterator[Figure]:
    """Every card is new and has eight foreign names, which is more to keep than any real file of that size has."""
    path, count = folder / "AtomicCards.json", sizes.card_megabytes * 1_000_000 // _CARD_BYTES + 1
    with path.open("w") as file:
        file.write('{"meta": {"date": "2030-01-01"}, "data": {')
        for number in range(count):
            file.write(f'{"," if number else ""}"Newt {number}": [{_padded(number)}]')
        file.write("}}")
    peak = afresh(__name__, "peak_of_import", str(path), str(folder / "imported"))
    detail = f"{peak:.0f} MB for {count:,} cards"
    yield Figure(
        f"importing {path.stat().st_size / 1e6:.0f} MB, against {_MEMORY} MB", peak / _MEMORY, detail, at_most=1
    )


def _padded(number: int) -> str:
    names = [{"language": language, "name": f"イモリ {language} {number}"} for language in _LANGUAGES]
    card = {"name": f"Newt {number}", "type": "Creature — Newt", "text": _TEXT, "foreignData": names}
    ruling = {"date": "2030-01-01", "text": "x" * 100}
    rulings = (_CARD_BYTES - len(json.dumps(card))) // len(json.dumps(ruling))
    return json.dumps(card | {"rulings": [ruling] * rulings})


def peak_of_import(path: str, data: str) -> float:
    os.environ[DATA_VARIABLE] = data
    if main(["cards", "import", path]):
        raise SystemExit(1)
    return peak_megabytes()


def cold_cards(sizes: Sizes, folder: Path) -> Iterator[Figure]:
    """One story, whose ten creatures are real cards or plain objects."""
    times: dict[str, list[float]] = {"real": [], "plain": []}
    bytecode = "-X", f"pycache_prefix={folder / 'bytecode'}"
    for kind in times:
        objects = {name: {"owner": "Bianca"} | ({"card": name} if kind == "real" else {}) for name in _TEN}
        story = {"players": ["Alex", "Bianca", "Carlos"], "objects": objects, "events": [{"leave": "Alex"}]}
        (folder / f"{kind}.json").write_text(json.dumps(story))
    fresh = {DATA_VARIABLE: str(folder / "fresh")}
    for _ in range(2 * sizes.repeats + 1):
        for kind, each in times.items():
            each.append(python(*bytecode, "-m", "pyengine", "run", folder / f"{kind}.json", **fresh).cpu)
    real, plain = map(median, times.values())
    detail = f"{real * 1000:.0f} ms of CPU against {plain * 1000:.0f}, median of {len(times['real'])}"
    yield Figure("cold `run` with ten real cards, against none", real / plain, detail, at_most=1.3)
