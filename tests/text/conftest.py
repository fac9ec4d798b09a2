from pathlib import Path

import pytest

from pyengine.text.read import read
from pyengine.text.record import Review, record
from pyengine.text.wordings import STORE_VARIABLE

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(autouse=True)
def store(tmp_path, monkeypatch):
    """No test sees the wordings of whoever runs it."""
    monkeypatch.setenv(STORE_VARIABLE, str(tmp_path / "store"))
    return tmp_path / "store"


@pytest.fixture
def texts():
    folder = ROOT.parent / "shared" / "texts"
    if not folder.is_dir():
        pytest.skip("the real rule texts are not part of the project, and are not beside it here")
    return folder


@pytest.fixture
def save(tmp_path):
    def save(content, name="text.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return save


@pytest.fixture
def retold():
    """All 14 clauses in the project's own words (model-written), by language."""
    return {path.stem: path.read_text("utf-8") for path in (Path(__file__).parent / "retold").glob("*.txt")}


@pytest.fixture
def reviewed(save, store):
    """Records a text, answering for each sentence with what it resembles, and gives its file."""

    def reviewed(text, name="reviewed"):
        path = save(text, f"{name}.txt")
        reading = read(path)
        meanings = {sentence.number: sentence.provisions or ["none"] for _, sentence in reading.doubtful()}
        record(reading, Review(meanings), name, store)
        return path

    return reviewed


@pytest.fixture
def club():
    return [ROOT / "examples" / "texts" / f"club-{year}.txt" for year in (2024, 2025)]


@pytest.fixture
def gist():
    """All of a reading that must not depend on how the file was saved."""

    def gist(path):
        reading = read(path)
        parts = [
            (p.label, p.clause, [(s.status, s.provisions) for s in p.all_sentences], [e.name for e in p.examples])
            for p in reading.parts
        ]
        warnings = [w.kind for w in reading.warnings if not w.kind.startswith("encoding")]
        return reading.language, reading.edition, reading.period, parts, warnings

    return gist
