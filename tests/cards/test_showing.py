import json
import re

import pytest

import pyengine
from pyengine.language.messages import CODES, language
from pyengine.model.card import ABILITY_KINDS, SIDE_EFFECTS, STATUSES
from tests.cards.invented import BUNDLED, OLD_THEFT, atomic, lines, mtgjson, scryfall


def test_json_has_the_types_and_each_status_and_is_what_the_library_gives(cards):
    status, printed = cards("show", "mire", "cutpurse", "--json")
    shown = json.loads(printed)
    assert (status, shown["name"], shown["types"], shown["power"]) == (0, "Mire Cutpurse", ["creature"], 2)
    assert [(one["status"], one["text"]) for one in shown["abilities"]] == [("irrelevant", None), ("modelled", None)]
    assert shown["data"] == {"source": "bundled", "date": "2026-07", "credit": "Invented"}
    assert shown == pyengine.card("Mire Cutpurse").to_json() == json.loads(cards("--json", "show", "Mire Cutpurse")[1])


@pytest.mark.parametrize("code", CODES)
def test_the_terminal_has_the_printed_name_and_each_text_under_its_status(code, add, cards):
    names = {"Spanish": "Ratero", "French": "Détrousseur", "Japanese": "沼のすり"}
    add(atomic(mtgjson("Mire Cutpurse", f"Flying\n{OLD_THEFT}", names)))
    printed = cards("show", "Mire Cutpurse", "--lang", code)[1]
    assert printed.startswith(dict(zip(CODES, ["Mire Cutpurse", *names.values()], strict=True))[code])
    assert f"{language(code).say('cards.show.status.modelled')}\n   > {OLD_THEFT}\n   triggers:" in printed
    assert "2021-09-27" in printed


def test_every_kind_status_and_skip_has_words():
    groups = {"kind": ABILITY_KINDS, "status": STATUSES, "skip": SIDE_EFFECTS}
    assert all(language().has(f"cards.show.{group}.{word}") for group, words in groups.items() for word in words)


def test_a_face_with_only_a_name_says_so(cards):
    assert "only the name of this face" in cards("show", "Surge")[1]


def test_an_unknown_name_gets_a_close_one_or_none(cards):
    assert cards("show", "Gong Ringr") == (2, "error: unknown card 'Gong Ringr'; did you mean 'Gong Ringer'?\n")
    assert "did you mean" not in cards("show", "Quartz Badger")[1]


def test_imported_words_cannot_steer_the_terminal(add, cards):
    add([scryfall("Fen\tThief\x1b", "Swap \x1b[2Jhats.")])
    status, printed = cards("show", "Fen Thief")
    assert status == 0 and "\x1b" not in printed and "Swap \\x1b[2Jhats." in printed


def test_coverage_counts_the_cards_of_a_file(cards, tmp_path):
    (tmp_path / "cards.jsonl").write_bytes(lines(BUNDLED))
    status, printed = cards("coverage", tmp_path / "cards.jsonl", "--json")
    counted = json.loads(printed)["kinds"]
    assert (status, counted["gain_control"], counted["all"]["cards"]) == (0, {"cards": 2, "played": 2, "whole": 1}, 13)
    assert re.search(
        r"^gains control +2 +2 \(100.0%\) +1 \(50.0%\)$", cards("coverage", tmp_path / "cards.jsonl")[1], re.MULTILINE
    )
