import subprocess
import sys
import zipfile

from pyengine.cards.bundle import bundle
from pyengine.cards.files import read_cards
from pyengine.cards.index import Index
from pyengine.cards.rows import card_of
from pyengine.cards.store import BUNDLED as SHIPPED
from tests.cards.invented import BUNDLED, lines


def test_the_same_cards_give_the_same_bytes_in_any_order(invented_index, tmp_path):
    (tmp_path / "cards").write_bytes(lines(reversed(BUNDLED)))
    assert bundle(read_cards(tmp_path / "cards"), "2026-07", "Invented") == invented_index.read_bytes()


def test_no_text_goes_into_the_index(invented_index):
    with zipfile.ZipFile(invented_index) as archive:
        content = b"".join(map(archive.read, archive.namelist()))
    assert b"Gong Ringer" in content and b"hats" not in content and b"gain control" not in content


def test_the_shipped_index_is_small_dated_credited_and_whole():
    index = Index(SHIPPED, "")
    assert SHIPPED.stat().st_size < 2_000_000
    assert index.about["date"] >= "2026-07" and "Wizards of the Coast" in index.about["credit"]
    assert len([card_of(name, row) for name, row in index.faces()]) > 35_000


def test_looking_a_card_up_loads_neither_the_compiler_nor_the_readers():
    code = "import sys, pyengine.cards.catalogue as c; assert c.find_card('Forest'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {"lark", "ijson", "httpx", "rapidfuzz", "pyengine.oracle"}.isdisjoint(loaded)
