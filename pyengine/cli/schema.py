"""pyengine schema"""

import argparse
import json

from pyengine.cli.output import DONE, print_json
from pyengine.scenario.schema import schema


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Save it and point your editor at it, for completion and checking as you type."


def execute(arguments: argparse.Namespace) -> int:
    if arguments.json:
        print_json(schema())
    else:
        print(json.dumps(schema(), indent=2))
    return DONE
