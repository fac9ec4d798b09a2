"""What worked with the release 41445cb still works. It made `stored.zip` and `surface.yaml`: never edit them."""

import contextlib
import zipfile
from pathlib import Path

import pytest
import yaml

import pyengine
from tests.released import surface

RELEASED = yaml.safe_load((surface.HERE / "surface.yaml").read_text("utf-8"))
SCOPE = pyengine.Scope(players=3, objects=1, effects=0, triggers=0, events=1)


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stored")
    with zipfile.ZipFile(surface.HERE / "stored.zip") as archive:
        archive.extractall(folder)
    return folder


@pytest.fixture(autouse=True)
def among_the_stored_files(stored):
    with contextlib.chdir(stored):
        yield


def test_stored_scenarios_give_what_they_expect():
    files = [*Path("examples").glob("*.yaml"), *Path("examples/cases").glob("*.yaml")]
    report = pyengine.check(files)
    assert [row for row in report.results if row.status != "passed"] == []
    assert {row.file for row in report.results} == set(map(str, files)) != set()


@pytest.mark.parametrize("draft", RELEASED["drafts"])
def test_a_stored_draft_ends_as_it_did(draft):
    assert surface.endings(Path(draft)) == RELEASED["drafts"][draft]


def test_stored_queries_open():
    queries = list(Path("examples/queries").glob("*.yaml"))
    titles = [pyengine.find(query, scope=SCOPE, time_limit=0).title for query in queries]
    assert titles == [yaml.safe_load(query.read_text("utf-8"))["title"] for query in queries] != []


def test_a_stored_query_with_no_answer_still_has_none():
    assert pyengine.find(Path("examples/queries/departed-priority.yaml"), scope=SCOPE).verdict == "none_in_scope"


def test_a_recorded_wording_is_still_recognised():
    text = "examples/texts/club-2025.txt"
    assert pyengine.read(text).edition is None
    assert pyengine.read(text, store=Path("wordings")).edition == "club-2025"


@pytest.mark.parametrize("command", RELEASED["arguments"])
def test_a_command_takes_the_arguments_that_it_took(command):
    assert set(RELEASED["arguments"][command]) - surface.arguments_of(command) == set()


@pytest.mark.parametrize("command", RELEASED["keys"])
def test_a_command_prints_the_json_keys_that_it_printed(command):
    assert set(RELEASED["keys"][command]) - surface.key_paths(surface.printed(command)) == set()


@pytest.mark.parametrize("name", RELEASED["signatures"])
def test_a_documented_import_keeps_its_parameters_and_fields(name):
    assert set(RELEASED["signatures"][name]) - surface.signature_of(name) == set()
