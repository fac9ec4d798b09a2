"""Exit statuses, and what every command prints the same way."""

import json
import sys
from collections.abc import Iterable, Mapping

from pyengine.errors import Fault
from pyengine.printable import printable

DONE, FOUND, BAD_INPUT, UNDECIDED = range(4)


def print_json(result: Mapping[str, object]) -> None:
    """One line of ASCII, which any console and any pipe can carry."""
    print(json.dumps(result))


def print_errors(faults: Iterable[Fault]) -> None:
    for fault in faults:
        print(f"error: {printable(str(fault))}", file=sys.stderr)
