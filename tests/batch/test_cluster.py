import shutil
import socket
import sys
import threading
from pathlib import Path
from xml.etree import ElementTree

import pytest

from pyengine.batch import cluster, guard
from pyengine.batch.check import check
from pyengine.batch.run import Workers, run
from pyengine.cli import main
from pyengine.errors import EngineError, InputError
from tests.batch.jobs import Obeying

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"


def local_cluster(workers):
    distributed = pytest.importorskip("distributed")
    options = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": None, "scheduler_port": 0}
    quiet = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}  # its health page, too, stays on loopback
    return distributed.LocalCluster(n_workers=workers, threads_per_worker=2, scheduler_kwargs=quiet, **options)


@pytest.fixture(scope="module")
def scheduler():
    with local_cluster(1) as local:
        yield local.scheduler_address


def test_cluster_gives_the_same_rows_as_local_processes(scheduler):
    paths = [EXAMPLES / "bribery.yaml", EXAMPLES / "missing.yaml"]
    report = check(paths, scheduler=scheduler)
    assert (report.passed, report.errors) == (3, 1)
    assert report == check(paths)


def test_crash_on_a_cluster_loses_one_item_and_the_order_is_kept(scheduler, monkeypatch):
    monkeypatch.setattr(guard, "SHARE", 2)
    outputs = list(run(Obeying(), ["die", 1, 2, 3], Workers(scheduler=scheduler)))
    assert outputs[0].startswith("die: the engine crashed")
    assert outputs[1:] == [1, 2, 3]


def test_a_relative_path_starts_from_the_users_folder_and_not_the_workers(scheduler, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("draft.yaml").write_text("parent: current\nname: mine")
    board = "players: [A, B, C]\nevents: [{leave: A}]\nexpect: {player: {A: left_game}}"
    Path("case.yaml").write_text(f"edition: draft.yaml\n{board}")
    assert [(row.status, row.edition) for row in check("case.yaml", scheduler=scheduler).results] == [
        ("passed", "mine")
    ]


def test_a_worker_with_other_rules_is_refused(scheduler, tmp_path, monkeypatch):
    rules = shutil.copytree(cluster.RULES, tmp_path / "rules")
    next(rules.rglob("*.lp")).write_text("changed.")
    monkeypatch.setattr(cluster, "RULES", rules)
    with pytest.raises(EngineError, match="has other rules"):
        check(EXAMPLES / "orphan.yaml", scheduler=scheduler)


def test_a_cluster_without_workers_or_whose_scheduler_dies_ends_the_run_with_an_error(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 2)
    out = tmp_path / "report.xml"
    with local_cluster(0) as local:
        command = ["check", "orphan", "--scheduler", local.scheduler_address, "--junit", str(out)]
        assert main([*command, "--timeout", "0.3"]) == 2
        assert "no worker for 0.3 seconds" in capsys.readouterr().err
        threading.Timer(1, local.close).start()
        assert main(command) == 2
    assert "no worker" not in capsys.readouterr().err
    assert ElementTree.parse(out).getroot().get("errors") == "1"


def test_scheduler_that_does_not_answer_is_bad_input(monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.3)
    with socket.socket() as deaf, pytest.raises(InputError, match="no Dask scheduler answers"):
        deaf.bind(("127.0.0.1", 0))
        check(EXAMPLES / "orphan.yaml", scheduler=f"tcp://127.0.0.1:{deaf.getsockname()[1]}")


def test_missing_dask_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(InputError, match=r"mtg-pyengine\[dask\]"):
        check(EXAMPLES / "orphan.yaml", scheduler="unused")
