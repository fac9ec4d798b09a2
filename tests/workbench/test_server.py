"""The JSON routes and their guards."""

import asyncio
import base64
import json
import multiprocessing
import socket

import psutil
import pytest
from jsonschema import Draft202012Validator

from benchmarks.boards import eventful
from pyengine.cli import main
from pyengine.paths import EXAMPLES
from pyengine.workbench import limits
from pyengine.workbench.app import PROMISED
from pyengine.workbench.pool import Pool

BRIBERY = {
    "players": ["Alex", "Bianca", "Carlos"],
    "objects": {"Serra Angel": {"owner": "Bianca", "under": "Alex"}},
    "events": [{"leave": "Alex"}],
}
DRAFT = str(EXAMPLES / "drafts" / "exile-first.yaml")  # a sound manifest, so only the guard can refuse it


def angel(server, **request):
    status, found = server.ask("/api/run", {"scenario": BRIBERY, **request})
    assert status == 200, found
    return found["outcome"]["zone"]["Serra Angel"]


def test_run_answers_with_the_json_of_the_command(server, capsys):
    main(["run", "orphan", "--json", "--edition", "2009-08-01", "--lang", "ja"])
    request = {"scenario": (EXAMPLES / "orphan.yaml").read_text(), "edition": "2009-08-01", "lang": "ja"}
    assert server.ask("/api/run", request) == (200, json.loads(capsys.readouterr().out))


def test_the_requests_edition_wins_over_the_scenarios(server):
    french = {**BRIBERY, "edition": "fr"}
    assert angel(server, scenario=french) == "left_game"
    assert angel(server, scenario=french, edition="current") == "exile"
    assert server.ask("/api/run", {"scenario": BRIBERY, "edition": "creatures-only"})[1]["edition"] == "creatures-only"


def test_each_route_is_as_openapi_says(server):
    description = server.ask("/openapi.json")[1]
    assert list(description["paths"]) == [f"/api/{name}" for name in PROMISED]

    def faults(value, schema):
        return list(Draft202012Validator({**schema, "components": description["components"]}).iter_errors(value))

    for path, route in description["paths"].items():
        request = route["post"]["requestBody"]["content"]["application/json"]
        answer = route["post"]["responses"]["200"]["content"]["application/json"]
        status, found = server.ask(path, request["example"])
        assert (status, faults(request["example"], request["schema"]), faults(found, answer["schema"])) == (200, [], [])
        assert faults(server.ask(path, {})[1], {"$ref": "#/components/schemas/Faults"}) == []


