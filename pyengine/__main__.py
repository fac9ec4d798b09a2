"""The `pyengine` program."""

import os
import sys

from pyengine.allocator import tuned_environment

_SEARCHES = {"compare", "history", "find", "audit", "survey"}
_RESTARTED = "PYENGINE_RESTARTED"


def start() -> int:
    """A search begins again under the tuned allocator. It does so only once, even if the system drops the tuning."""
    if sys.platform == "linux" and _SEARCHES.intersection(sys.argv[1:2]) and _RESTARTED not in os.environ:
        os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], tuned_environment() | {_RESTARTED: "1"})
    from pyengine.cli import main

    return main()


if __name__ == "__main__":
    sys.exit(start())
