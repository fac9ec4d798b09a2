"""pyengine serve"""

import argparse
import sys
import threading
import webbrowser

from pyengine.cli.output import DONE, print_json
from pyengine.workbench.server import listen, serve

PORT = 8004


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=PORT, metavar="N", help="0 takes a free one (%(default)s)")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def execute(arguments: argparse.Namespace) -> int:
    with listen(arguments.port) as door:
        address = "http://{}:{}/".format(*door.getsockname())
        if arguments.json:
            print_json({"address": address})
        else:
            print(f"The workbench is at {address}\nPress Ctrl-C to stop it.")
        sys.stdout.flush()
        if not arguments.no_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        serve(door)
    return DONE
