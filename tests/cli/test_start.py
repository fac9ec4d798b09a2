"""The program restarts itself once for a search, so that the allocator is tuned."""

import os
import sys

import pytest

from pyengine.__main__ import start


class Restart(Exception):
    pass


@pytest.fixture(autouse=True)
def on_linux(monkeypatch):
    def execve(*arguments):
        raise Restart(*arguments)

    monkeypatch.setattr(os, "execve", execve)
    monkeypatch.setattr(os, "environ", {name: value for name, value in os.environ.items() if name.startswith("PYTEST")})
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr("pyengine.__main__.main", lambda: 7)


def started(monkeypatch, *words):
    monkeypatch.setattr(sys, "argv", ["pyengine", *words])
    monkeypatch.setattr(sys, "orig_argv", ["python", "-X", "utf8", "-m", "pyengine", *words])
    return start()


@pytest.mark.parametrize("own", [{}, {"GLIBC_TUNABLES": "mine"}])
def test_a_search_restarts_once_with_the_same_words_and_keeps_the_users_own_tuning(monkeypatch, own):
    os.environ.update(own)
    with pytest.raises(Restart) as restart:
        started(monkeypatch, "history", "--json")
    _, words, environment = restart.value.args
    assert words == [sys.executable, "-X", "utf8", "-m", "pyengine", "history", "--json"]
    assert (environment.pop("GLIBC_TUNABLES") == "mine") is bool(own)
    os.environ.update(environment)
    assert started(monkeypatch, "history", "--json") == 7


@pytest.mark.parametrize("words", [(), ("run", "history")])
def test_nothing_else_restarts(monkeypatch, words):
    assert started(monkeypatch, *words) == 7


def test_a_search_inside_another_program_leaves_that_running(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["pyengine", "history"])
    monkeypatch.setattr(sys, "orig_argv", ["python", "-m", "ipykernel_launcher"])
    assert start() == 7
