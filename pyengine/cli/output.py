"""Exit statuses, and what every command prints the same way."""

import json
import sys
from collections.abc import Iterable, Mapping

from pyengine.errors import Fault
from pyengine.printable import printable

DONE, FOUND, BAD_INPUT, UNDECIDED = range(4)


class TimeIsUp(Exception):
    """A command has passed its `--time-limit`."""

    def __init__(self, seconds: float) -> None:
        self.faults = (Fault(f"stopped at the time limit of {seconds:g} seconds (--time-limit)"),)


def print_json(result: Mapping[str, object]) -> None:
    """One line of ASCII, which any console and any pipe can carry."""
    print(json.dumps(result))


def print_errors(faults: Iterable[Fault]) -> None:
    for fault in faults:
        print(f"error: {printable(str(fault))}", file=sys.stderr)
