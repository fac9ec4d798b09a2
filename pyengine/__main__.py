"""The `pyengine` program."""

import os
import sys

from pyengine.allocator import tuned_environment
from pyengine.cli import main

_SEARCHES = {"compare", "history", "find", "audit", "survey"}
_RESTARTED = "PYENGINE_RESTARTED"


def start() -> int:
    """A search begins again under the tuned allocator. It does so only once, even if the system drops the tuning."""
    words = sys.argv[1:]
    owns_process = sys.orig_argv[-len(words) :] == words  # unlike a notebook's `%run`
    if sys.platform == "linux" and _SEARCHES.intersection(words[:1]) and owns_process and _RESTARTED not in os.environ:
        os.execve(sys.executable, [sys.executable, *sys.orig_argv[1:]], tuned_environment() | {_RESTARTED: "1"})
    return main()


if __name__ == "__main__":
    sys.exit(start())
