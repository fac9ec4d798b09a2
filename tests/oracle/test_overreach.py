"""What is played never does more than the text says, nor asks for more."""

import pytest

from pyengine.oracle.draft import values_of
from tests.oracle.invented import ability, data, events, spell

MODES = "\n• You gain 1 life.\n• You gain 2 life.\n• You gain 3 life."


def test_a_harmless_delayed_trigger_keeps_its_duration():
    played = spell("Until your next turn, whenever a Yeti attacks, it gets +9/+0 until end of turn.")
    assert (played.status, events(played)) == ("modelled", data("[add_effect: {until: {next_turn: you}}]"))


@pytest.mark.parametrize(("effect", "status"), [("draw a card", "unmodelled"), ("scry 9", "irrelevant")])
def test_a_trigger_with_a_limit_for_each_turn_is_not_played(effect, status):
    played = ability(f"Whenever a Yeti enters, {effect}. This ability triggers only once each turn.")
    assert (played.status, played.plays) == (status, {})


@pytest.mark.parametrize(
    ("text", "zones"),
    [
        ("When enchanted Yeti dies, return this card from your graveyard to your hand.", []),
        ("Whenever an Ox enters, sacrifice this Aura. Return this card from your graveyard to your hand.", []),
        ("Whenever an Ox dies, return this card from your graveyard to your hand.", ["graveyard"]),
    ],
)
def test_a_trigger_that_puts_its_card_in_the_graveyard_works_on_the_battlefield(text, zones):
    (trigger,) = ability(text, "Enchantment — Aura").plays["triggers"]
    assert values_of("from_zone", trigger) == zones


@pytest.mark.parametrize("opening", ["When you yodel this way", "At the beginning of the next end step"])
def test_the_target_of_an_unplayed_trigger_is_not_the_spells(opening):
    played = spell(f"Exile target Ox. {opening}, destroy target Yeti.")
    assert (played.status, played.plays["targeting"]) == ("partial", data("[object: {types: [ox]}]"))


def test_a_harmless_reflexive_trigger_has_its_own_target():
    played = spell("You may sacrifice an Ox. When you do, tap target Yeti.")
    assert "targeting" not in played.plays
    assert values_of("add_trigger", played.plays) == data("[{when: reflexive, targeting: [object: {types: [yeti]}]}]")


def _gains(steps, noted=(), gained=()):
    if not steps:
        return {gained}
    ((name, value),), rest = steps[0].items(), steps[1:]
    if name == "may":
        return {way for key in ("then", "else") for way in _gains(value.get(key, []) + rest, noted, gained)}
    if name == "if":
        return _gains(value["then"] * (value["test"]["noted"] in noted) + rest, noted, gained)
    if name == "note":
        return _gains(rest, (*noted, value["as"]), gained)
    return _gains(rest, noted, (*gained, value["amount"]))


@pytest.mark.parametrize(
    ("count", "ways"),
    [
        ("two", {(1, 2), (1, 3), (2, 3)}),
        ("up to one", {(), (1,), (2,), (3,)}),
        ("one or more", {(1,), (2,), (3,), (1, 2), (1, 3), (2, 3), (1, 2, 3)}),
    ],
)
def test_as_many_modes_happen_as_are_chosen(count, ways):
    assert _gains(spell(f"Choose {count} —{MODES}").plays["then"]) == ways


def test_each_round_of_a_loop_sees_only_its_own_player_and_choice():
    played = spell("For each Yeti, its controller may search their library for an Ox card and exile it.")
    _, own = values_of("for_each", events(played))
    assert own["of"] == {"controller_of": {"noted": "a"}}
    assert values_of("owner", own) == [{"noted": own["as"]}] * 2
    assert values_of("object", own) == data("[each: {zone: library, owner: {noted: b}, is: {noted: c}}]")


def test_a_loop_whose_rounds_cannot_be_kept_apart_is_not_played():
    played = spell("Draw a card. For each opponent, you lose 9 life unless that player sacrifices an Ox.")
    assert (played.status, events(played)) == ("partial", [{"draw_card": "you"}])


@pytest.mark.parametrize(
    "text", ["Each player may discard their hand and draw a card.", "Each player exiles a Yeti you control."]
)
def test_players_who_should_act_together_or_may_choose_alike_are_played_in_part(text):
    assert spell(text).status == "partial"


def test_a_label_that_is_the_same_in_each_round_does_no_harm():
    played = ability("When this creature dies, each player returns to their hand all cards they own exiled with it.")
    assert [move["to"] for move in values_of("move", played.plays)] == ["hand"]
