import pytest

from pyengine.errors import InputError
from pyengine.scenario.cards import cards
from pyengine.scenario.dump import dump
from pyengine.scenario.load import loads, parse

BOARD = "players: [Alex, Bianca]\nobjects:\n  Bear: {owner: Bianca}\n  Lost: {owner: Bianca, zone: exile}\n"


def filled(text):
    return dump(loads(BOARD + text)[0])


def test_there_are_at_least_25_cards():
    assert len(cards()) >= 25


@pytest.mark.parametrize("name", cards())
def test_every_card_gives_a_scenario_that_can_be_written_out(name):
    card = cards()[name]
    keys = {"card": name, "owner": "Alex"}
    if "subject" in card:
        keys["targets"] = ["Bianca" if card["subject"] == "player" else "Other"]
    other = {"owner": "Bianca", "zone": "exile" if "exiles" in card else "battlefield"}
    scenario = parse({"players": ["Alex", "Bianca"], "objects": {"It": keys, "Other": other}})
    assert scenario.objects[0].types == tuple(card["types"])
    assert (len(scenario.effects), len(scenario.triggers)) == ("effect" in card, "trigger" in card)
    assert parse(dump(scenario)) == scenario


def test_a_control_aura_controls_what_it_enchants():
    data = filled("  Aura: {card: mind control, owner: Alex, attached_to: Bear}")
    assert data["effects"] == {"Aura effect": {"control": "Bear", "source": "Aura"}}


def test_a_spell_waits_on_the_stack_with_what_it_will_do():
    spell = filled("  Act: {card: Act of Treason, owner: Alex, targets: [Bear]}")["objects"]["Act"]
    assert (spell["zone"], spell["targets"]) == ("stack", ["Bear"])
    assert spell["then"] == [
        {"add_effect": {"name": "Act effect", "control": "Bear", "to": "you", "until": "end_of_turn"}}
    ]


def test_a_card_that_exiles_marks_its_subject():
    objects = filled("  Light: {card: Banishing Light, owner: Alex, targets: [Lost]}")["objects"]
    assert objects["Lost"]["exiled_until_leaves"] == "Light"
    assert "targets" not in objects["Light"]


def test_the_users_own_keys_win_and_place_the_effect():
    data = filled(
        "  Aura: {card: Mind Control, owner: Alex, attached_to: Bear, types: [aura, creature]}\n"
        "effects: {Older: {control: Bear, to: Alex}, Aura effect: {until: end_of_turn}}"
    )
    assert data["objects"]["Aura"]["types"] == ["aura", "creature"]
    assert list(data["effects"]) == ["Older", "Aura effect"]
    assert data["effects"]["Aura effect"] == {"control": "Bear", "source": "Aura", "until": "end_of_turn"}


def test_a_token_that_a_trigger_creates_has_its_cards_ability():
    data = filled("triggers: {T: {controller: Alex, when: upkeep, then: [create: {name: Twin, card: Soul Warden}]}}")
    assert data["triggers"]["Twin trigger"] == {"source": "Twin", "when": "another_enters"}


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("card: Mind Controll", "did you mean 'Mind Control'"),
        ("card: Mind Control", "needs `attached_to`"),
        ("card: Oblivion Ring", "needs `targets`"),
        ("card: Worst Fears, targets: [Bear]", "must be a player"),
        ("card: Threaten, targets: [Bear, Lost]", "one object only"),
        ("card: Banishing Light, targets: [Bear]", "`zone: exile`"),
        ("card: Master Thief, zone: hand, targets: [Bear]", "must start on the battlefield"),
    ],
)
def test_a_card_that_cannot_be_filled_in_is_a_fault_on_its_line(keys, cause):
    with pytest.raises(InputError) as caught:
        filled(f"  It: {{owner: Alex, {keys}}}")
    [fault] = caught.value.faults
    assert cause in fault.message
    assert fault.line == 5
