import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from pyengine import limits
from pyengine.cli import main
from pyengine.lookup import draft, draft_provisions
from pyengine.scenario.dump import dump
from pyengine.scenario.load import load, loads
from pyengine.scenario.schema import schema

ROOT = Path(__file__).parents[2]
FILES = [Path(__file__).with_name("every_key.yaml"), *sorted((ROOT / "rules/editions/examples").glob("*.yaml"))]
VALIDATOR = jsonschema.Draft202012Validator(schema())


def page(name):
    return (ROOT / "docs" / name).read_text("utf-8")


def test_the_committed_schema_is_what_the_command_prints(capsys):
    assert main(["schema"]) == 0
    assert capsys.readouterr().out == page("scenario.schema.json"), "pyengine schema > docs/scenario.schema.json"


def test_the_schema_is_one_valid_json_object(capsys):
    assert main(["schema", "--json"]) == 0
    [line] = capsys.readouterr().out.splitlines()
    jsonschema.Draft202012Validator.check_schema(json.loads(line))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_the_schema_accepts_scenarios_as_an_editor_reads_them_and_as_they_are_dumped(path):
    for data in (*yaml.safe_load_all(path.read_text("utf-8")), *map(dump, load(path))):
        VALIDATOR.validate(data)


@pytest.mark.parametrize(
    "keys",
    [
        {"objcts": {}},
        {"objects": {"X": {"zone": "lost"}}},
        {"triggers": {"T": {"controller": "A", "when": "never"}}},
        {"events": ["leave"]},
        {"events": [{"together": [{"move": {"object": "X"}}]}]},
        {"expect": {"zone": {"X": "gone"}}},
    ],
)
def test_the_schema_refuses_a_wrong_shape(keys):
    assert not VALIDATOR.is_valid({"players": ["A", "B"], **keys})


@pytest.mark.parametrize(
    "text",
    [
        "$schema: scenario.schema.json\nformat: 1.0\nobjects: []\nturn:",
        "Effects: {E: {Until: End of turn}, F: }\nEVENTS: [End Turn, Advance-to: END, end_turn: '2', end_turn: ]",
        "events: {combat_damage: true}\nleft: C\nexpect: {Game: {Turn: None}, controller: {A: }}",
        "objects: {X: {owner: A, types: Plane, planar_deck: 'Yes', zone: ｃｏｍｍａｎｄ}}\nevents: [pass_priority: {}]",
        "objects: {X: {card: Thragtusk, owner: A}}\ntriggers: {X trigger: {then: {leave: you}}}",
    ],
)
def test_the_schema_accepts_what_the_reader_accepts(text):
    [scenario] = loads(text := f"Players: [A, B, C]\n{text}")
    assert scenario.players == ("A", "B", "C")
    VALIDATOR.validate(yaml.safe_load(text))


def keys_in(node):
    if isinstance(node, dict):
        yield from node.get("properties", ())
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from keys_in(child)


def test_the_manual_names_every_key():
    text = page("scenarios.md") + page("abilities.md") + page("play.md") + page("variants.md")
    assert [key for key in set(keys_in(schema())) if not re.search(rf"[`{{ ]{re.escape(key)}[`:]", text)] == []
    assert [key for key in (*draft.KEYS, *draft_provisions.PROVISION_KEYS) if f"`{key}`" not in page("drafts.md")] == []


def test_the_manual_gives_every_limit():
    rows = dict(re.findall(r"^\| `(\w+)` \| ([\d,]+) \|", page("limits.md"), re.MULTILINE))
    assert rows == {name: f"{value:,}" for name, value in vars(limits).items() if name.isupper()}
