"""python -m benchmarks [MEASURE...]: prints a Markdown table, and exits with 1 if a target is missed."""

import argparse
import os
import platform
import sys
import tempfile
from dataclasses import fields, replace
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

from benchmarks import cards, growth, speed, targets, workbench
from benchmarks.figures import HEADING, QUICK, Sizes

MEASURES = {
    measure.__name__: measure
    for measure in (speed.batch, speed.workers, growth.objects, growth.events, growth.memory, speed.cold)
}
MEASURES |= {measure.__name__: measure for measure in (cards.card_import, cards.cold_cards)}
MEASURES |= {measure.__name__: measure for measure in (workbench.edits, workbench.session)}
TARGETS = {measure.__name__: measure for measure in targets.ROWS}
MEASURES |= TARGETS


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description="Measure speed and memory.")
    names = f"of {', '.join(MEASURES)} (the default is all); targets for the last {len(TARGETS)}; and proofs"
    parser.add_argument("measures", nargs="*", help=names)
    parser.add_argument("--quick", action="store_true", help="small sizes, which try the measures but prove no target")
    for size in fields(Sizes):
        parser.add_argument(f"--{size.name.replace('_', '-')}", type=int, metavar="N", help=f"default: {size.default}")
    arguments = parser.parse_args()
    given = {size.name: value for size in fields(Sizes) if (value := getattr(arguments, size.name)) is not None}
    sizes = replace(QUICK if arguments.quick else Sizes(), **given)
    if unknown := set(arguments.measures) - {*MEASURES, "targets", "proofs"}:
        parser.error(f"there is no measure named {min(unknown)}")
    if min(given.values(), default=1) < 1 or min(sizes.objects, sizes.events, sizes.scenarios) < 100:
        parser.error("sizes are at least 1, and --objects, --events and --scenarios at least 100")
    named = (name for word in arguments.measures or MEASURES for name in (TARGETS if word == "targets" else [word]))
    chosen = [name for name in named if name in MEASURES]
    missed = _table(chosen, sizes) if chosen else False
    if "proofs" in arguments.measures:
        del sys.argv[1:]
        missed |= bool(import_module("benchmarks.proofs").main())
    return int(missed)


def _table(names: list[str], sizes: Sizes) -> bool:
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}"
    print(f"{machine}; Python {platform.python_version()}, clingo {version('clingo')}\n\n{HEADING}", flush=True)
    missed = False
    with tempfile.TemporaryDirectory() as folder:
        for name in names:
            for figure in MEASURES[name](sizes, Path(folder)):
                print(figure.row(), flush=True)
                missed |= figure.missed
    return missed


if __name__ == "__main__":
    sys.exit(main())
