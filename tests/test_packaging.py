"""What a new machine needs. `.ci/run` builds and tries the wheel itself."""

import ast
import importlib.util
import re
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
OURS = {"pyengine", "tests", "benchmarks"}


def imported_by(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def plain(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")


@pytest.mark.parametrize(("folders", "for_tests"), [(["pyengine"], False), (["tests", "benchmarks"], True)])
def test_every_imported_library_is_a_declared_dependency(folders, for_tests):
    extras = (listed for extra, listed in PROJECT["optional-dependencies"].items() if (extra == "dev") == for_tests)
    declared = {plain(requirement) for listed in (PROJECT["dependencies"], *extras) for requirement in listed}
    providers = packages_distributions()
    libraries = {name for folder in folders for name in imported_by(folder)} - sys.stdlib_module_names - OURS
    assert libraries
    assert {name for name in libraries if declared.isdisjoint(map(plain, providers.get(name, [name])))} == set()


def test_bundled_example_runs_from_any_folder(tmp_path):
    command = [sys.executable, "-m", "pyengine", "run", "bribery"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "Serra Angel is exiled" in done.stdout


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Runs a copy of start.py, and gives its status and the commands that it would have run."""
    for name in ("start.py", "pyproject.toml"):
        (tmp_path / name).write_bytes((ROOT / name).read_bytes())
    spec = importlib.util.spec_from_file_location("start", tmp_path / "start.py")
    script = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(script)

    def start(*words, failing=None):
        calls = []

        def call(command, **_):
            script.PYTHON.parent.mkdir(parents=True, exist_ok=True)
            script.PYTHON.touch()
            calls.append(command[2:])
            return int(command[2] == failing)

        monkeypatch.setattr(subprocess, "call", call)
        return script.main(list(words)), calls

    return start


def installs(run):
    return [call[-1] for call in run[1] if call[0] == "pip"]


def test_start_installs_only_what_is_not_there_yet(start, tmp_path):
    assert installs(start("run", "bribery")) == ["."]
    assert installs(start("examples")) == []
    assert installs(start("test")) == [".[dev]"]
    assert installs(start("run", "bribery")) == []
    (tmp_path / "pyproject.toml").write_text("")
    assert installs(start("run", "bribery")) == ["."]


def test_start_tries_again_after_a_failed_install(start):
    with pytest.raises(SystemExit, match="setting up failed"):
        start("run", "bribery", failing="pip")
    assert installs(start("run", "bribery")) == ["."]


def test_start_hands_on_the_words_and_the_status(start):
    status, calls = start("why", "orphan", "Hill Giant", failing="pyengine")
    assert (status, calls[-1]) == (1, ["pyengine", "why", "orphan", "Hill Giant"])
    assert start("test", failing="pytest")[0] == 1
