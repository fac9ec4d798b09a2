"""What the page is handed at its start."""

import json
import re

import pytest

from pyengine.language.messages import CODES
from pyengine.model.events import EVENT
from pyengine.model.things import OBJECTS
from pyengine.workbench.app import HERE
from pyengine.workbench.catalogue import catalogue

SCRIPTS = "\n".join(path.read_text("utf-8") for path in (HERE / "static").rglob("*.js"))


@pytest.mark.parametrize("code", CODES)
def test_every_message_that_the_page_names_is_there(code):
    named = {f"workbench.{key}" for key in re.findall(r'\bsay\(\s*"([\w.]+)"', SCRIPTS)}
    named |= set(re.findall(r'\bmessage\(\s*"([\w.]+)"', SCRIPTS))
    assert len(named) > 100
    assert named - catalogue(code)["messages"].keys() == set()


def test_the_forms_have_every_key_and_event():
    vocabulary = json.loads(json.dumps(catalogue("en")["vocabulary"]))

    def shape(reference):
        return vocabulary["shapes"][reference["shape"]]

    thing = shape(shape(shape(vocabulary["scenario"])["keys"]["objects"]["shape"])["value"])
    assert list(shape(thing["record"])["keys"]) == list(OBJECTS.record.keys)
    assert list(shape(vocabulary["event"])["options"]) == list(EVENT.options)
