import re
from pathlib import Path

from pyengine.cli import main


def test_the_examples_of_how_a_scenario_is_played_hold(tmp_path, capsys):
    page = (Path(__file__).parents[2] / "docs/play.md").read_text("utf-8")
    (tmp_path / "play.yaml").write_text("---\n".join(re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)), "utf-8")
    assert main(["check", str(tmp_path / "play.yaml")]) == 0
    assert f"{page.count('expect:')} passed" in capsys.readouterr().out
