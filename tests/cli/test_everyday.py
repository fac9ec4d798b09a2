"""run, what-if, graph, editions, clause and examples, as a user calls them."""

import io
import json
import re
import sys
from dataclasses import replace
from importlib import metadata

import pytest

import pyengine
from pyengine.cli import main
from pyengine.language.messages import CODES, language
from pyengine.lookup.editions import find_edition
from pyengine.lookup.examples import PLAYABLE, examples
from pyengine.paths import EXAMPLES
from pyengine.render.play import run_lines
from pyengine.solver.play import play_many


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def call(capsys):
    def called(*words, status=0):
        assert main([str(word) for word in words]) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return called


@pytest.fixture
def data(call):
    return lambda *words: [json.loads(line) for line in call(*words, "--json").splitlines()]


def written(path, text):
    path.write_text(text, "utf-8")
    return path


def test_run_tells_each_consequence_with_its_rule_and_then_what_changed(call):
    story, _, table = call("run", "orphan").partition("What the events changed")
    assert "Hill Giant: battlefield, owned by Carlos, entered under Bianca, controlled by Dana." in story
    assert story.index("Act of Treason ends.  [514.2]") < story.index("Hill Giant is exiled.  [800.4c]")
    assert re.search(r"Hill Giant +zone +battlefield +exile", table)


def test_run_says_what_is_assumed(call):
    text = call("run", "orphan", "--edition", "en-2011")
    assert "Hill Giant is exiled.  [assumed: 800.4c of en-2012-02-01]" in text
    assert "Gap: en-2011-09-30 is silent" in text


def test_the_flag_that_run_offers_gives_the_other_reading(call, data):
    flag = re.search(r"\((--reading \w+)\)", call("run", "c16"))[1].split()
    assert data("run", "c16")[0]["outcome"]["zone"]["Avacyn"] == "battlefield"
    assert data("run", "c16", *flag)[0]["outcome"]["zone"]["Avacyn"] == "exile"


def test_run_warns_of_a_rule_younger_than_the_edition(call, data):
    (warning,) = data("run", "c66", "--edition", "en-2011")[0]["warnings"]
    assert "725.4" in warning and warning in call("run", "c66", "--edition", "en-2011")


def test_run_json_has_the_interfaces_keys_and_translates_only_the_sentences(data):
    (english,), (japanese,) = data("run", "orphan"), data("run", "orphan", "--lang", "ja")
    assert english.keys() >= {"title", "edition", "outcome", "gaps", "readings", "changes", "warnings"}
    exiled = {"event": 2, "subject": "Hill Giant", "rule": "800.4c", "assumed": False, "provision": "orphan_by_default"}
    exiled |= {"table": "zone", "value": "exile", "branch": []}
    assert exiled | {"text": "Hill Giant is exiled."} in english["changes"]
    assert exiled | {"text": "Hill Giantは追放される。"} in japanese["changes"]
    assert english["outcome"] == japanese["outcome"]


def test_run_does_not_fail_on_an_expectation(call, tmp_path):
    wrong = written(tmp_path / "wrong.yaml", "players: [A, B]\nexpect: {player: {A: left_game}}")
    assert "There are no events" in call("run", wrong)


def test_every_example_is_told_in_every_language_without_internal_names():
    scenarios = [pyengine.load(example.path)[0] for example in examples(PLAYABLE)]
    edition = find_edition("current")
    for scenario, result in zip(scenarios, play_many(scenarios, edition), strict=True):
        result = replace(result, timeline=(result.outcome,))  # a batch keeps no timeline
        for code in CODES:
            text = re.sub(r"--reading \w+", "", "\n".join(run_lines(scenario, edition, result, language(code))))
            assert not re.search(r"[a-z]_[a-z]|[{}]|None|True|False", text), (scenario.title, code)


def test_a_rule_text_is_quoted_only_where_it_has_the_sentence(call, monkeypatch):
    monkeypatch.setattr("pyengine.text.quotes.quotes", lambda path: {"orphan_by_default": f"Words of {path}."})
    for text in (call("run", "orphan", "--text", "mine.txt"), call("clause", "orphan", "--text", "mine.txt")):
        assert '"Words of mine.txt."' in text and "(paraphrase)" in text


