"""A witness is retold with real cards only if that story ends alike."""

from itertools import pairwise

import pytest

import pyengine
from pyengine.analysis.casting import is_natural, with_real_cards
from pyengine.analysis.links import links
from pyengine.analysis.stock import stock_boards
from pyengine.cli import main
from pyengine.editions.bundled import official
from pyengine.lookup.editions import find_edition
from pyengine.scenario.load import parse
from tests.analysis.test_history import MEANING

TABLE = {"players": ["Alex", "Bianca", "Carlos"]}
STOLEN = {"objects": {"X": {"owner": "Bianca", "under": "Carlos"}}}


def cast(keys, edition="current", because=()):
    witness, edition = parse(TABLE | keys), find_edition(edition)
    return with_real_cards(witness, [edition], [pyengine.run(witness, edition)], because)


@pytest.mark.parametrize(
    ("keys", "edition", "name", "zone"),
    [
        (STOLEN | {"events": [{"leave": "Carlos"}]}, "current", "Grizzly Bears", "exile"),
        (
            STOLEN
            | {"left": ["Carlos"], "effects": {"E": {"control": "X", "to": "Alex"}}, "events": [{"end_effect": "E"}]},
            "current",
            "Grizzly Bears",
            "exile",
        ),
        (
            {"objects": {"X": {"owner": "Alex", "under": "Bianca", "zone": "stack"}}, "events": [{"leave": "Bianca"}]},
            "current",
            "Opt",
            "exile",
        ),
        (
            {
                "objects": {"X": {"owner": "Alex", "under": "Bianca", "cast_by": "Alex"}},
                "effects": {"E": {"control": "X", "to": "Bianca"}},
                "events": [{"leave": "Bianca"}],
            },
            "current",
            "Ashcoat Bear",
            "battlefield",
        ),
        (
            {
                "objects": {"X": {"kind": "token", "under": "Bianca", "effect_controller": "Carlos"}},
                "events": [{"leave": "Carlos"}],
            },
            "2009-05-01",
            "Beast Within token",
            "left_game",
        ),
        (
            {
                "objects": {"X": {"owner": "Alex"}, "Y": {"owner": "Bianca", "attached_to": "X"}},
                "effects": {"E": {"control": "X", "source": "Y"}},
                "events": [{"leave": "Alex"}],
            },
            "current",
            "Confiscate",
            "graveyard",
        ),
        (
            {
                "objects": {
                    "X": {"owner": "Bianca"},
                    "Y": {"owner": "Alex", "zone": "exile", "exiled_until_leaves": "X"},
                },
                "events": [{"leave": "Bianca"}],
            },
            "current",
            "Grizzly Bears",
            "battlefield",
        ),
    ],
)
def test_the_story_has_only_real_cards_and_ends_as_the_rule_says(keys, edition, name, zone):
    story = cast(keys, edition)
    assert is_natural(story)
    assert not any("under" in card for card in story["objects"].values())
    assert pyengine.run(story, edition).outcome["zone"][name] == zone


def test_a_sorcery_outside_its_casters_turn_is_explained():
    events = {"events": [{"leave": "Carlos"}]}
    assert cast(STOLEN | events)["objects"]["Vedalken Orrery"]["owner"] == "Carlos"
    assert "Vedalken Orrery" not in cast(STOLEN | events | {"turn": "Carlos"})["objects"]


def test_there_is_no_story_where_no_card_fits_or_the_ending_would_change():
    assert cast({"effects": {"E": {"control": "Alex", "to": "Bianca"}}, "events": [{"leave": "Bianca"}]}) is None
    spell = {"objects": {"X": {"owner": "Alex", "zone": "stack"}}, "events": [{"resolve": "top"}]}
    assert cast(spell) is None  # the witness's becomes a permanent, and an instant does not
    assert cast(STOLEN | {"events": [{"leave": "Carlos"}]}, because=["ante_stays"]) is None


def test_all_changes_of_meaning_but_the_last_have_a_bundled_story_with_real_cards():
    told = {
        after.date
        for before, after in pairwise(official())
        for clause in {link.question.clause for link in links(before, after)}
        for board in stock_boards((before, after), clause).values()
        if board.real_cards and "objects" in board.real_cards
    }
    assert told == MEANING.keys() - {"2026-06-19"}


def test_a_bundled_story_shows_the_borrowed_aura_which_is_too_large_for_a_quick_search():
    editions = find_edition("current"), find_edition("current", ["aura_holds_on"])
    (board,) = stock_boards(editions, "leaving").values()
    assert [result.outcome["zone"]["Serra Angel"] for result in board.results] == ["battlefield", "exile"]


def test_a_comparison_prints_the_story(capsys):
    main(["compare", "2005-08-01", "2006-10-01", "--objects", "1", "--effects", "0", "--triggers", "0"])
    story = capsys.readouterr().out.partition("The same with real cards")[2]
    assert "{card: Grizzly Bears, owner: " in story


@pytest.mark.parametrize("reading", ["stranded_reverts", "passes_stand"])
def test_a_bundled_story_shows_a_reading_that_the_search_is_slow_to_find(reading):
    editions = find_edition("current"), find_edition("current", [reading])
    assert [other for _, other in stock_boards(editions, "leaving")] == [(reading,)]
