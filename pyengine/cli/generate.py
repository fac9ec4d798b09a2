"""pyengine generate"""

import argparse
import json
import re
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from typing import TextIO

from pyengine import limits
from pyengine.batch.run import Workers
from pyengine.batch.suite import suite
from pyengine.cli import options
from pyengine.cli.batches import INTERRUPTED, add_worker_options, stopping_gently
from pyengine.cli.output import BAD_INPUT, DONE, print_errors, print_json
from pyengine.cli.watching import Progress
from pyengine.errors import Fault, InputError
from pyengine.files.hints import quote
from pyengine.generate.story import ANY, EVENTS, OBJECTS, PLAYERS, Size
from pyengine.model.keywords import VARIANTS
from pyengine.render.terminal import print_lines

_SIZES = {
    "players": (PLAYERS, limits.PLAYERS),
    "objects": (OBJECTS, limits.OBJECTS),
    "events": (EVENTS, limits.EVENTS),
}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--count", type=int, default=100, metavar="N", help="how many scenarios (default: 100)")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="the same seed gives the same scenarios")
    options.add(parser, "--edition", "--reading")
    for name, (default, _) in _SIZES.items():
        usual = default if isinstance(default, int) else f"{default[0]}-{default[1]}"
        parser.add_argument(f"--{name}", metavar="N", help=f"a number or a range (default: {usual})")
    parser.add_argument(
        "--variant",
        choices=(*VARIANTS, ANY),
        metavar="NAME",
        help=f"use teams, range, life and blocks too, with seats to suit: {', '.join(VARIANTS)} or {ANY}",
    )
    parser.add_argument("--out", type=Path, metavar="FILE", help="a JSON Lines file; by default, standard output")
    parser.add_argument("--force", action="store_true", help="replace that file if it exists")
    add_worker_options(parser)
    options.add(parser, "--lang")


def execute(arguments: argparse.Namespace) -> int:
    progress = Progress(bool(arguments.out) or not sys.stdout.isatty())
    workers = Workers(
        arguments.jobs,
        arguments.scheduler,
        arguments.timeout,
        progress=lambda finished: progress.show(f"{finished} / {arguments.count}"),
    )
    words = options.language_of(arguments)
    sizes = {name: _size(name, getattr(arguments, name)) for name in _SIZES if getattr(arguments, name) is not None}
    edition = "current" if arguments.edition is None else arguments.edition
    made = suite(
        arguments.count,
        arguments.seed,
        edition,
        readings=arguments.readings,
        variant=arguments.variant,
        workers=workers,
        **sizes,
    )
    if arguments.out and arguments.out.is_file() and not arguments.force:
        raise InputError(Fault("this file exists; give another name, or --force to replace it", str(arguments.out)))
    written = errors = 0
    with stopping_gently(workers.stop, arguments.time_limit), closing(made), ExitStack() as stack:
        stack.callback(progress.clear)
        out: TextIO | None = None if arguments.out else sys.stdout
        for scenario in made:
            if isinstance(scenario, Fault):
                progress.clear()
                print_errors([scenario])
                errors += 1
                continue
            if out is None:  # only now, so that a run that cannot start replaces nothing
                arguments.out.parent.mkdir(parents=True, exist_ok=True)
                out = stack.enter_context(arguments.out.open("w", encoding="ascii", newline="\n"))
            print(json.dumps(scenario), file=out)
            written += 1
    if arguments.out and arguments.json:
        print_json({"file": str(arguments.out), "written": written, "errors": errors})
    elif arguments.out:
        print_lines([words.say("batch.written", file=arguments.out, count=written, total=arguments.count)])
    return INTERRUPTED if workers.stop.is_set() else BAD_INPUT if errors else DONE


def _size(name: str, written: str) -> Size:
    found = re.fullmatch(r"([0-9]{1,9})(?:(?:-|\.\.)([0-9]{1,9}))?", written.strip())
    if not found:
        raise InputError(f"--{name} takes a number or a range such as 3-6, not {quote(written)}")
    least, most = int(found[1]), int(found[2] or found[1])
    if most > _SIZES[name][1]:
        raise InputError(f"--{name} passes the limit of {_SIZES[name][1]}")
    return least, most
