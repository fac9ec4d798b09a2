"""What a card leaves unchecked is said where it could matter, and not elsewhere."""

import pytest
import yaml

import pyengine

BOARD = """
players: [Alex, Bianca, Carlos]
objects:
  Bears: {card: Grizzly Bears, owner: Bianca}
  Corpse: {card: Hill Giant, owner: Carlos, zone: graveyard}
"""


def warnings(cards, events):
    story = yaml.safe_load(BOARD) | {"events": yaml.safe_load(events)}
    story["objects"] |= {name: {"card": card, "owner": "Alex", "zone": "hand"} for name, card in cards.items()}
    return {caution.kind for caution in pyengine.run(pyengine.load(story)).cautions}


@pytest.mark.parametrize(
    ("card", "events", "expected"),
    [
        ("Dominate", "[cast: It]", {"restriction_not_checked"}),
        ("Dominate", "[cast: {object: It, targets: [Bears]}, resolve: all]", {"restriction_not_checked"}),
        ("Dominate", "[cast: {object: It, targets: [Bears]}, concede: Bianca, resolve: all]", set()),
        ("Ritual of the Machine", "[cast: It]", {"nothing_to_sacrifice"}),
        ("Rise from the Grave", "[cast: It, resolve: all]", set()),
    ],
)
def test_a_card_warns_only_where_it_could_be_wrong(card, events, expected):
    assert warnings({"It": card}, events) == expected


def test_a_colour_that_is_given_matters_once_a_card_asks_about_colours():
    assert "unplayed" in warnings({"It": "Rise from the Grave", "Blade": "Doom Blade"}, "[cast: It, resolve: all]")


def test_an_answer_to_a_spell_with_split_second_warns():
    cards = {"It": "Word of Seizing", "Murder": "Murder"}
    assert warnings(cards, "[cast: It, cast: Murder]") == {"split_second"}
