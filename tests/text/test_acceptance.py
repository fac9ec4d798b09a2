"""`record --accept` takes a rewording, and never a change. The sentences are the project's own."""

import re

import pytest

from pyengine.editions.catalogue import catalogue
from pyengine.errors import InputError
from pyengine.text import cues
from pyengine.text.diff import diff
from pyengine.text.edition import edition_of
from pyengine.text.read import read
from pyengine.text.record import Review, record

EXAMPLE = "\nExample: Alex puts an Aura on Bianca's Bear. If Alex departs, the Bear returns to Bianca."


@pytest.fixture
def accept(save, store):
    def accept(text, name, meanings=None):
        path = save(text, f"{name}.txt")
        record(read(path), Review(meanings or {}, accept_likely=True), name, store)
        return path

    return accept


def test_every_provision_has_traits_and_every_language_their_words():
    traits = cues.cue_file("traits")
    assert traits["provisions"].keys() == {name for name, p in catalogue().items() if p.kind == "sentence"}
    names = {name for names in traits["kinds"].values() for name in names}
    assert {n for keys in traits["provisions"].values() for n in (*keys.get("has", ()), *keys.get("may", ()))} <= names
    for language in filter(cues.vocabulary, cues.cue_file("layout")["languages"]):
        words = cues.vocabulary(language).keys() | cues.cue_file("trait_words")[language].keys()
        assert words >= {"negation", *names, *traits["examples"]}


@pytest.mark.parametrize(
    ("language", "letter", "old", "new", "cause"),
    [
        ("en", "a", "is exiled", "is put into its owner's graveyard", "zone"),
        ("en", "a", "is exiled", "is not exiled", "negation"),
        ("en", "a", "Finally,", "Before that,", "order"),
        ("en", "a", "anything they", "any creature they", "object"),
        ("en", "a", "is exiled", "may be exiled", "condition"),
        ("en", "a", "is exiled", "is exiled face down", "adds 'face down'"),
        ("en", "a", "they own", "they control", "player"),
        ("en", "g", "another opponent", "another player", "player"),
        ("en", "m", "have started", "have ended", "order"),
        ("en", "h", "next player", "next opponent", "player"),
        ("en", "h", "next player", "previous player", "player|unknown"),
        ("en", "e", "No combat", "Combat", "negation"),
        ("es", "e", r"\b[Nn]o ", "", "negation"),
        ("es", "h", "próximo jugador", "próximo oponente", "player"),
        ("fr", "a", "exilée?s?", "mis au cimetière", "zone"),
        ("ja", "a", "追放", "破壊", "zone"),
    ],
)
def test_a_change_needs_an_explicit_answer(retold, reviewed, accept, store, language, letter, old, new, cause):
    reviewed(retold[language])
    clause = next(line for line in retold[language].split("\n") if line.startswith(f"800.4{letter}"))
    with pytest.raises(InputError, match=cause):
        accept(retold[language].replace(clause, re.sub(old, new, clause)), "changed")
    assert not (store / "changed.yaml").exists()


def test_a_negation_may_not_move_from_the_outcome_to_the_condition(accept):
    accept("800.4e If combat damage would go to a departed player, it is not assigned.", "right")
    with pytest.raises(InputError, match="denies the condition"):
        accept("800.4e If combat damage would not go to a departed player, it is assigned.", "wrong")


def test_steps_in_an_order_that_no_wording_has_need_an_answer(accept):
    text = "800.4a Effects granting a departed player control of objects stop, and all they own departs."
    with pytest.raises(InputError, match="differs in order"):
        accept(text, "swapped")
    assert edition_of(accept(text, "swapped", {1: ["control_ends", "owned_leave"]})).order[0] == ("effects", "owned")


def test_a_rewording_is_accepted_and_is_editorial(retold, reviewed, accept):
    old, new = reviewed(retold["en"]), accept(retold["en"].replace("is exiled", "goes into exile"), "reworded")
    assert [(c.clause, c.change) for c in diff(old, new).clauses if c.change != "same"] == [("leaving", "editorial")]


def test_an_example_is_kept_under_other_card_names_and_never_dropped_unasked(club, accept):
    text = club[0].read_text("utf-8").replace("is exiled.", f"is exiled.{EXAMPLE}")
    with pytest.raises(InputError, match="--sentence 4=NAME, with one of aura"):
        accept(text, "first")
    accept(text, "first", {4: ["aura"]})
    assert [path.stem for path in edition_of(accept(text.replace("Bear", "Wolf"), "wolf")).examples] == ["aura"]
    for changed in (text.replace("to Bianca.", "to Alex."), text.replace("returns to Bianca", "is exiled")):
        with pytest.raises(InputError, match="does not go just as a bundled one does"):
            accept(changed, "changed")


def test_a_wording_recorded_without_outlines_still_opens(club, accept, store):
    path = accept(club[0].read_text("utf-8").replace("is exiled.", f"is exiled.{EXAMPLE}"), "old", {4: ["aura"]})
    lines = (store / "old.yaml").read_text("utf-8").splitlines(keepends=True)
    (store / "old.yaml").unlink()
    (store / "older.yaml").write_text("".join(line for line in lines if "outline" not in line), "utf-8")
    assert (edition_of(path).name, [example.stem for example in edition_of(path).examples]) == ("older", ["aura"])
