import bz2
import gzip
import io
import json
import lzma
import zipfile

import pytest

from pyengine.cards.files import read_cards
from pyengine.errors import InputError
from pyengine.model.card import Face
from tests.cards.invented import BUNDLED, THEFT, atomic, lines, mtgjson, scryfall, two_faced


def zipped(content, names=("cards.json", "__MACOSX/._cards.json", "README")):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name in names:
            archive.writestr(name, content)
    return buffer.getvalue()


PACKINGS = {"json": bytes, "gz": gzip.compress, "xz": lzma.compress, "bz2": bz2.compress, "zip": zipped}
RICH = mtgjson("Mire Cutpurse", f"Flying\n{THEFT}", manaCost="{1}{U}", power="2", toughness="3")
A_SET = {"name": "Marsh", "type": "expansion", "cards": [RICH], "tokens": [mtgjson("Newt", layout="token")]}
SHAPES = {
    "array": json.dumps(BUNDLED[:1], indent=1).encode(),
    "lines": lines(BUNDLED[:1] * 2),
    "search results": json.dumps({"object": "list", "data": BUNDLED[:1]}).encode(),
    "atomic": json.dumps(atomic(RICH)).encode(),
    "all printings": json.dumps({"meta": {}, "data": {"MAR": A_SET, "MA2": A_SET}}).encode(),
    "set": json.dumps({"data": A_SET, "meta": {}}).encode(),
    "marked UTF-8": json.dumps(BUNDLED[:1], ensure_ascii=False).encode("utf-8-sig"),
    "UTF-16": json.dumps(BUNDLED[:1], ensure_ascii=False).encode("utf-16"),
}


@pytest.fixture
def read(tmp_path):
    def read(content, name="cards"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return read_cards(tmp_path / name)

    return read


@pytest.mark.parametrize("packing", PACKINGS)
@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_in_every_packing_gives_the_same_face(shape, packing, read):
    found = read(PACKINGS[packing](SHAPES[shape]), f"cards.{packing}")
    face = Face("Mire Cutpurse", "Creature — Rogue", f"Flying\n{THEFT}", "{1}{U}", "2", "3")
    assert (found.cards, found.faces) == (1, {face.name: face})


def test_the_content_tells_the_packing_and_the_name_does_not(read):
    assert read(SHAPES["array"], "cards.json.gz").cards == read(gzip.compress(SHAPES["array"]), "cards.json").cards == 1


@pytest.mark.parametrize("packing", PACKINGS)
@pytest.mark.parametrize("shape", ["array", "lines", "atomic"])
def test_a_file_that_is_cut_short_is_refused(shape, packing, read):
    with pytest.raises(InputError, match="cards: this file is cut short"):
        read(PACKINGS[packing](SHAPES[shape])[:-9])


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"", "is empty"),
        (gzip.compress(b" \n"), "is empty"),
        (b"<html>Not found</html>", "no cards here"),
        (b"\x89PNG\r\n\x1a\n\xff\xfe", "not JSON"),
        ([], "no cards here"),
        ([1, None, "x", []], "no cards here"),
        ({"players": ["Alex"]}, "no cards here"),
        ([{"object": "ruling", "comment": "It does."}], "no cards here"),
        ({"meta": {}, "data": [{"name": "Marsh", "type": "expansion"}]}, "no cards here"),
        (zipped(b"[]", ["a.json", "b.json"]), "one JSON file in this zip, not 2"),
        ([scryfall("Newt", ["Flying"])], "`oracle_text` of the card 'Newt' should be text"),
        ([scryfall("Newt", "Flying " * 2000)], "at most 10,000 characters"),
        ([scryfall("Newt", card_faces=["Newt"])], "`card_faces` of the card 'Newt' should be a list of objects"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_refused_with_the_cause(content, complaint, read):
    with pytest.raises(InputError, match=complaint):
        read(content)


REAL = scryfall("Newt", "Flying")


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "namesake",
    [
        scryfall("Newt", layout="token"),
        scryfall("Newt", type_line="Token Creature — Newt"),
        scryfall("Newt", layout="emblem"),
        two_faced(scryfall("Newt", type_line="Card"), scryfall("Newt", type_line="Card"), "art_series"),
        two_faced(scryfall("Newt"), scryfall("Newt"), "reversible_card"),
        two_faced(scryfall("Pond Scholar"), scryfall("Newt"), "prepare"),
        two_faced(scryfall("Pond Scholar"), {"name": "Newt"}, "prepare"),
        scryfall("Newt", set_type="funny"),
        scryfall("Newt", promo_types=["playtest"]),
    ],
)
def test_no_namesake_shadows_the_real_card(namesake, order, read):
    face = read([REAL, namesake][::order]).faces["Newt"]
    assert (face.text, face.other_faces) == ("Flying", ())


def test_a_face_with_only_a_name_has_no_text_and_a_plain_creature_has_empty_text(read):
    faces = read(BUNDLED).faces
    assert (faces["Surge"].text, faces["Surge"].other_faces, faces["Ash Pike"].text) == (None, ("Ebb",), "")


def test_each_face_has_its_share_of_a_foreign_name(read):
    foreign = {
        "French": "Reflux // Flot",
        "German": "Ebb // Surge",
        "Japanese": "干（ひ）潮（しお） // 大（おお）波（なみ",
    }
    sides = (
        mtgjson("Ebb // Surge", "", foreign, faceName=name, side=side) for name, side in (("Ebb", "a"), ("Surge", "b"))
    )
    found = read(atomic(*sides))
    assert found.cards == 1
    assert [face.printed_names for face in found.faces.values()] == [
        {"fr": "Reflux", "ja": "干潮"},
        {"fr": "Flot", "ja": "大波"},
    ]


def test_every_printing_adds_its_name(read):
    printings = [("ko", "도롱뇽"), ("fr", "Triton"), ("fr", "Salamandre")]
    found = read([REAL, *(REAL | {"lang": code, "printed_name": name} for code, name in printings)])
    assert found.faces["Newt"].printed_names == {"ko": "도롱뇽", "fr": "Salamandre"}
    assert found.other_names["Newt"] == {"도롱뇽", "Triton", "Salamandre"}


def test_loyalty_costs_lose_their_brackets(read):
    found = read(atomic(mtgjson("Orla", "[+2]: Scry 1.\n[−X]: Scry X.\n[0]: Scry 3.")))
    assert found.faces["Orla"].text == "+2: Scry 1.\n−X: Scry X.\n0: Scry 3."


@pytest.mark.parametrize(
    ("content", "name", "date"),
    [
        (atomic(RICH, date="2025-02-03"), "cards", "2025-02-03"),
        (dict(reversed(atomic(RICH, date="2025-02-03").items())), "cards", "2025-02-03"),
        ([REAL | {"released_at": "2001-01-01"}], "oracle-cards-20260901210300 (1).json", "2026-09-01"),
        ([REAL | {"released_at": day} for day in ("2024-05-06", "2001-01-01")], "cards", "2024-05-06"),
        ([REAL], "cards", ""),
    ],
)
def test_a_file_is_dated_by_its_heading_its_name_or_its_newest_card(content, name, date, read):
    assert read(content, name).date == date
