"""The command line. Each command is a module here with `configure(parser)` and `execute(arguments) -> status`."""

import argparse
import atexit
import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence
from contextlib import nullcontext

from pyengine.cli.output import BAD_INPUT, UNDECIDED, TimeIsUp, print_errors
from pyengine.errors import EngineError, Fault, InputError

COMMANDS = {
    "serve": "open the workbench in your browser",
    "run": "play a scenario and tell what happens",
    "check": "check the expectations in files and folders",
    "why": "the chain of causes behind a result, or what prevented another",
    "what-if": "what each player's leaving would do",
    "graph": "the control-dependency graph",
    "examples": "list the bundled examples, or copy one out",
    "editions": "list the wordings of the rule",
    "clause": "a clause's paraphrase, history and encoding",
    "cards": "show what is played of a real card, or import newer cards",
    "asp": "the ASP of a draft, with what its house rules compile to",
    "compare": "find where two editions disagree",
    "history": "what each revision changed, or when a scenario's answer changed",
    "find": "the smallest scenario in which something happens",
    "audit": "check an edition against itself",
    "read": "recognise and date a rule text",
    "diff": "two rule texts, clause by clause",
    "survey": "any number of texts or editions, side by side",
    "record": "record a reviewed wording",
    "generate": "write random scenarios with their outcomes",
    "schema": "print the JSON Schema of scenario files",
}


def version() -> str:
    from importlib import metadata

    try:
        return metadata.version("mtg-pyengine")
    except metadata.PackageNotFoundError:
        return "(not installed)"


def _parser(words: Sequence[str]) -> argparse.ArgumentParser:
    """Only the command that was asked for is imported, which keeps start-up short."""
    parser = argparse.ArgumentParser(prog="pyengine", description="What happens when a player leaves (rule 800.4).")
    if not words or words[0] not in COMMANDS:
        parser.add_argument("--version", action="version", version=f"pyengine {version()}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if words and words[0] == name:
            module = importlib.import_module(f"pyengine.cli.{name.replace('-', '_')}")
            command.set_defaults(watched=nullcontext)
            module.configure(command)
            command.add_argument("--json", action="store_true", help="print one JSON object per result")
            command.set_defaults(execute=module.execute)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else list(argv)
    if argv is None:  # the process is ours, and collecting garbage among fresh imports is a fifth of a short run
        gc.set_threshold(100_000)
        atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")  # a legacy console lacks some scripts
    try:
        arguments = _parser(words).parse_args(words)
        arguments.owns_process = argv is None
        with arguments.watched(arguments):
            status: int = arguments.execute(arguments)
        sys.stdout.flush()
        return status
    except TimeIsUp as stop:
        print_errors(stop.faults)
        return UNDECIDED
    except InputError as error:
        print_errors(error.faults)
    except EngineError as error:
        print_errors([Fault(str(error))])
    except MemoryError:
        print_errors([Fault("out of memory: the board, the scope or a rule of your own is too large")])
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:
        print_errors([Fault(error.strerror or str(error), error.filename)])
    except KeyboardInterrupt:
        return 130
    return BAD_INPUT
