"""Why an instruction of a real card came to nothing."""

import pytest

from pyengine.explain.why import why

RING = {"Ring": {"card": "Sol Ring", "owner": "Bianca"}}
BEARS = {"Bears": {"card": "Grizzly Bears", "owner": "Bianca"}}
ALL = {"resolve": "all"}


def told(card, objects, cast, events, name, instead):
    objects = {"It": {"card": card, "owner": "Alex", "zone": "hand"}, **objects}
    events = [{"cast": {"object": "It", **cast}}, *events]
    board = {"players": ["Alex", "Bianca", "Carlos"], "objects": objects, "events": events}
    return [reason.text for reason in why(board, name, instead=instead).walk()]


@pytest.mark.parametrize(
    ("story", "words"),
    [
        (
            ("Beast Within", RING, {"targets": ["Ring"]}, [{"concede": "Bianca"}, ALL], "It token", "battlefield"),
            "It has no legal target",
        ),
        (
            ("Flickerwisp", RING, {"targets": ["Ring"]}, [ALL, {"concede": "Alex"}, "end_turn"], "Ring", "battlefield"),
            "is not put on the stack",
        ),
        (
            ("Threaten", BEARS, {"targets": ["Bears"]}, [{"concede": "Alex"}], "Bears", "Alex"),
            "This would happen if It resolved",
        ),
        (
            ("Fiend Hunter", BEARS, {"targets": ["Bears"], "choose": ["no"]}, [ALL], "Bears", "exile"),
            "a choice or a condition leads past",
        ),
        (
            (
                "Donate",
                {"Ring": {"card": "Sol Ring", "owner": "Alex"}},
                {"targets": ["Bianca", "Ring"]},
                [{"concede": "Bianca"}, ALL],
                "Ring",
                "Bianca",
            ),
            "As It resolves, this is ignored",
        ),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
def test_why_not_finds_the_instruction_that_came_to_nothing(story, words):
    assert any(words in text for text in told(*story))
