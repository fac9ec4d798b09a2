import json
from pathlib import Path

import pytest

import pyengine
from pyengine.batch.check import check
from pyengine.batch.suite import suite
from pyengine.cli import main

DRAFT = Path(__file__).resolve().parents[2] / "examples/drafts/exile-first.yaml"
SMALL = ["generate", "--seed", "7", "--players", "3", "--objects", "2-4", "--events", "2"]


def test_generated_scenarios_pass_and_depend_on_the_seed_alone(tmp_path, capsys):
    out = tmp_path / "suite.jsonl"
    assert main([*SMALL, "--count", "6", "--edition", "fr", "--out", str(out), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["written"] == 6
    for scenario in pyengine.load(out):
        assert (scenario.edition, len(scenario.players), len(scenario.events)) == ("fr-2008", 3, 2)
        assert scenario.expect.tables["zone"].keys() >= {thing.name for thing in scenario.objects}
    assert check(out).passed == 6
    assert main([*SMALL, "--count", "3", "--edition", "fr", "--jobs", "2"]) == 0
    assert capsys.readouterr().out.splitlines() == out.read_text().splitlines()[:3]


def test_one_reading_needs_no_list():
    [scenario] = suite(1, 7, readings="joined_steps", players=3, objects=2, events=1)
    assert scenario["readings"] == ["joined_steps"]


def test_suite_for_a_draft_finds_the_draft_from_another_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(DRAFT.parent)
    assert main([*SMALL, "--count", "1", "--edition", DRAFT.name, "--out", str(tmp_path / "suite.jsonl")]) == 0
    assert [(row.status, row.edition) for row in check(tmp_path).results] == [("passed", "exile-first")]


@pytest.mark.parametrize(
    "wrong",
    [[], *(["--force", *w] for w in (["--count", "0"], ["--players", "1"], ["--players", "101"], ["--events", "x"]))],
)
def test_refused_run_leaves_an_earlier_file_as_it_was(tmp_path, wrong):
    out = tmp_path / "suite.jsonl"
    out.write_text("earlier")
    assert main(["generate", "--out", str(out), *wrong]) == 2
    assert out.read_text() == "earlier"
