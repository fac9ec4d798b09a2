import json

import pytest

from pyengine.cards import store
from pyengine.cards.bundle import bundle
from pyengine.cards.files import read_cards
from pyengine.cli import main
from pyengine.paths import DATA_VARIABLE
from tests.cards.invented import BUNDLED, lines


@pytest.fixture(scope="session")
def invented_index(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bundled")
    (folder / "cards.jsonl").write_bytes(lines(BUNDLED))
    (folder / "index.zip").write_bytes(bundle(read_cards(folder / "cards.jsonl"), "2026-07", "Invented"))
    return folder / "index.zip"


@pytest.fixture(autouse=True)
def data(invented_index, tmp_path, monkeypatch):
    """A fresh install whose bundled cards are invented. Gives the file that imports go to."""
    monkeypatch.setattr(store, "BUNDLED", invented_index)
    monkeypatch.setenv(DATA_VARIABLE, str(tmp_path / "data"))
    return store.imported_path()


@pytest.fixture
def cards(capsys):
    """Runs `pyengine cards`, and gives its status and all that it printed."""

    def cards(*words):
        status = main(["cards", *map(str, words)])
        return status, "".join(capsys.readouterr())

    return cards


@pytest.fixture
def add(cards, tmp_path):
    """Imports JSON, and gives the command's result."""

    def add(content, name="cards.json"):
        (tmp_path / name).write_text(json.dumps(content))
        status, printed = cards("import", tmp_path / name, "--json")
        assert status == 0, printed
        return json.loads(printed)

    return add
