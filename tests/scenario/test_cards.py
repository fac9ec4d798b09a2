import pytest

from pyengine import run
from pyengine.errors import InputError
from pyengine.scenario.cards_in_play import entries
from pyengine.scenario.dump import dump
from pyengine.scenario.load import loads, parse
from pyengine.scenario.query_cards import cards

BOARD = "players: [Alex, Bianca, Carlos]\nobjects:\n  Bear: {owner: Bianca}\n  Lost: {owner: Bianca, zone: exile}\n"


def loaded(text):
    return loads(BOARD + text)[0]


def filled(text):
    return dump(loaded(text))


@pytest.mark.parametrize("name", cards())
def test_a_card_that_was_bundled_takes_the_same_keys_and_brings_the_same_names(name):
    card = cards()[name]
    keys = {"card": name, "owner": "Alex"}
    if "subject" in card:
        keys["targets"] = ["Bianca" if card["subject"] == "player" else "Other"]
    other = {"owner": "Bianca", "zone": "exile" if "exiles" in card else "battlefield"}
    scenario = parse({"players": ["Alex", "Bianca"], "objects": {"It": keys, "Other": other}})
    assert set(scenario.objects[0].types) >= set(card["types"])
    assert scenario.objects[0].zone == card.get("zone", "battlefield")
    brought = {thing.name for thing in (*scenario.effects, *scenario.triggers)}
    assert brought >= {f"It {kind}" for kind in ("effect", "trigger") if kind in card}
    assert parse(dump(scenario)) == scenario


def test_only_cards_that_were_bundled_have_done_something_at_the_start():
    assert entries().keys() <= cards().keys()


def test_a_name_is_found_whatever_its_case_and_apostrophe():
    made = loaded("  It: {card: CONJURER’S closet, owner: Alex}").objects[-1]
    assert (made.printed["name"], made.types) == ("Conjurer's Closet", ("artifact",))


def test_a_spell_starts_on_the_stack_unless_it_is_yet_to_be_cast():
    spells = "  One: {card: Threaten, owner: Alex}\n  Two: {card: Threaten, owner: Alex}\nevents: [cast: Two]"
    assert [thing.zone for thing in loaded(spells).objects[2:]] == ["stack", "hand"]


def test_triggers_are_named_in_printed_order_but_for_a_card_that_has_acted():
    def occasions(keys):
        return {one.name: one.when for one in loaded(f"  It: {{card: Oblivion Ring, owner: Alex, {keys}}}").triggers}

    assert occasions("zone: hand") == {"It trigger": "enters", "It trigger 2": "leaves_battlefield"}
    assert occasions("targets: Lost") == {"It trigger": "leaves_battlefield", "It trigger 2": "enters"}


def test_a_card_that_has_exiled_marks_its_subject():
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
    assert data["effects"]["Aura effect"] == {"control": "enchanted", "source": "Aura", "until": "end_of_turn"}


def test_a_token_that_a_trigger_creates_has_its_cards_ability():
    data = filled("triggers: {T: {controller: Alex, when: upkeep, then: [create: {name: Twin, card: Soul Warden}]}}")
    assert data["triggers"]["Twin trigger"]["source"] == "Twin"


def test_what_is_not_played_is_listed_and_survives_writing_the_scenario_out():
    scenario = loaded("  Bird: {card: Storm Crow, owner: Alex}\n  Odd: {card: Humility, owner: Alex}")
    for each in (scenario, parse(dump(scenario))):
        data = run(each).to_json()
        assert [(one["object"], one["ability"], one["matters"]) for one in data["unmodelled"]] == [
            ("Bird", 1, False),
            ("Odd", 1, True),
        ]
        assert data["warnings"][0].startswith("Odd has an ability")
        assert data["card_data"][0].startswith("bundled 20")


def test_a_boost_matters_only_where_there_is_combat():
    anthem = "  Song: {card: Glorious Anthem, owner: Alex}\n  Ox: {card: Grizzly Bears, owner: Alex}\n"
    assert [one.matters for one in run(loaded(anthem)).unmodelled] == [False]
    assert [one.matters for one in run(loaded(anthem + "events: [attack: {Ox: Bianca}]")).unmodelled] == [True]


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("card: Mind Controll", "did you mean 'Mind Control'"),
        ("card: Qwrtzp Xyzzy", "import newer card data"),
        ("card: Mindslaver, targets: [Bear]", "must be a player"),
        ("card: Master Thief, targets: [Bear, Lost]", "one object only"),
        ("card: Banishing Light, targets: [Bear]", "`zone: exile`"),
    ],
)
def test_a_card_that_cannot_be_filled_in_is_a_fault_on_its_line(keys, cause):
    with pytest.raises(InputError) as caught:
        filled(f"  It: {{owner: Alex, {keys}}}")
    [fault] = caught.value.faults
    assert cause in fault.message
    assert fault.line == 5


@pytest.mark.parametrize(
    ("keys", "event", "cause"),
    [
        ("card: Threaten", "cast: {object: It, targets: [Carlos]}", "cannot target 'Carlos'"),
        ("card: Threaten", "cast: {object: It, targets: [Lost]}", "cannot target 'Lost'"),
        ("card: Threaten", "cast: {object: It, targets: [Bear, Carlos]}", "no further target"),
        ("card: Reanimate", "cast: {object: It, targets: [Bear]}", "not in the right zone"),
        ("card: Wrath of God", "cast: {object: It, targets: [Bear]}", "has no targets"),
        ("card: Nevinyrral's Disk", "activate: {object: It, targets: [Bear]}", "has no targets"),
        ("card: Aethersnatch", "cast: {object: It}", "no legal one"),
        ("card: Forest, zone: hand", "cast: {object: It}", "cannot be cast"),
        ("card: Grizzly Bears", "activate: {object: It}", "it has none"),
        ("types: [artifact]", "activate: {object: It}", "say what its ability `does`"),
        ("types: [artifact]", "may: {then: [draw_card: Alex]}", "only inside a `then`"),
    ],
)
def test_what_cannot_be_cast_or_activated_is_refused_with_the_cause(keys, event, cause):
    with pytest.raises(InputError, match=cause):
        run(loaded(f"  It: {{owner: Alex, {keys}}}\nevents: [{event}]"))
