"""The JSON Schema of a scenario, for editors. It knows the plain spelling of keywords, and cannot check names."""

from pyengine.scenario.expectations import expectation_schema
from pyengine.scenario.keys import EVENT, LISTS, SETTING
from pyengine.scenario.shapes import SCALAR, Schema, defined


def schema() -> Schema:
    players = {"description": "Every seat, in turn order.", "type": "array", "items": SCALAR, "minItems": 2}
    lists = {
        key: {
            "description": f"Each {thing.kind} under its name. The order matters.",
            "type": "object",
            "additionalProperties": defined(thing.kind),
        }
        for key, thing in LISTS.items()
    }
    things = {thing.kind: {**thing.record.schema(), "type": ["object", "null"]} for thing in LISTS.values()}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "pyengine scenario, format 1",
        "type": "object",
        "properties": {"players": players, **lists, **SETTING.schema()["properties"]},
        "required": ["players"],
        "additionalProperties": False,
        "$defs": {**things, "event": EVENT.schema(), "expectation": expectation_schema()},
    }
