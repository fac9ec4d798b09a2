"""Where the rules and the examples are: inside the package once installed, beside it in a checkout."""

import os
from pathlib import Path

DATA_VARIABLE = "PYENGINE_DATA"
_PACKAGE = Path(__file__).resolve().parent


def _folder(name: str) -> Path:
    return _PACKAGE / f"_{name}" if (_PACKAGE / f"_{name}").is_dir() else _PACKAGE.parent / name


RULES = _folder("rules")
EXAMPLES = _folder("examples")


def data_folder() -> Path:
    """Where the user's own cards and tables are kept."""
    if folder := os.environ.get(DATA_VARIABLE):
        return Path(folder).expanduser()
    from platformdirs import user_data_path

    return user_data_path("pyengine", appauthor=False)