@pytest.mark.parametrize("command", ["run", "what-if", "graph"])
def test_names_stay_text_in_the_terminal(command, call, tmp_path):
    name = "[red]\x1b[2J{x}\n\u202e"
    board = {"title": name, "players": ["A", "B", "C"], "objects": {name: {"owner": "A"}}, "events": [{"leave": "A"}]}
    text = call(command, written(tmp_path / "odd.json", json.dumps(board)))
    assert r"[red]\x1b[2J{x}\n\u202e" in text and "\x1b" not in text and "\u202e" not in text


@pytest.mark.parametrize(("is_console", "written_as"), [(True, "cp1252"), (False, "utf-8")])
def test_a_legacy_console_gets_escapes_and_redirected_output_is_utf8(is_console, written_as, monkeypatch):
    stream = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    stream.isatty = lambda: is_console
    monkeypatch.setattr(sys, "stdout", stream)
    assert main(["run", "orphan", "--lang", "ja"]) == 0
    assert "追放".encode(written_as, "backslashreplace") in stream.buffer.getvalue()


def test_a_large_board_prints_a_short_report(call, tmp_path):
    board = {"players": ["A", "B", "C"], "objects": {f"O{n}": {"owner": "B"} for n in range(100)}}
    path = written(tmp_path / "large.json", json.dumps(board | {"events": [{"leave": "B"}]}))
    assert all(len(call(command, path).splitlines()) < 60 for command in ("run", "what-if", "graph"))
    assert call("run", path, "--all").count("O99") == 3


def test_a_users_file_comes_before_an_example_of_its_name(data, tmp_path):
    written(tmp_path / "orphan", "title: Mine\nplayers: [A, B]")
    assert data("run", "orphan")[0]["title"] == "Mine"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("run", "orphen"), "did you mean 'orphan'?"),
        (("run", "orphan.yaml"), "orphan.yaml"),
        (("run", "orphan", "--lang", "de"), "en, es, fr or ja"),
        (("run", "orphan", "--facts", "--html", "a.html"), "one of the two"),
        (("graph", "orphan", "--after", "3"), "from 0 to 2"),
        (("what-if", "orphan", "--after", "-1"), "from 0 to 2"),
        (("clause", "800.4z"), "it has 800.4a, 800.4b"),
        (("clause", "600.4a"), "--edition en-2009-05-01"),
        (("clause", "orphen"), "did you mean 'orphan'?"),
        (("examples", "bribary"), "did you mean 'bribery'?"),
        (("examples", "--copy", "here"), "name the example"),
    ],
)
def test_bad_usage_is_refused_with_a_way_out(words, message, call):
    assert message in call(*words, status=2)


def test_a_page_never_overwrites_the_scenario(call, tmp_path):
    path = written(tmp_path / "mine.yaml", "players: [A, B]")
    assert "overwrite" in call("run", path, "--html", "mine.yaml", status=2)
    assert path.read_text() == "players: [A, B]"


def test_what_if_starts_just_before_the_files_first_departure(data, tmp_path):
    path = written(
        tmp_path / "bribery.yaml",
        "players: [A, B, C]\nobjects: {Angel: {owner: B, zone: library}}\n"
        "events: [move: {object: Angel, to: battlefield, under: A}, leave: C]",
    )

    def fates(*flags):
        return {answer["player"]: answer["outcome"]["zone"]["Angel"] for answer in data("what-if", path, *flags)}

    assert fates() == {"A": "exile", "B": "left_game", "C": "battlefield"}
    assert fates("--start") == {"A": "library", "B": "left_game", "C": "library"}
    assert list(fates("--end")) == ["A", "B"]
    assert {change["event"] for answer in data("what-if", path) for change in answer["changes"]} == {2}


def test_nobody_can_leave_a_finished_game(call, tmp_path):
    path = written(tmp_path / "over.yaml", "players: [A, B]\nevents: [leave: B]")
    assert "The game is over" in call("what-if", path, "--end")


def test_what_if_leaves_no_trace_of_the_events_that_it_cut(data, tmp_path):
    path = written(tmp_path / "cut.yaml", "players: [A, B, C]\nevents: [create: {name: Myr, under: A}]")
    outcome = data("what-if", path, "--start")[0]["outcome"]
    assert (outcome["trigger"], outcome["zone"]) == ({}, {"Myr": "not_created"})


