import html
import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import pyengine
from pyengine.analysis.graphs import control_graphs
from pyengine.analysis.reports import Audit, Comparison, Finding, Period, Question, ScenarioHistory, Search
from pyengine.cli import main
from pyengine.language.messages import language
from pyengine.lookup.editions import find_edition
from pyengine.pages import plays
from pyengine.pages.page import Shown, write_page
from pyengine.render.html.timeline import timeline
from pyengine.scenario.load import parse

EXAMPLES = Path(__file__).parents[2] / "examples"
ANTE = Question("ante", ((), ("ante_stays",)))
SVG = "{http://www.w3.org/2000/svg}"


def words(markup):
    markup = markup.read_text("utf-8") if isinstance(markup, Path) else markup
    return " ".join(html.unescape(re.sub(r"(?s)<style>.*?</style>|<[^>]*>", " ", markup)).split())


def test_an_assumed_answer_is_marked_and_its_gap_is_said(page_of):
    page = page_of("run", "orphan", "--edition", "en-2011")
    assert "Gap: en-2011-09-30 is silent" in words(page)
    assert re.search(r'Hill Giant is exiled\.</span> <span class="rule assumed">', page.read_text("utf-8"))


def test_a_choice_is_told_branch_by_branch_and_both_answers_are_on_the_table(page_of):
    text = words(page_of("run", "choices"))
    assert "If Carlos is named" in text and "If Dana is named" in text and "The guess Carlos or Dana" in text


def test_a_team_wears_its_life_and_a_creature_its_part_in_combat(page_of):
    scenario = {
        "players": ["A", "B", "C", "D"],
        "variant": "two_headed_giant",
        "teams": {"Red": ["A", "B"], "Blue": ["C", "D"]},
        "life": {"Red": 30, "Blue": 9},
        "objects": {
            "Rhino": {"owner": "A", "power": 4, "toughness": 4, "keywords": ["trample"]},
            "Wall": {"owner": "D", "power": 0, "toughness": 3},
        },
        "events": [
            {"attack": {"Rhino": "C"}},
            {"block": {"Wall": "Rhino"}},
            "combat_damage",
            {"add_effect": {"name": "Theft", "control": "Rhino", "to": "C"}},
        ],
    }
    markup = page_of("run", scenario).read_text("utf-8")
    _, _, _, blocked, dealt, stolen = (words(step.partition("</section>")[0]) for step in markup.split('class="felt"'))
    assert "Rhino 4/4, trample attacking C" in blocked and "Team Blue life: 9 C D Wall 0/3 blocking Rhino" in blocked
    assert "Team Blue life: 8" in dealt
    assert "Rhino 4/4" in stolen and "attacking" not in stolen
    assert "could be divided in other ways" in words(markup)


def test_a_seat_shows_who_is_in_its_range(page_of):
    assert "in range: B, E" in words(page_of("run", {"players": list("ABCDE"), "range": 1}))


def test_every_scenario_of_a_file_is_on_the_page(page_of):
    for command in (("run",), ("compare", "fr", "en", "--scenario")):
        assert page_of(*command, "mind-control").read_text("utf-8").count("<article>") == 2


def test_a_scenarios_history_shows_the_wording_before_and_after_the_change():
    scenario, names = pyengine.load(EXAMPLES / "orphan.yaml")[0], ("en-2011-09-30", "en-2012-02-01")
    history = ScenarioHistory(scenario, tuple(Period((name,), pyengine.run(scenario, name)) for name in names))
    editions = re.findall(r'class="edition">([^<]+)', Shown([history])._repr_html_())
    assert editions == [names[0]] * 4 + [*names] * 4  # three steps, and the graph


def test_the_timeline_has_each_letter_and_does_not_pass_an_undecided_revision_as_harmless():
    questions = {"undecided": (ANTE,), "harmless": (ANTE,)}
    comparison = Comparison(("en-2011-09-30", "en-2012-02-01"), pyengine.Scope(), **questions)
    chart = timeline([comparison], language("en"))
    orphan, ante = chart.rows[2][1], dict(chart.rows)["ante"]
    assert {cell.state for cell in orphan if cell.edition < "en-2012"} == {"absent"}
    assert (orphan[-1].letter, ante[-1].letter) == ("c", "n")
    assert [(cell.edition, cell.state) for cell in ante if cell.searched] == [("en-2012-02-01", "undecided")]
    assert 'id="en-2012-02-01"' in Shown([comparison])._repr_html_()


