"""The stories use the whole scenario format, as the vocabulary declares it."""

from itertools import product

import pytest

from pyengine.generate import stories, with_checkpoints
from pyengine.model.descriptions import DESCRIPTIONS, Described
from pyengine.model.events import EVENT, AddEffect, option_of
from pyengine.model.keywords import NONE
from pyengine.model.scenario import SCENARIO
from pyengine.model.shapes import ListOf, MapOf, Name, OneOf, Record, Script, Thing, Word, is_given

NOT_PLAYED = {"$schema", "format", "source", "edition", "readings", "expect", "expect_under"}
EXPANDED_ON_LOADING = {"objects.card", "event.create.card"}
NO_PLACE_TO_RETURN_TO = {
    f"{thing}.exiled_from={zone}"
    for thing in ("objects", "event.create")
    for zone in ("stack", "exile", "command", "ante")
}


@pytest.fixture(scope="module")
def sample():
    return list(map(with_checkpoints, stories(1, 2000)))


@pytest.fixture(scope="module")
def tables():
    return list(stories(1, 2000, variant="any"))


def below(path, name):
    return f"{path}.{name}".lstrip(".")


def offered(shape, path=""):
    """Every key and keyword under a shape, such as `effects.until` and `objects.zone=hand`."""
    match shape:
        case Word(words) | Name(_, words):
            yield from (f"{path}={word}" for word in words if word != NONE)
        case ListOf(inner) | MapOf(_, inner) | Thing(_, inner):
            yield from offered(inner, path)
        case Record(keys) | OneOf(keys):
            for name, key in ((name, key) for name, key in keys.items() if not key.ability):
                yield below(path, name)
                yield from offered(key.shape, below(path, name))


def used(value, shape, path=""):
    """Those that a value has, and much else."""
    match shape:
        case Name() if isinstance(value, Described):
            yield value.word
            yield from used(value.of, shape, path)
        case Word() | Name():
            yield from (f"{path}={value}", f"{value}" if value in DESCRIPTIONS else "")
        case ListOf(inner) | MapOf(_, inner):
            for item in value.values() if isinstance(value, dict) else value:
                yield from used(item, inner, path)
        case Thing(_, record):
            yield from used(value, record, path)
        case Record(keys):
            for name, key in keys.items():
                if (held := key.value_in(value) or key.absent) != NONE and is_given(held):
                    yield below(path, name)
                    yield from used(held, key.shape, below(path, name))
        case OneOf(options):
            yield below(path, value[0])
            yield from used(value[1], options[value[0]].shape, below(path, value[0]))
        case Script():
            for event in value:
                yield from used(option_of(event), EVENT, "event")


def test_every_key_keyword_and_description_of_the_format_but_those_of_abilities_is_used(sample, tables):
    wanted = {*offered(SCENARIO), *offered(EVENT, "event"), *(w for w, one in DESCRIPTIONS.items() if not one.ability)}
    found = {entry for each in sample[:200] + tables for entry in used(each, SCENARIO)}
    assert wanted - found == NOT_PLAYED | EXPANDED_ON_LOADING | NO_PLACE_TO_RETURN_TO


def test_stories_with_no_variant_have_no_teams_range_life_or_blocks(sample):
    found = {entry for each in sample[:300] for entry in used(each, SCENARIO)}
    assert "objects.attacking" in found
    assert found.isdisjoint({"variant", "teams", "range", "life", "objects.power", "event.block", "each_opponent"})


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
