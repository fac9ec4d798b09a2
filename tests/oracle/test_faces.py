import pytest

from tests.oracle.invented import card


def test_the_type_line_and_the_cost_give_types_traits_and_numbers():
    made = card(
        "", "Legendary Artifact Creature — Equipment Yeti", mana_cost="{X}{2}{G/W}{G}", power="*", toughness="4"
    )
    assert (made.types, made.traits) == (("artifact", "creature", "equipment"), ("legendary", "yeti", "white", "green"))
    assert (made.power, made.toughness, made.mana_value) == (None, 4, 4)


@pytest.mark.parametrize(
    ("printed", "colours"),
    [({}, ("colour_unknown",)), ({"colours": ("U",)}, ("blue",)), ({"mana_cost": "{9}"}, ())],
)
def test_colours_are_unknown_unless_the_data_tells(printed, colours):
    assert card("", "Creature", **printed).traits == colours


def test_each_keyword_and_paragraph_is_an_ability_of_its_kind_in_printed_order():
    text = "Reach, lifelink (A reminder.)\nYodelling — When it yodels, yodel.\n{T}: Add {G}.\n+9: Add {G}.\nCrew 9"
    made = card(text, "Land — Forest Island")
    assert made.keywords == ("reach", "lifelink", "crew")
    assert [(one.kind, one.status) for one in made.abilities] == [
        ("mana", "irrelevant"),
        ("keyword", "irrelevant"),
        ("keyword", "modelled"),
        ("triggered", "unmodelled"),
        ("mana", "irrelevant"),
        ("activated", "irrelevant"),
        ("activated", "unmodelled"),
    ]


def test_all_of_a_spells_instructions_are_one_ability():
    made = card("This spell costs {9} less to cast.\nScry 9.\nYou win the game.\nCycling {9}", "Instant")
    assert [(one.kind, one.text) for one in made.abilities] == [
        ("static", "This spell costs {9} less to cast."),
        ("spell", "Scry 9.\nYou win the game."),
        ("activated", "Cycling {9}"),
    ]


def test_a_face_with_no_known_text_warns():
    assert [one.status for one in card(None).abilities] == ["unmodelled"]


def test_an_ability_that_needs_a_level_is_not_played():
    *_, later = card("{9}: Level 2\nWhenever a Yeti dies, you win the game.", "Enchantment — Class").abilities
    assert (later.kind, later.status, later.plays) == ("triggered", "unmodelled", {})


def test_a_chosen_player_is_known_only_if_chosen_on_entering():
    uses = "{9}: The chosen player loses the game."
    assert card(f"As Gong Ringer enters, choose a player.\n{uses}").abilities[1].status == "modelled"
    assert card(f"When Gong Ringer dies, choose a player.\n{uses}").abilities[1].status == "partial"
