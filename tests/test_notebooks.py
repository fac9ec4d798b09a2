import os
import sys
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

FOLDER = Path(__file__).parent.parent / "notebooks"
CLAIMS = {  # what each notebook's prose says that its outputs show
    "1-consequences": ("{'Hill Giant': 'exile'}", "The text is silent", "Yes, it can happen."),
    "2-editions": (
        "Angel once Alex has left: left_game",
        "says differently",
        'lang="fr"',
        "absent / 800.4n (ante): the outcome differs",
    ),
    "3-batch": ("the editions disagree", "es-2026: left_game", "absent / 800.4n (ante): the outcome differs"),
    "4-draft": ("expected exile, found left_game", "the outcome differs", "contradicts the rule"),
}


def test_every_notebook_is_run_and_holds_no_outputs():
    paths = sorted(FOLDER.glob("*.ipynb"))
    assert [path.stem for path in paths] == list(CLAIMS)
    assert not any(cell.get("outputs") for path in paths for cell in nbformat.read(path, 4).cells)


SEARCHES_LONG = pytest.mark.skipif(os.environ.get("PYENGINE_SLOW") != "1", reason="it audits; set PYENGINE_SLOW=1")


@pytest.mark.parametrize("name", [pytest.param(n, marks=[SEARCHES_LONG] * (n == "4-draft")) for n in CLAIMS])
def test_a_notebook_runs_and_shows_what_its_prose_says(name, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    notebook = nbformat.read(FOLDER / f"{name}.ipynb", 4)
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": FOLDER}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    assert [output for output in outputs if output.output_type == "error"] == []  # a display that failed
    shown = "".join(out.get("text") or out.data.get("text/html") or out.data["text/plain"] for out in outputs)
    assert [claim for claim in CLAIMS[name] if claim not in shown] == []
