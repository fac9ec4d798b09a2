import itertools

import psutil
import pytest

from pyengine.batch import guard
from pyengine.batch.run import Workers, run
from pyengine.errors import InputError
from tests.batch.jobs import Obeying


def test_outputs_keep_the_order_of_the_items_across_workers():
    assert list(run(Obeying(), range(3000), Workers(jobs=2))) == list(range(3000))


@pytest.mark.parametrize(
    ("order", "reason"),
    [("die", "Killed"), ("raise", "ZeroDivisionError: on request"), ("hang", "time limit of 0.5 seconds")],
)
def test_item_that_ruins_its_worker_is_the_only_one_lost(order, reason):
    outputs = list(run(Obeying(), [1, 2, order, 3], Workers(timeout=0.5)))
    assert reason in outputs.pop(2)
    assert outputs == [1, 2, 3]


def test_endless_input_is_read_only_so_far_ahead_and_closing_leaves_no_process():
    before, items = set(psutil.Process().children()), itertools.count()
    outputs = run(Obeying(), items, Workers())
    assert next(outputs) == 0
    started = set(psutil.Process().children()) - before
    outputs.close()
    assert next(items) <= 3000
    assert not psutil.wait_procs(started | set(psutil.Process().children()) - before, timeout=5)[1]


def test_a_few_items_are_dealt_to_every_worker():
    assert len(set(run(Obeying(), ["pid"] * 4, Workers(jobs=2)))) == 2


def test_large_items_make_smaller_shares():
    assert [len(share) for share in guard.shares([bytes(2**22)] * 5, 1)] == [2, 2, 1]


def test_worker_is_replaced_before_its_memory_can_grow(monkeypatch):
    monkeypatch.setattr(guard, "SHARE", 3)
    pids = list(run(Obeying(), ["pid"] * 5, Workers()))
    assert [len(list(same)) for _, same in itertools.groupby(pids)] == [3, 2]


@pytest.mark.parametrize(
    "wrong", [{"jobs": 0}, {"jobs": 10**6}, {"timeout": 0}, {"timeout": float("nan")}, {"jobs": 2, "scheduler": "x"}]
)
def test_impossible_workers_are_refused(wrong):
    with pytest.raises(InputError):
        Workers(**wrong)
