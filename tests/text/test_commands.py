"""`read`, `record` and `diff`, and a text in place of an edition."""

import json
import re

import pytest
import yaml

from pyengine.cli import main
from pyengine.errors import InputError
from pyengine.lookup.editions import find_edition
from pyengine.text.edition import edition_of
from pyengine.text.quotes import quotes
from pyengine.text.read import read


@pytest.fixture
def run(capsys):
    def run(*words):
        status = main(list(map(str, words)))
        return status, *capsys.readouterr()

    return run


def test_read_gives_the_keys_of_the_interface(run, club):
    status, out, _ = run("read", club[0], "--json")
    result = json.loads(out)
    assert (status, result["language"], result["encoding"], result["edition"]) == (0, "en", "ascii", None)
    assert [(c["label"], c["clause"], c["examples"]) for c in result["clauses"]][1] == ("800.4b", "combat_damage", [])
    assert {s["status"] for c in result["clauses"] for s in c["sentences"]} == {"likely"}
    assert len(result["warnings"]) == len(result["warning_details"]) > 0


def test_read_shows_a_doubtful_sentence_harmlessly(run, club, save):
    _, out, _ = run("read", save(club[0].read_text("utf-8") + "800.4d Snacks \x1b[31mare \u2066shared."))
    assert "unknown: Snacks" in out
    assert not re.search("[\x1b\u2066]", out)


def test_a_doubtful_text_is_no_edition_and_says_what_to_review(club):
    with pytest.raises(InputError, match=r"club-2024.txt:7: sentence 4 \(800.4b\) is likely damage_not_dealt"):
        find_edition(club[0])
    assert quotes(club[0]) == {}


def test_a_draft_is_refused_until_its_review_list_is_empty(run, club, tmp_path):
    draft = tmp_path / "draft.yaml"
    assert run("read", club[1], "--manifest", draft)[0] == 0
    keys = yaml.safe_load(draft.read_text("utf-8"))
    assert len(keys["review"]) == 6
    with pytest.raises(InputError, match="still to review"):
        find_edition(draft)
    draft.write_text(yaml.safe_dump(keys | {"review": []}), "utf-8")
    edition = find_edition(draft)
    assert list(edition.clauses.values()) == ["800.4a", "800.4b", "800.4c", "800.4d"]
    assert edition.order == (("owned", "effects", "stack"), ("rest",))
    status, _, err = run("read", club[1], "--manifest", draft)
    assert (status, "exists already" in err, find_edition(draft)) == (2, True, edition)


def test_a_recorded_wording_is_an_edition_and_its_text_is_not_stored(run, club, store):
    assert run("record", club[0], "--accept", "--sentence", "4=damage_not_assigned")[0] == 0
    edition = edition_of(club[0])
    assert (edition.name, [p.name for p in edition.sentences("combat_damage")]) == (
        "club-2024",
        ["damage_not_assigned"],
    )
    assert edition.order == (("owned", "stack", "effects"), ("rest",))
    assert quotes(club[0])["rest_exiled"] == "Finally, anything they still control is exiled."
    assert "departed" not in (store / "club-2024.yaml").read_text("utf-8")
    assert "Nothing to record" in run("record", club[0])[1]


def test_a_step_that_the_text_leaves_out_keeps_a_place_in_the_order(reviewed):
    path = reviewed(
        "800.4a Once a player departs, all they own departs. Finally, anything they still control is exiled."
    )
    assert sorted(step for sentence in edition_of(path).order for step in sentence) == [
        "effects",
        "owned",
        "rest",
        "stack",
    ]
    assert (edition_of(path).order[0], edition_of(path).order[-1]) == (("owned",), ("rest",))


def test_a_sentence_in_any_language_can_be_recorded(run, save):
    path = save(
        "800.4k Der Zug eines Spielers, der die Partie verlassen hat, beginnt nicht.\n\nDas ist das Ende der Seite."
    )
    assert run("record", path, "--sentence", "1=turn_skipped", "--sentence", "2=none")[0] == 0
    assert edition_of(path).clauses == {"turn_skipped": "800.4k"}


def test_a_store_named_by_flag_is_used_only_when_named(run, club, tmp_path):
    assert run("record", club[0], "--accept", "--store", tmp_path / "other")[0] == 0
    assert (read(club[0]).edition, read(club[0], store=tmp_path / "other").edition) == (None, "club-2024")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ([], "nothing was recorded"),
        (["--accept", "--sentence", "3=rest_exild"], "did you mean 'rest_exiled'"),
        (["--accept", "--sentence", "9=none"], "there is no sentence 9"),
        (["--accept", "--sentence", "3=rest_exiled,no_token"], "provisions of one clause"),
        (["--accept", "--sentence", "three"], "takes a number and names"),
        (["--accept", "--name", "current"], "belongs to a bundled edition"),
        (["--accept", "--name", "a/b"], "will not do for a file"),
    ],
)
def test_a_faulty_review_records_nothing(run, club, store, options, cause):
    status, _, err = run("record", club[0], *options)
    assert (status, cause in err, store.exists()) == (2, True, False)


def test_what_is_on_record_is_never_overwritten_or_contradicted(run, club):
    run("record", club[0], "--accept", "--name", "ours")
    assert "delete this file" in run("record", club[1], "--accept", "--name", "ours")[2]
    assert "already on record as rest_exiled" in run("record", club[1], "--accept", "--sentence", "3=rest_leave")[2]


@pytest.mark.parametrize(
    "content", ["", "[", "format: 1", "format: 1\nlanguage: en\nclauses: [{clause: x, sentences: [{}]}]"]
)
def test_a_broken_record_is_named(run, club, store, content):
    store.mkdir()
    (store / "broken.yaml").write_text(content)
    status, _, err = run("read", club[0])
    assert (status, "broken.yaml: not a wording" in err) == (2, True)


def test_diff_exits_with_1_on_a_difference_and_marks_the_words(run, club):
    status, out, _ = run("diff", *club)
    assert (status, "{+never+}" in out) == (1, True)
    status, out, _ = run("diff", club[0], club[0], "--json")
    assert (status, {clause["change"] for clause in json.loads(out)["clauses"]}) == (0, {"same"})
