"""What users of a release can rely on, as plain data.

Run as a script, with a checkout of the release first on PYTHONPATH, this freezes that release into this folder.
"""

import argparse
import contextlib
import dataclasses
import inspect
import io
import json
import os
import shlex
import shutil
import tempfile
import zipfile
from pathlib import Path
from pkgutil import resolve_name

import yaml

import pyengine
from pyengine import cli

HERE = Path(__file__).resolve().parent
TINY = "--players 3 --objects 1 --effects 0 --triggers 0 --events 1"
RECORD = "record examples/texts/club-2025.txt --accept --store"
COMMANDS = [
    "run examples/choices.yaml",
    "run examples/bribery.yaml --facts",
    "check examples/bribery.yaml examples/missing.yaml --edition fr --edition current",
    "check examples/bribery.yaml --edition fr --edition current --consistent",
    "why examples/bribery.yaml 'Serra Angel' --not left_game",
    "what-if examples/bribery.yaml",
    "graph examples/mind-control.yaml",
    "examples",
    "examples bribery",
    "editions",
    "clause orphan",
    "compare fr current --scenario examples/bribery.yaml",
    f"compare en-2011 current {TINY} --time-limit 0",
    "history examples/bribery.yaml",
    f"find examples/queries/lose-a-card-to-exile.yaml {TINY}",
    f"audit fr {TINY} --time-limit 0",
    "read examples/texts/club-2025.txt",
    "diff examples/texts/club-2024.txt examples/texts/club-2025.txt",
    f"{RECORD} again",
    "generate --count 1 --players 3 --objects 1 --events 1 --out suite.jsonl",
    "schema",
]
IMPORTS = [
    *("batch.check:check", "batch.check:check_each", "batch.run:Workers", "batch.suite:suite"),
    *("explain.why:reasons", "explain.why:why", "report.html:Shown", "report.html:write_page"),
]
_DATA = {"scenario", "result", "outcome"}  # beneath these, keys vary with what was found


def printed(command):
    with contextlib.redirect_stdout(io.StringIO()) as out:
        cli.main([*shlex.split(command), "--json"])
    if command == "schema":  # its keys are those of a scenario; how JSON Schema says so is free to change
        return [dict.fromkeys(json.loads(out.getvalue())["properties"])]
    return [json.loads(line) for line in out.getvalue().splitlines()]


def key_paths(data, path=""):
    if isinstance(data, list):
        return {found for item in data for found in key_paths(item, path)}
    if not isinstance(data, dict) or path.rpartition(".")[2] in _DATA:
        return set()
    return {found for key, item in data.items() for found in (f"{path}.{key}", *key_paths(item, f"{path}.{key}"))}


def arguments_of(command):
    """Each flag, and each positional argument by its place, with how many values it takes and which."""
    (commands,) = (a for a in cli._parser([command])._actions if isinstance(a, argparse._SubParsersAction))
    actions = commands.choices[command]._actions
    places = [action for action in actions if not action.option_strings]
    return {
        " ".join(map(str, (name, action.nargs, type(action).__name__, choice)))
        for action in actions
        for name in action.option_strings or [places.index(action)]
        for choice in action.choices or ["any"]
    }


def signature_of(name):
    """A function's parameters, each by its place if it has one; for a class, its fields and methods too."""
    thing = resolve_name(name)
    found = {f".{member}" for member in dir(thing) if member == "_repr_html_" or not member.startswith("_")}
    found -= {f".{member}" for member in dir(Exception)}
    if dataclasses.is_dataclass(thing):
        found |= {f".{field.name}" for field in dataclasses.fields(thing)}
    if inspect.isfunction(thing) or thing.__name__ in ("Scope", "Shown", "Workers"):  # what users call
        for place, one in enumerate(inspect.signature(thing).parameters.values()):
            found |= {one.name} if one.kind is one.KEYWORD_ONLY else {one.name, f"{one.name}@{place}"}
            found |= set() if one.default is one.empty else {f"{one.name}="}
    return found


def endings(draft):
    """Where each object ends, on a board with leftovers that are creatures and that are not."""
    thing = {"owner": "B", "under": "A"}
    objects = {"Elk": {**thing, "types": ["creature"]}, "Idol": {**thing, "types": ["artifact"]}, "Own": {"owner": "A"}}
    return pyengine.run({"players": ["A", "B", "C"], "objects": objects, "events": [{"leave": "A"}]}, draft).outcome[
        "zone"
    ]


def freeze():
    examples = Path(pyengine.__file__).parents[1] / "examples"
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        os.environ["PYENGINE_WORDINGS"] = "none"
        shutil.copytree(examples, "examples")
        printed(f"{RECORD} wordings")
        with zipfile.ZipFile(HERE / "stored.zip", "w", zipfile.ZIP_DEFLATED) as stored:
            for path in sorted(Path().rglob("*.*")):
                stored.write(path)
        names = [*(f"pyengine:{name}" for name in pyengine.__all__), *(f"pyengine.{name}" for name in IMPORTS)]
        surface = {
            "arguments": {command: sorted(arguments_of(command)) for command in cli.COMMANDS},
            "keys": {command: sorted(key_paths(printed(command))) for command in COMMANDS},
            "signatures": {name: sorted(signature_of(name)) for name in names},
            "drafts": {path.as_posix(): endings(path) for path in sorted(Path().glob("examples/drafts/*.yaml"))},
        }
    (HERE / "surface.yaml").write_text(yaml.safe_dump(surface, default_flow_style=None, width=240), "utf-8")


if __name__ == "__main__":
    freeze()
