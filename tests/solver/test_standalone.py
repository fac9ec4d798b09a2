import subprocess
import sys

from pyengine.cli import main


def test_plain_clingo_solves_what_facts_prints(capsys):
    """Players 3 and 4 are Carlos and Dana, and 8 is the guess that either may be named to make."""
    assert main(["run", "examples/choices.yaml", "--facts"]) == 0
    program = capsys.readouterr().out
    solved = subprocess.run(
        [sys.executable, "-m", "clingo", "-", "0", "-V0"], input=program, capture_output=True, text=True
    )
    *models, verdict = solved.stdout.splitlines()
    assert verdict == "SATISFIABLE"
    guesses = [[atom for atom in model.split() if atom.startswith("outcome(answer(8)")] for model in models]
    assert sorted(guesses) == [["outcome(answer(8),3)"], ["outcome(answer(8),4)"]]