def test_sameness_comes_with_its_scope_and_open_checks_are_not_called_clean():
    scope, names = pyengine.Scope(), ("es-2026", "en-2011-09-30")
    assert "Same within this scope. Scope: Free-for-All, with up to 4 players" in words(
        Comparison(names, scope)._repr_html_()
    )
    assert "Same" not in words(Comparison(names, scope, undecided=(ANTE,))._repr_html_())
    audit = Audit("es-2026", scope, (), undecided=(("broken_invariant", "one_controller"),))
    assert "some checks are undecided" in words(audit._repr_html_())
    assert "holds for scenarios of up to 3 events" in words(
        Search("Q", "es-2026", "none_in_scope", scope, steps=12)._repr_html_()
    )


@pytest.mark.parametrize("code", ["en", "ja"])
def test_names_stay_text_in_every_display(code, odd_names):
    scenario, edition, scope = parse(odd_names), find_edition("current"), pyengine.Scope()
    result, player = pyengine.run(scenario), scenario.players[0]
    finding = Finding("gap", "leaving", ("rest_exiled", player), scenario, result)
    for subject in (
        result,
        pyengine.why(scenario, player, lang=code),
        control_graphs(scenario, edition),
        Audit(edition.name, scope, (finding,), ("one_controller",)),
        Search(player, edition.name, "found", scope, 9, scenario, result, True),
    ):
        markup = Shown(subject, code)._repr_html_()
        assert "<img" not in markup and player in words(markup)


def test_a_batch_shows_what_failed(tmp_path, odd_names):
    (file := tmp_path / "odd.json").write_text(json.dumps({**odd_names, "expect": {"game": {"winner": "C"}}}))
    markup = pyengine.check(file)._repr_html_()
    assert "<img" not in markup and "0 passed, 1 failed" in markup and "expected C, found none" in markup
    assert (
        "1 on which the editions disagree"
        in pyengine.check(EXAMPLES / "bribery.yaml", ["fr", "current"], consistent=True)._repr_html_()
    )


def test_a_diff_marks_the_words_that_changed_and_keeps_them_text(page_of, tmp_path):
    old = EXAMPLES / "texts" / "club-2025.txt"
    (new := tmp_path / "new.txt").write_text(old.read_text("utf-8").replace("is exiled", "is; 1 < 2 buried"), "utf-8")
    markup = page_of("diff", old, new).read_text("utf-8")
    assert "is <del>exiled" in markup and "is; <ins>1 &lt; 2 buried" in markup  # each with its own punctuation
    assert "1 &lt; 2 buried" in pyengine.read(new)._repr_html_()


def test_a_large_play_keeps_every_card_and_says_that_it_has_no_causes(page_of, monkeypatch):
    monkeypatch.setattr(plays, "MOST_EXPLAINED", 20)
    monkeypatch.setattr(plays, "MOST_CARDS", 20)
    objects = {f"Bear {n}": {"owner": "AB"[n % 2]} for n in range(50)}
    text = words(page_of("run", {"players": list("ABC"), "objects": objects, "events": [{"leave": "A"}, "end_turn"]}))
    assert all(f"Bear {n} leaves the game. 800.4a" in text for n in range(0, 50, 2))
    assert "Unchanged: 25" in text and "Not drawn: 10 more" in text and "gives only its rule" in text


def test_a_page_replaces_only_a_page(tmp_path):
    result, notes, page = pyengine.run({"players": ["A", "B"]}), tmp_path / "notes.html", tmp_path / "new" / "a.html"
    notes.write_text("mine")
    with pytest.raises(pyengine.InputError, match="not overwritten"):
        write_page(notes, result)
    assert notes.read_text() == "mine"
    write_page(page, result)
    write_page(page, result, "fr")
    assert '<html lang="fr">' in page.read_text("utf-8")
    with pytest.raises(pyengine.InputError, match="one kind"):
        write_page(page, [result, "text"])


def test_the_svg_is_xml_with_every_name_as_text_and_draws_a_loop(tmp_path, capsys, odd_names):
    bear, aura = odd_names["objects"]
    odd_names["objects"][bear] = {"owner": "C", "attached_to": aura}
    odd_names["effects"]["Back"] = {"control": aura, "source": bear}
    (file := tmp_path / "odd.json").write_text(json.dumps(odd_names))
    assert main(["graph", str(file), "--format", "svg", "--lang", "ja"]) == 0
    printed = capsys.readouterr().out
    edges = [g for g in ElementTree.fromstring(printed).iter(f"{SVG}g") if "static" in g.get("class")]
    assert printed.isascii() and len(edges) == 2
    assert edges[1].find(f"{SVG}title").text == f"{bear} → {aura}: Back"
