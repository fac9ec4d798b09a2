import json
import os
from dataclasses import replace

import pytest

import pyengine
from pyengine.cards import imported, index
from pyengine.cards.catalogue import CardData, data_used, find_card
from pyengine.errors import InputError
from pyengine.oracle import compiler
from tests.cards.invented import NONSENSE, OLD_THEFT, THEFT, atomic, mtgjson, scryfall

NEWER = "2026-11-01"


def behaviour(card):
    return replace(card, abilities=tuple(replace(one, text=None) for one in card.abilities), printed_names={})


def statuses(name):
    return [(ability.status, ability.text) for ability in pyengine.card(name).abilities]


def test_an_import_adds_cards_and_keeps_the_bundled_ones(add):
    assert (find_card("Fen Thief"), data_used()) == (None, CardData("bundled", "2026-07", "Invented"))
    done = add(
        [scryfall("Fen Thief", THEFT, released_at=NEWER), scryfall("Ash Pike"), scryfall("Newt", layout="token")]
    )
    assert (done["cards"], done["new"]) == (2, 1)
    assert statuses("Fen Thief") == [("modelled", THEFT)]
    assert find_card("Gong Ringer").power == 2
    assert data_used() == CardData("imported", NEWER, f"Scryfall {NEWER}; Invented (2026-07)")


@pytest.mark.parametrize(
    "file",
    [
        atomic(mtgjson("Mire Cutpurse", NONSENSE)),
        atomic(mtgjson("Mire Cutpurse", NONSENSE), date="2026-07-01"),
        atomic(mtgjson("Mire Cutpurse"), date=NEWER),
        [scryfall("Mire Cutpurse", NONSENSE, power="9")],
    ],
    ids=["older", "as old", "newer without text", "undated"],
)
def test_a_file_that_is_no_better_leaves_a_card_as_it_plays(file, add):
    before = find_card("Mire Cutpurse")
    add(file)
    assert behaviour(find_card("Mire Cutpurse")) == behaviour(find_card("Mire Cutpurse", with_text=True)) == before


def test_another_spelling_of_a_name_makes_no_second_card_but_a_comma_does(add):
    assert add(atomic(mtgjson("Aelfric’s Jotun-Herd", THEFT), mtgjson("Gong, Ringer")))["new"] == 1
    card = pyengine.card("Aelfric’s Jotun-Herd")
    assert (card.name, card.power, card.abilities, card.text) == ("Ælfric's Jötun-Herd", 2, (), THEFT)
    assert (find_card("Gong, Ringer").power, find_card("Gong Ringer").power) == (None, 2)


def test_newer_text_is_played_and_keeps_the_numbers_that_its_file_lacks(add):
    add(atomic(mtgjson("Gong Ringer", THEFT), date=NEWER))
    card = find_card("Gong Ringer")
    assert (card.power, card.toughness, card.mana_value, card.traits) == (2, 3, 2, ("rogue", "blue"))
    assert statuses("Gong Ringer") == [("modelled", THEFT)]


def test_older_text_stands_beside_the_right_status(add):
    add(atomic(mtgjson("Mire Cutpurse", f"{NONSENSE}\nFlying\n{OLD_THEFT}")))
    assert statuses("Mire Cutpurse") == [("irrelevant", "Flying"), ("modelled", OLD_THEFT)]


def test_abilities_of_one_kind_keep_their_texts_in_another_order(add):
    add(atomic(mtgjson("Fen Herald", f"{THEFT}\n{NONSENSE}")))
    assert statuses("Fen Herald") == [("unmodelled", NONSENSE), ("modelled", THEFT)]


def test_an_ability_that_the_older_text_lacks_has_no_text(add, cards):
    add(atomic(mtgjson("Mire Cutpurse", OLD_THEFT)))
    assert statuses("Mire Cutpurse") == [("irrelevant", None), ("modelled", OLD_THEFT)]
    assert "does not line up" in cards("show", "Mire Cutpurse")[1]


def test_any_text_is_better_than_a_bare_name(add):
    assert find_card("Surge").types == ()
    add(atomic(mtgjson("Ebb // Surge", "Destroy target land.", faceName="Surge", side="b", type="Sorcery")))
    assert (find_card("Surge").types, statuses("Surge")) == (("sorcery",), [("modelled", "Destroy target land.")])


def test_a_file_adds_the_colours_that_the_bundled_index_lacks(add):
    assert "colour_unknown" in find_card("Mill Horror").traits
    add(atomic(mtgjson("Mill Horror", "Flying", colors=["U"])))
    assert find_card("Mill Horror").traits == ("rogue", "blue")


@pytest.mark.parametrize("order", [1, -1])
def test_two_imports_add_up_in_either_order(order, add):
    old = atomic(mtgjson("Fen Thief", NONSENSE, {"French": "Voleur"}), mtgjson("Old Newt"))
    new = [scryfall("Fen Thief", THEFT, released_at=NEWER, lang="es", printed_name="Ladrón"), scryfall("New Newt")]
    for file in [old, new][::order]:
        add(file)
    card = find_card("Voleur")
    assert (card.power, card.printed_names) == (2, {"fr": "Voleur", "es": "Ladrón"})
    assert statuses("Ladrón") == [("modelled", THEFT)]
    assert find_card("Old Newt") and find_card("New Newt")
    assert data_used().date == NEWER


def test_a_failed_or_interrupted_import_leaves_the_old_data_whole(add, cards, data, tmp_path, monkeypatch):
    add([scryfall("Fen Thief")])
    before, file = data.read_bytes(), tmp_path / "more.json"
    file.write_text(json.dumps([scryfall("New Newt"), scryfall("Old Newt")])[:-20])
    assert cards("import", file)[0] == 2

    def interrupt(_):
        raise KeyboardInterrupt

    file.write_text(json.dumps([scryfall("New Newt")]))
    monkeypatch.setattr(os, "fsync", interrupt)
    assert cards("import", file)[0] == 130
    assert data.read_bytes() == before
    assert not data.with_suffix(".new").exists()


def test_what_another_compiler_made_is_compiled_again(add, monkeypatch):
    real = compiler.compile_face
    with monkeypatch.context() as older:
        older.setattr(imported, "_compiler_stamp", lambda: 0)
        older.setattr(compiler, "compile_face", lambda face: replace(real(face), abilities=()))
        add([scryfall("Fen Thief", THEFT)])
        assert statuses("Fen Thief") == []
    assert statuses("Fen Thief") == [("modelled", THEFT)]


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda whole: whole[:-40], lambda whole: whole[:200] + b"\0\0\0" + whole[203:]]
)
def test_damaged_data_is_named_with_the_remedy(damage, add, data):
    add([scryfall("Fen Thief", THEFT)])
    data.write_bytes(damage(data.read_bytes()))
    with pytest.raises(InputError, match="cards.zip: this card data is damaged; delete this file"):
        find_card("Fen Thief")


def test_data_in_another_format_is_named_with_the_remedy(add, monkeypatch):
    find_card("Ash Pike")
    with monkeypatch.context() as other:
        other.setattr(index, "FORMAT", 0)
        add([scryfall("Fen Thief")])
    with pytest.raises(InputError, match="another version of pyengine.*import your cards again"):
        find_card("Fen Thief")
