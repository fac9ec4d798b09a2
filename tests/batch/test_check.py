import json
import os
import pty
import signal
import subprocess
import sys
import time
from pathlib import Path
from xml.etree import ElementTree

import psutil
import pytest

from pyengine.batch.check import check, check_each
from pyengine.cli import main
from pyengine.errors import InputError

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
HOSTILE = '<b a="1">&\x1b[31m\uffff]]>'


def bear(title, zone="left_game", types=()):
    """What a player owns leaves the game with them."""
    board = {"title": title, "players": ["Bianca", "Alex", "Carlos"], "events": [{"leave": "Alex"}]}
    board["objects"] = {"Bear": {"owner": "Alex", "types": list(types)}}
    return json.dumps({**board, "expect": {"zone": {"Bear": zone}}} if zone else board)


def lines(path, *scenarios):
    path.parent.mkdir(exist_ok=True)
    path.write_text("\n".join(scenarios) + "\n")
    return str(path)


@pytest.fixture
def tarpit(tmp_path):
    """An edition under which clingo never finishes grounding a board that has a tarpit and three players."""
    seats = [f"P{number}" for number in range(30)]
    join = f"{', '.join(f'player({seat})' for seat in seats)}, {' + '.join(seats)} < 0"
    (tmp_path / "tarpit.lp").write_text(f"caution(stuck, Pit) :- provision(stuck), type(Pit, tarpit), {join}.\n")
    provisions = "provisions: {stuck: {clause: leaving, says: It never ends.}}"
    return lines(tmp_path / "tarpit.yaml", "parent: current", "files: [tarpit.lp]", provisions)


def test_folder_gives_one_row_for_each_scenario_in_order_whatever_is_wrong_with_them(tmp_path):
    endless = {"players": ["Alex", "Bianca"], "objects": {"Bell": {"owner": "Alex"}}, "expect": {"gaps": ["orphan"]}}
    loop = {"source": "Bell", "when": {"happens": "ring"}, "then": [{"happen": "ring"}]}
    endless |= {"title": "loop", "triggers": {"Echo": loop}, "events": [{"happen": "ring"}, {"resolve": "all"}]}
    rows = bear("right"), "{broken", bear("wrong", "exile"), json.dumps(endless), bear("silent", None), bear("last")
    lines(tmp_path / "a.jsonl", *rows)
    lines(tmp_path / "b" / "draft.yaml", "parent: current")
    lines(tmp_path / "b" / "slip.yaml", "playres: [Alex, Bianca]")
    lines(tmp_path / "c.yaml", "title: empty", "players: [Alex, Bianca]", "expect: {}")
    lines(tmp_path / ".hidden.yaml", "}")
    lines(tmp_path / "notes.txt", "}")
    report = check([tmp_path, tmp_path / "missing.yaml", tmp_path / "b" / "draft.yaml"])
    assert [(Path(row.file).name, row.status) for row in report.results] == [
        *(("a.jsonl", status) for status in ("passed", "error", "failed", "error", "error", "passed")),
        *((name, "error") for name in ("slip.yaml", "c.yaml", "missing.yaml", "draft.yaml")),
    ]
    assert (report.passed, report.failed, report.errors, report.ok) == (2, 1, 7, False)
    assert report.skipped == (str(tmp_path / "b" / "draft.yaml"),)
    assert [row.line for row in report.results[:6]] == [1, 2, 3, 4, 5, 6]
    assert str(report.results[2].mismatches[0]) == "zone of Bear: expected exile, found left_game"
    assert "loop" in report.results[3].faults[0].message
    assert all("expects nothing" in report.results[place].faults[0].message for place in (4, 7))


@pytest.mark.parametrize("content", [None, "parent: current"])
def test_folder_without_scenarios_does_not_pass(tmp_path, content):
    if content:
        lines(tmp_path / "draft.yaml", content)
    assert check(tmp_path).errors == 1


def test_pipe_or_broken_link_in_a_folder_is_one_error(tmp_path):
    os.mkfifo(tmp_path / "a.yaml")
    (tmp_path / "b.yaml").symlink_to("nowhere")
    lines(tmp_path / "c.json", bear("right"))
    pipe, link, right = check(tmp_path).results
    assert "not an ordinary file" in pipe.faults[0].message
    assert "a link to 'nowhere'" in link.faults[0].message
    assert right.status == "passed"


def test_each_edition_is_held_to_its_own_block():
    named = check(EXAMPLES / "bribery.yaml")
    assert [(row.edition, row.status) for row in named.results] == [
        (edition, "passed") for edition in ("en-2026-06-19", "fr-2008", "ja-2009")
    ]
    everywhere = check(EXAMPLES / "bribery.yaml", "all")
    assert len(everywhere.results) == 34
    assert [row.edition for row in everywhere.results if row.status == "failed"] == ["en-2005-08-01"]


def test_consistency_needs_no_expectation_and_tells_a_difference_from_a_silence(tmp_path):
    paths = [lines(tmp_path / "a.json", bear("same", None)), EXAMPLES / "bribery.yaml", EXAMPLES / "orphan.yaml"]
    same, bribery, orphan = check(paths, ["fr", "current"], consistent=True).results
    assert (same.status, bribery.status, orphan.status) == ("passed", "failed", "failed")
    said = [
        (d.table, [(s.value, *s.editions) for s in d.stances]) for d in bribery.disagreements + orphan.disagreements
    ]
    assert said == [
        ("zone", [("left_game", "fr-2008"), ("exile", "en-2026-06-19")]),
        ("gaps", [(["orphan"], "fr-2008"), ([], "en-2026-06-19")]),
    ]


