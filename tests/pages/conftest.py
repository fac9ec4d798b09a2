import json

import pytest

from pyengine.cli import main

MARKUP = "<img src=x>&amp;\"'{{7*7}}</svg>]]>"


@pytest.fixture
def page_of(tmp_path, capsys):
    """Run a command with `--html`, and give the page's path. A mapping among its words is a scenario."""

    def call(*words):
        file, page = tmp_path / "scenario.json", tmp_path / "page.html"
        for scenario in (word for word in words if isinstance(word, dict)):
            file.write_text(json.dumps(scenario))
        assert main([*(str(file if isinstance(w, dict) else w) for w in words), "--html", str(page)]) in (0, 1)
        capsys.readouterr()
        return page

    return call


@pytest.fixture
def odd_names():
    """Every name looks like markup, and one is too long for any screen."""
    alex, bianca, bear, aura = (f"{name}{MARKUP}" for name in ("A", "B", "W" * 90, "Aura"))
    return {
        "title": f"</title>{MARKUP}",
        "players": [alex, bianca, "C"],
        "objects": {bear: {"owner": bianca, "under": alex}, aura: {"owner": alex, "attached_to": bear}},
        "effects": {f"E{MARKUP}": {"control": bear, "source": aura}},
        "events": [{"leave": alex}],
    }
