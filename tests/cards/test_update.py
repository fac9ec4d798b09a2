"""`cards update`, against a mock of the services on loopback."""

import gzip
import json
import lzma
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from pyengine.cards.catalogue import data_used, find_card
from pyengine.cli import cards as command
from tests.cards.invented import atomic, lines, mtgjson, scryfall

NEW = [scryfall("Fen Thief")]


class Service(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append((self.path, self.headers["User-Agent"], self.headers["Accept"]))
        status, body, headers = self.server.pages.get(self.path, (404, b"", {}))
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def service(monkeypatch):
    with HTTPServer(("127.0.0.1", 0), Service) as server:
        server.url, server.pages, server.asked = f"http://127.0.0.1:{server.server_port}", {}, []
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.delenv(command.ADDRESS_VARIABLE, raising=False)
        for name in command.SERVICES:
            monkeypatch.setitem(command.SERVICES, name, f"{server.url}/{name}")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def list_file(service, key="jsonl_download_uri", day="2026-11-01", among_others=False):
    listing = {"object": "bulk_data", "type": "oracle_cards", "updated_at": f"{day}T09:00:00+00:00"}
    listing[key] = f"{service.url}/file.jsonl.gz"
    whole = {"object": "list", "data": [{"type": "rulings"}, listing]} if among_others else listing
    service.pages["/scryfall"] = (200, json.dumps(whole).encode(), {})


@pytest.mark.parametrize("among_others", [False, True])
@pytest.mark.parametrize(
    ("key", "body", "headers"),
    [
        ("jsonl_download_uri", lines(NEW), {}),
        ("jsonl_download_uri", lines(NEW), {"Content-Encoding": "gzip"}),
        ("download_uri", json.dumps(NEW).encode(), {"Content-Encoding": "gzip"}),
    ],
    ids=["lines", "lines unpacked on the way", "array"],
)
def test_the_listed_file_is_imported(key, body, headers, among_others, service, cards):
    list_file(service, key, among_others=among_others)
    service.pages["/file.jsonl.gz"] = (200, gzip.compress(body), headers)
    status, printed = cards("update", "--json")
    assert (status, json.loads(printed)["cards"], data_used().date) == (0, 1, "2026-11-01")
    assert find_card("Fen Thief")
    assert [agent.startswith("pyengine/") and "json" in accept for _, agent, accept in service.asked] == [True, True]


def test_one_days_file_is_downloaded_once(service, cards):
    service.pages["/file.jsonl.gz"] = (200, lines(NEW), {})
    for day, downloads in (("2026-11-01", 1), ("2026-11-01", 1), ("2026-11-02", 2)):
        list_file(service, day=day)
        assert json.loads(cards("update", "--json")[1])["cards"] == 1
        assert [path for path, *_ in service.asked].count("/file.jsonl.gz") == downloads


@pytest.mark.parametrize("way", ["service", "option", "variable"])
def test_an_address_may_be_that_of_the_file(way, service, cards, monkeypatch):
    file = lzma.compress(json.dumps(atomic(mtgjson("Fen Thief", "", {"French": "Voleur"}))).encode())
    service.pages = {"/mtgjson": (302, b"", {"Location": "/moved"}), "/moved": (200, file, {})}
    if way == "variable":
        monkeypatch.setenv(command.ADDRESS_VARIABLE, f"{service.url}/moved")
    words = {"service": ["--from", "mtgjson"], "option": ["--url", f"{service.url}/moved"], "variable": []}
    assert cards("update", *words[way])[0] == 0
    assert find_card("Voleur").name == "Fen Thief"


@pytest.mark.parametrize(
    ("page", "complaint"),
    [
        ((429, b"", {}), "429 Too Many Requests; wait"),
        ((500, b"", {}), "500 Internal Server Error"),
        ((200, lines(NEW), {"Content-Length": 9999}), "the download failed"),
        ((200, b"<html>Log in first</html>", {}), "there are no cards here"),
    ],
)
def test_a_failed_download_is_not_repeated_and_changes_nothing(page, complaint, service, cards, add, data):
    add([scryfall("Old Newt")])
    before = data.read_bytes()
    list_file(service)
    service.pages["/file.jsonl.gz"] = page
    status, printed = cards("update")
    assert (status, data.read_bytes(), len(service.asked)) == (2, before, 2)
    assert f"{service.url}/file.jsonl.gz: " in printed and complaint in printed


def test_a_listing_without_a_file_is_refused(service, cards):
    list_file(service, "some_other_uri")
    assert cards("update") == (2, f"error: {service.url}/scryfall: this listing does not say where the file is\n")
