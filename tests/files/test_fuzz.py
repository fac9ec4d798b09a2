"""Damaged scenarios and manifests are either read or refused; nothing else may come of them."""

import copy
import json
import os
from pathlib import Path

import pytest
import yaml
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from pyengine.editions.gaps import borrowed
from pyengine.errors import InputError
from pyengine.lookup.editions import find_edition
from pyengine.scenario.dump import dump, to_yaml
from pyengine.scenario.load import load, loads, parse

SCENARIO = (Path(__file__).parents[1] / "scenario/every_key.yaml").read_text("utf-8")
MANIFEST = """
format: 1
name: House rule
title: Gifts
parent: en-2011
language: en
date: 2027-01-01
number: 800.4
letters: {gifts: q}
translates: current
add: [ante_stays, entry_is_default]
drop: [no_creation]
readings: [joined_steps]
order: [gift, [owned, effects], stack, rest]
examples: [own.lp]
files: [own.lp]
review: []
provisions:
  gifts_first: {clause: gifts, step: gift, says: Gifts come first.}
  rest_buried: {replaces: [rest_exiled]}
"""
EXAMPLES = int(os.environ.get("PYENGINE_FUZZ_EXAMPLES", "200"))
fuzz = settings(max_examples=EXAMPLES, deadline=None, database=None, suppress_health_check=list(HealthCheck))


def places(node):
    for key in list(node) if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
        yield node, key
        yield from places(node[key])


def damaged_data(text):
    """The sample with a few of its parts removed, renamed, or swapped for others of its own or for junk."""
    sample = yaml.load(text, yaml.BaseLoader)
    parts = [part for node, key in places(sample) for part in (key, node[key])]
    words = st.sampled_from([part for part in parts if isinstance(part, str)])
    junk = st.sampled_from([None, "", "none", "you", "null", True, -1, 1.5, 10**30, [], {}, [[]], [None], {"": None}])
    values = st.sampled_from(parts) | junk | st.text(max_size=5)
    edit = st.tuples(st.randoms(use_true_random=True), st.sampled_from("ssdra"), words, values)

    def apply(edits):
        data = copy.deepcopy(sample)
        for random, how, word, value in edits:
            node, key = random.choice(list(places(data)))
            if how == "s" or (isinstance(node, list) and how != "d"):
                node[key] = copy.deepcopy(value)
            elif how == "d":
                del node[key]
            else:
                node[word] = node.pop(key) if how == "r" else copy.deepcopy(value)
        return data

    return st.lists(edit, min_size=1, max_size=3).map(apply)


def damaged_bytes(text):
    marks = [
        b"\n---\n",
        b"&a ",
        b"*a",
        b"<<: ",
        b"? ",
        b"!",
        b"\t",
        b"\xff\xfe",
        b'"\\ud800"',
        *(bytes([c]) for c in b"{}[]:,'\"|#"),
    ]
    edit = st.tuples(st.integers(0, len(text)), st.integers(0, 20), st.binary(max_size=3) | st.sampled_from(marks))

    def apply(edits):
        data = text.encode()
        for start, length, inserted in edits:
            data = data[:start] + inserted + data[start + length :]
        return data

    return st.lists(edit, min_size=1, max_size=3).map(apply)


def damaged_files(text):
    as_json = json.dumps(yaml.load(text, yaml.BaseLoader), indent=1)
    return damaged_bytes(text) | damaged_bytes(as_json) | damaged_data(text).map(lambda data: json.dumps(data).encode())


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("fuzz")
    (path / "own.lp").write_text("p.")
    return path


def test_the_samples_are_sound_before_they_are_damaged(folder):
    (folder / "sound.yaml").write_text(MANIFEST)
    assert find_edition(folder / "sound.yaml").name == "House rule"
    assert len(loads(SCENARIO)) == 1


@seed(8004)
@fuzz
@given(damaged_data(SCENARIO))
def test_damaged_data_is_refused_or_survives_being_written_out(data):
    try:
        scenario = parse(data)
    except InputError as error:
        assert error.faults
    else:
        assert parse(dump(scenario)) == scenario
        assert loads(to_yaml(scenario)) == [scenario]


@seed(8004)
@fuzz
@given(content=damaged_files(SCENARIO))
def test_a_damaged_scenario_file_is_read_or_refused_by_name(folder, content):
    path = folder / "scenario.yaml"
    path.write_bytes(content)
    try:
        assert all(parse(dump(scenario)) == scenario for scenario in load(path))
    except InputError as error:
        assert {fault.file for fault in error.faults} == {str(path)}


@seed(8004)
@fuzz
@given(content=damaged_files(MANIFEST))
def test_a_damaged_manifest_is_read_or_refused_by_name(folder, content):
    path = folder / "manifest.yaml"
    path.write_bytes(content)
    try:
        edition = find_edition(path)
    except InputError as error:
        assert all(fault.file for fault in error.faults)
    else:
        assert all(edition.provision(name) for name in (*edition.provisions, *borrowed(edition)))


@seed(8004)
@fuzz
@given(
    st.text(min_size=1) | st.sampled_from(["~", "null", "<<", "a\xa0b", "---", "1e3", "True", "a\n---\nb", "=", "+1"])
)
def test_any_text_can_be_a_name(name):
    data = {"players": ["A", "B", name], "turn": name, "info": {name: {name: name}}, "events": [{"leave": name}]}
    try:
        scenario = parse(data)
    except InputError as error:
        assert any(cause in str(error) for cause in ("is empty", "already names", "reserved"))
    else:
        assert loads(to_yaml(scenario)) == loads(json.dumps(dump(scenario))) == [scenario]
