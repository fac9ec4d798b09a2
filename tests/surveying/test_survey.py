"""Expected differences are those that docs/findings.md gives from the texts."""

import json
import re
from pathlib import Path

import pytest

import pyengine
from pyengine.analysis.reports import Audit, Comparison
from pyengine.cli import main
from pyengine.editions.catalogue import catalogue
from pyengine.pages.revisions import QuotedHistory
from pyengine.report.html import Shown
from pyengine.surveying import boards, survey
from pyengine.surveying.rows import rows_of
from pyengine.surveying.texts import surveyed

CLUB = Path(__file__).resolve().parents[2] / "examples/texts"
TEXTS = Path(__file__).resolve().parents[3] / "shared" / "texts"
real_texts = pytest.mark.skipif(not TEXTS.is_dir(), reason="needs the real texts")


@pytest.fixture(scope="module")
def found():
    return pyengine.survey("en-2021-07-23", "ko-2021", "zh-2022", search=False)


def changes(rows):
    return {row.clause: [cell.change for cell in row.cells] for row in rows if row.differs}


def test_each_departure_is_a_change_of_meaning_with_a_board(found):
    assert changes(found.clauses) == {
        "orphan": ["same", "meaning", "same"],
        "combat_damage": ["same", "same", "meaning"],
        "planar_controller": ["same", "meaning", "same"],
    }
    shown = {point.clause: point.board for row in found.clauses for cell in row.cells for point in cell.points}
    assert shown["orphan"].results[1].gaps == ("orphan",)
    assert [contrast.values for contrast in shown["combat_damage"].contrasts] == [("not_assigned", "not_dealt")]
    assert found.unsettled == []


def test_json_has_a_cell_for_each_text_and_says_what_was_not_searched(found):
    data = json.loads(json.dumps(found.to_json()))
    assert [text["audited"] for text in data["texts"]] == ["not_searched"] * 3
    assert [(cell["label"], cell["change"]) for cell in data["clauses"][0]["cells"]] == [("800.4a", "same")] * 3
    assert data["scope"] is None and "Nothing was searched" in data["limits"][0]


def test_the_page_names_no_provision(found):
    words = set(re.findall(r"\w+", Shown(found, "fr")._repr_html_().partition("<h1>")[2]))
    assert "Reanimate" in words
    assert {name for name in catalogue() if "_" in name} & words == set()


@real_texts
def test_sentences_on_one_matter_share_a_line_however_they_are_split():
    leaving = rows_of(surveyed([TEXTS / "en-2011.txt", TEXTS / "es-2026.txt", TEXTS / "fr-2008.txt"]))[0]
    counts = [[len(passages) for passages in line] for line in leaving.lines]
    assert counts[:5] == [[1, 2, 1], [1, 1, 1], [2, 2, 1], [0, 0, 1], [1, 1, 0]]
    assert [cell.label for cell in leaving.cells] == ["800.4a", "800.4a", "600.4a"]


def test_a_text_that_is_not_known_is_unreviewed_and_its_page_shows_no_folder(tmp_path, capsys):
    page = tmp_path / "page.html"
    assert main(["survey", "current", str(CLUB / "club-2024.txt"), "--no-search", "--html", str(page)]) == 1
    assert "Some sentences of club-2024 are not known" in capsys.readouterr().out
    assert "says the same" not in page.read_text("utf-8") and str(CLUB) not in page.read_text("utf-8")


def test_a_house_rule_with_no_bundled_board_is_searched_for_and_not_called_harmless(monkeypatch, tmp_path):
    def undecided(one, other, scenario=None, **limits):
        asked.append(limits)
        return Comparison(("a", "b"), None, undecided=("open",))

    asked = []
    monkeypatch.setattr(boards, "compare", undecided)
    monkeypatch.setattr(survey, "audit", lambda edition, scope, **_: Audit("", scope, (), undecided=(("gap", "x"),)))
    (rule := tmp_path / "lost.yaml").write_text("provisions: {lost: {when: initiative_passes, instead: nothing}}")
    result = pyengine.survey("current", rule, time_limit=50)
    assert [point.status for point in result.unsettled] == ["undecided"]
    assert 0 < asked[-1]["time_limit"] <= 30
    assert [text.audited for text in result.texts] == ["partly", "partly"]


def test_the_history_page_tells_a_revision_with_real_cards_and_the_users_sentence():
    board = {"players": ["A", "B", "C"], "objects": {"X": {"owner": "B", "zone": "ante"}}, "events": [{"leave": "B"}]}
    comparison = pyengine.compare("en-2008-05-01", "en-2009-05-01", scenario=board)
    page = Shown(QuotedHistory([comparison], {"en-2011-09-30": {"ante_stays": "A stake <stays>."}}))._repr_html_()
    assert "Black Lotus leaves the game." in page
    assert re.search(r"A stake &lt;stays&gt;\..*as en-2011-09-30 words it", page)


def test_a_scenarios_history_says_that_a_letter_has_moved(capsys):
    main(["history", "c08"])
    assert "600.4g is 800.4n today" in capsys.readouterr().out