@pytest.mark.parametrize(
    ("body", "says"),
    [
        (b"", "not valid JSON"),
        (b'{"scenario": ', "not valid JSON"),
        (b"\xff\xfe{}", "UTF-8"),
        (b"[" * 100_000, "nesting"),
        (b'{"scenario": {"players": ["A", "B"], "players": ["C", "D"]}}', "given twice"),
        (b'{"scenario": {"players": ["A", "\\ud800"]}}', "surrogate"),
        (b'{"scenario": "players: [A, \\ud800]"}', "surrogate"),
        ([], "must be a mapping"),
        ({}, "needs `scenario`"),
        ({"scenario": [BRIBERY]}, "mapping"),
        ({"scenario": "players: [A, B]\n---\nplayers: [C, D]"}, "second scenario"),
        ({"scenario": BRIBERY, "editon": "fr"}, "'edition'"),
        ({"scenario": BRIBERY, "edition": {"manifest": "parent: current", "asp": "a."}}, "must be text"),
        ({"scenario": BRIBERY, "lang": "de"}, "en, es, fr or ja"),
        ({"scenario": BRIBERY, "readings": [[]]}, "must be text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_gets_its_faults(server, body, says):
    status, found = server.ask("/api/run", body)
    assert 400 <= status < 500
    assert says in found["faults"][0]["message"]


def test_a_fault_gives_its_field(server):
    found = server.ask("/api/run", {"scenario": {**BRIBERY, "objects": {"Bear": {"owner": "Alx"}}}})[1]
    assert [fault["path"] for fault in found["faults"]] == [["objects", "Bear", "owner"]]


def rule(manifest, asp=""):
    return "/ui/house_rule", {"edition": {"name": "mine", "manifest": manifest, "asp": asp}}


@pytest.mark.parametrize(
    ("path", "body", "says"),
    [
        ("/api/run", {"scenario": str(EXAMPLES / "bribery.yaml")}, "mapping"),
        ("/api/run", {"scenario": BRIBERY, "edition": DRAFT}, "no file is read"),
        ("/api/run", {"scenario": {**BRIBERY, "edition": DRAFT}}, "no file is read"),
        (*rule(f"parent: {DRAFT}"), "no file is read"),
        (*rule(f"Examples: [{EXAMPLES / 'bribery.yaml'}]"), "reads no file"),
        (*rule("parent: current", f'#include "{EXAMPLES / "drafts" / "creatures-only.lp"}".'), "#include"),
        ("/ui/kept/notes", None, "nothing is kept"),
    ],
    ids=range(7),
)
def test_a_request_can_name_no_file(server, path, body, says):
    assert says in server.ask(path, body)[1]["faults"][0]["message"]


def test_an_uploaded_file_stays_in_its_own_folder(server, tmp_path):
    data = base64.b64encode("players: [Zoë, 太郎]".encode("utf-16")).decode()
    found = server.ask("/ui/open", {"files": [{"name": str(tmp_path / "table.yaml"), "data": data}]})[1]
    assert (found, list(tmp_path.iterdir())) == ({"text": "players: [Zoë, 太郎]"}, [])


@pytest.mark.parametrize("path", ["/api/run", "/ui/answer", "/"])
@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.invalid"},
        {"Host": "localhost.example.invalid"},
        {"Origin": "http://example.invalid"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
    ids=str,
)
def test_a_foreign_host_or_origin_is_refused(server, path, headers):
    assert server.ask(path, {"scenario": BRIBERY}, **headers)[0] == 403


def test_it_listens_on_loopback_and_answers_to_both_its_names(server):
    listening = [c.laddr.ip for c in psutil.Process(server.process.pid).net_connections() if c.status == "LISTEN"]
    assert listening == ["127.0.0.1"]
    own = f"localhost:{server.port}"
    assert server.ask("/api/run", {"scenario": BRIBERY}, Host=own, Origin=f"http://{own}")[0] == 200


def test_a_large_request_is_refused(server):
    status, found = server.ask("/api/run", {"scenario": {**BRIBERY, "title": "x" * limits.BODY}})
    assert (status, "2,000,000" in found["faults"][0]["message"]) == (413, True)


def test_workers_that_die_while_idle_cost_no_request(server):
    assert angel(server) == "exile"
    workers = server.workers()
    for worker in workers:
        worker.kill()
    assert workers
    assert angel(server) == "exile"


def test_a_worker_is_killed_at_the_time_limit_and_retired_after_its_tasks(monkeypatch):
    async def present():
        return False

    async def story():
        others, pool = set(multiprocessing.active_children()), Pool()

        def play(scenario):
            return pool.do("oracle.run", json.dumps({"scenario": scenario}), present)

        assert (await play(BRIBERY)).status == 200
        (first,) = set(multiprocessing.active_children()) - others
        with monkeypatch.context() as patch:
            patch.setattr(limits, "SECONDS", 0.05)
            slow = await play(eventful(1_000))
        assert (slow.status, "limit of 0.05 seconds" in slow.data["faults"][0]["message"]) == (422, True)
        assert (await play(BRIBERY)).status == 200
        (second,) = set(multiprocessing.active_children()) - others
        monkeypatch.setattr(limits, "TASKS_PER_WORKER", 2)
        assert (await play(BRIBERY)).status == 200
        second.join(5)
        assert not first.is_alive() and not second.is_alive()
        pool.close()

    monkeypatch.setattr("pyengine.workbench.pool._WORKERS", 1)
    asyncio.run(story())


def test_a_port_in_use_gets_a_message(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["serve", "--port", str(port), "--no-browser"]) == 2
    assert f"port {port} is already in use" in capsys.readouterr().err
