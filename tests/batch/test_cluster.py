import socket
import sys
from pathlib import Path

import pytest

from pyengine.batch import cluster
from pyengine.batch.check import check
from pyengine.batch.run import Workers, run
from pyengine.errors import InputError
from tests.batch.jobs import Obeying

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"


@pytest.fixture(scope="module")
def scheduler():
    distributed = pytest.importorskip("distributed")
    options = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": None, "scheduler_port": 0}
    quiet = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}  # its health page, too, stays on loopback
    with distributed.LocalCluster(n_workers=1, threads_per_worker=2, scheduler_kwargs=quiet, **options) as local:
        yield local.scheduler_address


def test_cluster_gives_the_same_rows_as_local_processes(scheduler):
    paths = [EXAMPLES / "bribery.yaml", EXAMPLES / "missing.yaml"]
    report = check(paths, scheduler=scheduler)
    assert (report.passed, report.errors) == (3, 1)
    assert report == check(paths)


def test_crash_on_a_cluster_loses_one_item_and_the_order_is_kept(scheduler, monkeypatch):
    monkeypatch.setattr(cluster, "_ITEMS_PER_TASK", 2)
    outputs = list(run(Obeying(), ["die", 1, 2, 3], Workers(scheduler=scheduler)))
    assert outputs[0].startswith("die: the engine crashed")
    assert outputs[1:] == [1, 2, 3]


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
