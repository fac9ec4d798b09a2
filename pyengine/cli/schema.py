"""pyengine schema"""

import argparse
import json

from pyengine.cli.output import DONE
from pyengine.scenario.schema import schema


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Save it and point your editor at it, for completion and checking as you type."


def execute(arguments: argparse.Namespace) -> int:
    print(json.dumps(schema(), indent=None if arguments.json else 2))
    return DONE