@pytest.mark.parametrize(
    "wrong",
    [{"editions": ["nonesuch"]}, {"readings": ["nonesuch"]}, {"editions": ["en", "current"], "consistent": True}],
)
def test_bad_arguments_are_refused_before_any_scenario_is_played(wrong):
    with pytest.raises(InputError):
        check(EXAMPLES, **wrong)


def test_grounding_that_never_ends_is_one_error(tmp_path, tarpit):
    """That the other scenarios of its share are spared is shown in test_run.py, where waiting costs less."""
    assert check(lines(tmp_path / "a.json", bear("first")), tarpit).ok
    (row,) = check(lines(tmp_path / "b.json", bear("pit", types=["tarpit"])), tarpit, timeout=2).results
    assert row.status == "error"
    assert "time limit" in row.faults[0].message


def test_names_stay_text_in_the_table_and_in_xml(tmp_path, capsys):
    path, out = lines(tmp_path / "a.jsonl", bear(HOSTILE, "exile"), bear("right")), tmp_path / "new" / "report.xml"
    assert main(["check", path, "--junit", str(out), "--lang", "es"]) == 1
    table, progress = capsys.readouterr()
    assert "\x1b" not in table
    assert table.splitlines()[1:] == [
        "    zone de Bear: se esperaba exile, se obtuvo left_game",
        "1 correcto, 1 fallo, 0 errores",
    ]
    assert progress == ""
    (suite,) = ElementTree.parse(out).getroot()
    assert [suite.get(key) for key in ("tests", "failures", "errors")] == ["2", "1", "0"]
    assert suite[0].get("name").startswith('<b a="1">&\\x1b[31m\\uffff]]>')
    assert [[child.tag for child in case] for case in suite] == [["failure"], []]


def test_errors_outrank_failures_in_the_exit_status_and_json_is_one_object(tmp_path, capsys):
    assert main(["check", lines(tmp_path / "a.jsonl", bear("wrong", "exile"), "{"), "--json"]) == 2
    report = json.loads(capsys.readouterr().out)
    assert (report["passed"], report["failed"], report["errors"]) == (0, 1, 1)
    assert report["results"][0]["mismatches"][0]["found"] == "left_game"


@pytest.mark.parametrize("consistent", [False, True])
def test_report_is_the_commands_json_and_says_what_was_checked(capsys, consistent):
    path = str(EXAMPLES / "bribery.yaml")
    main(["check", path, "--edition", "fr", "--edition", "en", "--json", *["--consistent"] * consistent])
    report = check(path, ["fr", "en"], consistent=consistent)
    assert report.to_json() == json.loads(capsys.readouterr().out)
    assert report.consistent is report.to_json()["consistent"] is consistent


def test_junit_names_never_repeat_and_a_run_that_cannot_start_leaves_no_stale_report(tmp_path):
    path, out = lines(tmp_path / "a.json", f"[{bear('same')}, {bear('same')}]"), str(tmp_path / "report.xml")
    assert main(["check", path, path, "--junit", out]) == 0
    assert len({case.get("name") for case in ElementTree.parse(out).iter("testcase")}) == 4
    assert main(["check", path, "--junit", out, "--edition", "no-such"]) == 2
    assert [ElementTree.parse(out).getroot().get(key) for key in ("tests", "errors")] == ["1", "1"]


def test_report_never_overwrites_another_kind_of_file(tmp_path):
    path = lines(tmp_path / "a.json", bear("mine"))
    assert main(["check", path, "--junit", path]) == 2
    assert Path(path).read_text() == bear("mine") + "\n"


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_stopped_run_leaves_what_was_done_and_no_process(tmp_path, tarpit, ending):
    """Enough bad lines come first for some to be reported before the tarpit is read."""
    path = lines(tmp_path / "a.jsonl", *["{"] * 510, bear("pit", types=["tarpit"]))
    terminal, stderr = pty.openpty()
    command = [sys.executable, "-m", "pyengine", "check", path, "--edition", tarpit, "--json", "--junit", path + ".xml"]
    with open(tmp_path / "out", "w") as out, subprocess.Popen(command, stdout=out, stderr=stderr) as process:
        os.close(stderr)
        shown = os.read(terminal, 1000)
        while not (tmp_path / "out").stat().st_size and process.poll() is None:
            time.sleep(0.05)
        workers = psutil.Process(process.pid).children()
        process.send_signal(ending)
    os.close(terminal)
    assert b"Checked: 0" in shown
    assert len(workers) == 1
    assert all(worker.status() == psutil.STATUS_ZOMBIE for worker in psutil.wait_procs(workers, timeout=5)[1])
    if ending == signal.SIGINT:
        report = json.loads((tmp_path / "out").read_text())
        assert (process.returncode, report["interrupted"]) == (130, True)
        assert 0 < report["errors"] == len(report["results"])
    errors = [error.get("message") for error in ElementTree.parse(path + ".xml").findall(".//error")]
    assert (len(errors), errors[-1]) == (report["errors"] + 1 if ending == signal.SIGINT else 1, "not finished")


def test_progress_counts_what_is_finished_while_a_long_game_holds_the_rows_back(tmp_path):
    long = json.dumps({**json.loads(bear("long")), "events": [{"leave": "Alex"}, {"end_turn": 3}]})
    heard = []
    rows = check_each(lines(tmp_path / "three.jsonl", long, bear("short"), bear("brief")), progress=heard.append)
    assert (next(rows).title, heard) == ("long", [1, 2, 3])
    rows.close()
