"""Sets pyengine up in .venv beside this file, if that is not done yet, and runs it. Needs only Python and pip.

python3 start.py COMMAND ...   any pyengine command, such as: serve
python3 start.py test ...      the tests; further words go to pytest
python3 start.py setup         only installs, with the tools for development
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "pyengine-installed"


def prepare(*words: object) -> None:
    """Standard output is kept for the command that was asked for."""
    command = [str(word) for word in words]
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        sys.exit(f"error: setting up failed at: {' '.join(command)}")


def install(target: str) -> None:
    """Installs again only when the dependencies have changed, the folder has moved, or more is needed."""
    state = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if PYTHON.exists() and STAMP.exists() and STAMP.read_text() in (f"{state} {target}", f"{state} .[dev]"):
        return
    print(f"Installing into {VENV}; later runs skip this.", file=sys.stderr, flush=True)
    prepare(sys.executable, "-m", "venv", VENV)
    prepare(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", target)
    STAMP.write_text(f"{state} {target}")


def main(words: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file runs before pip can refuse an older Python)
        sys.exit(f"error: pyengine needs Python 3.11 or newer, and this is {sys.version.split()[0]}")
    if not words:
        print(__doc__, file=sys.stderr)
        return 2
    install(".[dev]" if words[0] in ("test", "setup") else ".")
    if words[0] == "setup":
        return 0
    if words[0] == "test":
        return subprocess.call(
            [str(PYTHON), "-m", "pytest", "-n", "auto", "--dist", "loadfile", "--no-loadscope-reorder", *words[1:]],
            cwd=ROOT,
        )
    return subprocess.call([str(PYTHON), "-m", "pyengine", *words])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
