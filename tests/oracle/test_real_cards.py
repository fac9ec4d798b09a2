"""Real cards, read from data that is not part of the project. `PYENGINE_EVERY_CARD=1` takes all of them."""

import gzip
import json
import os
import re
from pathlib import Path

import pytest

import pyengine
from pyengine.cards.catalogue import find_card
from pyengine.cards.files import read_cards
from pyengine.oracle.compiler import compile_face
from pyengine.oracle.overrides import overrides

DATA = Path("../shared/cards/oracle-cards.jsonl.gz")
pytestmark = pytest.mark.skipif(not DATA.exists(), reason="needs a file of Oracle text")


@pytest.fixture(scope="module")
def faces(tmp_path_factory):
    lines = gzip.decompress(DATA.read_bytes()).splitlines()
    every = 1 if os.environ.get("PYENGINE_EVERY_CARD") else 100
    overridden = re.compile("|".join(f'"{name}"' for name in overrides()).encode())
    sample = tmp_path_factory.mktemp("cards") / "sample.jsonl"
    sample.write_bytes(b"\n".join([*lines[::every], *filter(overridden.search, lines)]))
    return read_cards(sample).faces


def story_with(card):
    activations = sum(ability.kind in ("activated", "mana") for ability in card.abilities)
    in_command = not {"plane", "phenomenon"}.isdisjoint(card.types)
    events = [{"activate": {"object": "It", "ability": number + 1}} for number in range(activations)]
    return {
        "players": ["Alex", "Bianca", "Carlos"],
        "objects": {"It": {"card": card.name, "owner": "Alex", "zone": "command" if in_command else "hand"}},
        "events": [{"cast": {"object": "It"}}, *events],
    }


def test_the_scenario_reader_accepts_what_is_compiled(faces, monkeypatch):
    refused = {}
    for card in map(compile_face, faces.values()):
        monkeypatch.setattr("pyengine.scenario.cards.find_card", lambda _, card=card: card)
        try:
            pyengine.load(story_with(card))
        except pyengine.InputError as error:
            refused[card.name] = str(error)
    assert refused == {}


def test_each_override_replaces_an_ability_that_its_card_has(faces):
    for name, abilities in overrides().items():
        plays = [ability.plays for ability in compile_face(faces[name]).abilities]
        assert all(own["plays"] in plays for own in abilities.values()), name


def test_the_bundled_index_is_what_the_compiler_gives(faces):
    """If not, build it again as the manual says."""

    def behaviour(card):
        return json.dumps(
            [(one.kind, one.status, sorted(one.skips), one.plays) for one in card.abilities], sort_keys=True
        )

    compiled = (compile_face(face) for face in faces.values() if not face.other_faces)
    assert [card.name for card in compiled if behaviour(card) != behaviour(find_card(card.name))] == []
