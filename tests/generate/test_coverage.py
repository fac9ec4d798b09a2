"""The stories use the whole scenario format, as its schema describes it."""

from itertools import product

import pytest

from pyengine.generate import stories, with_checkpoints
from pyengine.model.events import AddEffect
from pyengine.scenario.dump import dump
from pyengine.scenario.schema import schema

SCHEMA = schema()

NOT_PLAYED = {"format", "source", "edition", "readings", "expect", "expect_under"}
EXPANDED_ON_LOADING = {"object.card", "event.create.card"}
DEFAULTS = {  # which `dump` leaves out
    "step=main",
    "object.kind=card",
    "object.zone=battlefield",
    "event.create.kind=token",
    "event.create.zone=battlefield",
}


@pytest.fixture(scope="module")
def sample():
    return list(map(with_checkpoints, stories(1, 2000)))


def offered(node, path=""):
    """Every key and keyword under a node of the schema, such as `effect.until` and `effect.until=end_of_turn`."""
    yield from (f"{path}={word}" for word in node.get("enum", ()))
    for option in node.get("anyOf", ()):
        yield from offered(option, path)
    for key, child in node.get("properties", {}).items():
        yield (below := f"{path}.{key}".lstrip("."))
        yield from offered(child, below)


def used(data, node, path=""):
    """Those that the data has, and much else."""
    if "$ref" in node:
        path = node["$ref"].rpartition("/")[2]
        node = SCHEMA["$defs"][path]
    for option in node.get("anyOf", ()):
        yield from used(data, option, path)
    if isinstance(data, list):
        for item in data:
            yield from used(item, node.get("items", {}), path)
    elif isinstance(data, dict):
        for key, value in data.items():
            yield (below := f"{path}.{key}".lstrip("."))
            yield from used(value, node.get("properties", {}).get(key) or node.get("additionalProperties") or {}, below)
    else:
        yield f"{path}={data}"


def test_every_key_and_keyword_of_the_format_is_used(sample):
    parts = {"": SCHEMA} | {name: node for name, node in SCHEMA["$defs"].items() if name != "expectation"}
    wanted = {entry for name, node in parts.items() for entry in offered(node, name)}
    found = {entry for each in sample for entry in used(dump(each), SCHEMA)}
    assert wanted - found == NOT_PLAYED | EXPANDED_ON_LOADING | DEFAULTS


def test_static_and_resolved_effects_come_with_every_start_and_duration(sample):
    effects = [effect for each in sample for effect in each.effects]
    effects += [event.effect for each in sample for event in each.all_events() if isinstance(event, AddEffect)]
    found = {(bool(e.source), bool(e.from_next_turn), e.until and e.until.kind) for e in effects if e.control}
    durations = (None, "end_of_turn", "next_turn", "end_of_next_turn", "loses_control")
    assert found == set(product((False, True), (False, True), durations))


def test_some_durations_watch_a_permanent_that_a_leaver_has_borrowed(sample):
    def has_one(scenario):
        leavers = {player for event in scenario.events for player in getattr(event, "players", ())}
        loans = {(effect.control, effect.to) for effect in scenario.effects if effect.to in leavers}
        return any(e.until and (e.until.of, e.until.player) in loans for e in scenario.effects)

    assert sum(map(has_one, sample)) >= 20


def test_some_control_auras_of_departed_players_are_held_by_another_aura_alone(sample):
    def has_one(scenario):
        static = [effect for effect in scenario.effects if effect.source and effect.control]
        orphans = {each.name for each in scenario.objects if each.under in scenario.left}
        orphans -= {effect.control for effect in scenario.effects if effect.to}
        return orphans & {effect.source for effect in static} & {effect.control for effect in static}

    assert any(map(has_one, sample))