def test_graph_json_has_nodes_edges_and_loops(data):
    graph = data("graph", "mind-control")[0]
    assert {"name": "Assault Griffin", "kind": "object", "controller": "Alex", "departed": False} in graph["nodes"]
    assert ("Mind Control", "Assault Griffin") in {(edge["source"], edge["target"]) for edge in graph["edges"]}
    assert graph["loops"] == []


@pytest.mark.parametrize(("form", "opening"), [("dot", "digraph"), ("mermaid", "flowchart")])
def test_several_scenarios_export_as_one_drawing(form, opening, call):
    text = call("graph", "mind-control", "--format", form)
    assert text.startswith(opening) and text.count(opening) == 1 and text.count("subgraph") == 2


def test_editions_lists_each_with_its_own_labels(call, data):
    listed = {edition["name"]: edition for edition in data("editions")[0]["editions"]}
    assert len(listed) >= 29 and all(name in call("editions", "--lang", "ja") for name in ("es-2026", "current"))
    assert listed["fr-2008"]["clauses"] == {"leaving": "600.4a", "no_creation": "600.4c"}
    assert listed["ja-2009"]["language"] == "ja"


def test_editions_lists_each_reading_by_the_name_that_takes_it(call):
    assert re.search(r"\(default\) +Steps joined.*order written.\n +steps_at_once ", call("editions", "--readings"))


@pytest.mark.parametrize(("edition", "clause"), [("current", "orphan"), ("en-2011", "no_creation")])
@pytest.mark.parametrize("label", ["800.4c", "c", "Rule 800.4C."])
def test_a_label_means_the_clause_that_has_it_in_that_edition(label, edition, clause, data):
    assert data("clause", label, "--edition", edition)[0]["clause"] == clause


def test_clause_gives_history_and_encoding(call, data):
    assert [step["edition"] for step in data("clause", "orphan")[0]["history"]] == ["en-2012-02-01", "en-2019-08-23"]
    assert "provision(orphan_by_default)" in call("clause", "orphan", "--lang", "fr")


def test_a_clause_that_an_edition_lacks_is_a_gap_unless_it_is_an_exception(call):
    orphan, ante = call("clause", "orphan", "--edition", "en-2011"), call("clause", "ante", "--edition", "es")
    assert "has no such clause" in orphan and "answers are assumed" in orphan
    assert "has no such clause" in ante and "answers are assumed" not in ante


def test_every_example_is_listed_with_a_title_and_a_name_of_its_own(data):
    listed = data("examples")[0]["examples"]
    assert len({example["name"] for example in listed}) == len(list(EXAMPLES.rglob("*.yaml")))
    assert all(example["title"] for example in listed)


def test_a_copy_never_overwrites(call, tmp_path):
    call("examples", "orphan", "--copy", "new/folder")
    copy = tmp_path / "new" / "folder" / "orphan.yaml"
    assert copy.read_bytes() == (EXAMPLES / "orphan.yaml").read_bytes()
    written(copy, "mine")
    assert "nothing was copied" in call("examples", "orphan", "--copy", "new/folder", status=2)
    assert "not a folder" in call("examples", "orphan", "--copy", copy, status=2)
    assert copy.read_text() == "mine"


def test_a_copied_draft_brings_the_files_that_it_needs(call, tmp_path):
    for draft in examples(("draft",)):
        call("examples", draft.name, "--copy", draft.name)
        assert find_edition(tmp_path / draft.name / draft.path.name).provisions == find_edition(draft.path).provisions


def test_read_and_diff_speak_the_language_asked_for(call, data, capsys):
    old, new = (str(EXAMPLES / "texts" / name) for name in ("club-2024.txt", "club-2025.txt"))
    (english,), (french,) = data("read", new), data("read", new, "--lang", "fr")
    assert english["warning_details"] == french["warning_details"]
    assert french["warnings"] and set(english["warnings"]).isdisjoint(french["warnings"])
    assert f"avertissement : {french['warnings'][0]}" in call("read", new, "--lang", "fr")
    assert main(["diff", old, new, "--lang", "ja"]) == 1
    assert "文字コード" in capsys.readouterr().out


def test_version_is_the_distributions(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"pyengine {metadata.version('mtg-pyengine')}\n"
