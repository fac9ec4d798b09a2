import pytest

from pyengine.cards.catalogue import close_names, find_card, names_containing
from pyengine.cards.index import Index, packed
from tests.cards.invented import atomic, mtgjson


def meant(name):
    card = find_card(name)
    return card and card.name


@pytest.fixture
def foreign(add):
    split = {"French": "Reflux // Flot"}
    add(
        atomic(
            mtgjson(
                "Mire Cutpurse",
                "",
                {"French": "Détrousseur du cœur", "Japanese": "沼（ぬま）のカギ", "Korean": "늪 도둑"},
            ),
            mtgjson("Gong Ringer", "", {"French": "Ash Pike", "Japanese": "沼のカキ", "Korean": "늪 도두"}),
            mtgjson("Ash Pike", "", {"Spanish": "Pica", "Chinese Simplified": "灰矛", "French": "Pêcheur"}),
            mtgjson("Meek Miller", "", {"Spanish": "Pica", "French": "Pécheur"}),
            mtgjson("Orla, Tide Warden", "", {"Japanese": "潮の番人、オーラ"}),
            mtgjson("Ebb // Surge", "", split, faceName="Ebb", side="a"),
            mtgjson("Ebb // Surge", "", split, faceName="Surge", side="b"),
        )
    )


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  mire   CUTPURSE ", "Mire Cutpurse"),
        ("mire_cutpurse", "Mire Cutpurse"),
        ("Ｍｉｒｅ　Ｃｕｔｐｕｒｓｅ", "Mire Cutpurse"),
        ("aelfrics jotun herd", "Ælfric's Jötun-Herd"),
        ("Ælfric’s Jo\u0308tun–Herd", "Ælfric's Jötun-Herd"),
        ("Ælfricʼs Jötun-Herd", "Ælfric's Jötun-Herd"),
        ("Ælfric´s Jötun-Herd", "Ælfric's Jötun-Herd"),
        ("Orla Tide Warden", "Orla, Tide Warden"),
        ("ash pike", "Ash Pike"),
        ("ash-pike", "Ash Pike"),
        ("ash, pike", "Ash, Pike"),
        ("Mill Horror", "Mill Horror"),
        ("Meek Miller // Mill Horror", "Meek Miller"),
        ("ebb/surge", "Ebb"),
        ("___ Newt", "_____ Newt"),
        *((nothing, None) for nothing in ("Newt", "Orla", "Ebb // Ash Pike", "", "//", "?", "\ud800", "a/" * 9999)),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_an_english_name_however_it_is_typed(typed, name):
    assert meant(typed) == name


def test_a_printed_name_once_it_is_imported(foreign):
    for typed in (
        "detrousseur du coeur",
        "沼のカギ",
        "沼のｶｷﾞ",
        "沼(ぬま)のカギ",
        "늪도둑",
        "《沼のカギ/Mire Cutpurse》",
    ):
        assert meant(typed) == "Mire Cutpurse"
    assert (meant("灰矛"), meant("Flot"), meant("Reflux // Flot")) == ("Ash Pike", "Surge", "Ebb")
    assert find_card("Mire Cutpurse").printed_names == {"fr": "Détrousseur du cœur", "ja": "沼のカギ", "ko": "늪 도둑"}


def test_a_voicing_mark_or_a_final_consonant_makes_another_name(foreign):
    assert meant("沼のカキ") == meant("늪 도두") == "Gong Ringer"


def test_an_english_name_wins_over_a_foreign_one(foreign):
    assert meant("Ash Pike") == "Ash Pike"


def test_a_printed_name_of_two_cards_is_not_guessed(foreign):
    assert (meant("Pica"), close_names("Pica")) == (None, ["Ash Pike", "Meek Miller"])
    assert (meant("pêcheur"), meant("pécheur"), meant("pecheur")) == ("Ash Pike", "Meek Miller", None)


@pytest.mark.parametrize(
    ("typed", "close"),
    [
        ("Mire Cutprse", ["Mire Cutpurse"]),
        ("Mier Cutpurs", ["Mire Cutpurse"]),
        ("The Gong Ringer", ["Gong Ringer"]),
        ("Orla", ["Orla, Tide Queen", "Orla, Tide Warden"]),
        ("Mire", ["Mire Cutpurse"]),
        ("オーラ", ["潮の番人、オーラ"]),
        ("Detrouseur du coeur", ["Détrousseur du cœur"]),
        *((far, []) for far in ("Mire Dragon", "Egg", "Cut", "My own card", "")),
    ],
)
def test_suggestions_are_really_close(typed, close, foreign):
    assert close_names(typed) == close


def test_completion_gives_each_name_once_in_any_language(foreign):
    assert names_containing("orla t") == ["Orla, Tide Queen", "Orla, Tide Warden"]
    assert names_containing("mill", 2) == ["Mill Horror", "Meek Miller"]
    assert (names_containing("沼"), names_containing("det")) == (["沼のカキ", "沼のカギ"], ["Détrousseur du cœur"])
    assert names_containing("zz") == names_containing("") == []


def test_names_are_found_across_the_pages_of_an_index(tmp_path):
    rows = [(f"Newt{mark} {number:04}", number) for number in range(700) for mark in ("", ",", "!")]
    (tmp_path / "index").write_bytes(packed(rows, {}))
    index = Index(tmp_path / "index", "")
    assert len(index.about["starts"]) > 4
    assert all([row for _, row in index.named(f"newt {number:04}")] == [number] * 3 for number in range(700))
    assert len(list(index.names("newt 01"))) == 300
