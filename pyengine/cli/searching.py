"""The arguments of the commands that search boards."""

import argparse
import dataclasses
import re
from contextlib import AbstractContextManager
from itertools import count
from pathlib import Path

from pyengine.analysis.reports import Comparison
from pyengine.analysis.scope import TIME_LIMIT, Scope
from pyengine.cli import options
from pyengine.cli.watching import watched
from pyengine.editions.bundled import bundled
from pyengine.model.keywords import VARIANTS
from pyengine.model.outcome import Expectation, Outcome
from pyengine.model.scenario import Scenario
from pyengine.model.topics import TOPICS
from pyengine.scenario.dump import to_yaml


def add_search(parser: argparse.ArgumentParser, plays: str | None = None) -> None:
    """`plays` is the argument that has scenarios played in place of a search. That has a limit only if one is given."""

    def watch(arguments: argparse.Namespace) -> AbstractContextManager[None]:
        is_limited = plays and getattr(arguments, plays) and arguments.time_limit is not TIME_LIMIT
        return watched(arguments, arguments.time_limit if is_limited else None)

    parser.set_defaults(watched=watch)
    group = parser.add_argument_group("scope")
    group.add_argument("--variant", choices=VARIANTS, default="free_for_all", metavar="V", help=", ".join(VARIANTS))
    group.add_argument(
        "--topic",
        dest="topics",
        action="append",
        default=[],
        choices=(*TOPICS, "all"),
        metavar="T",
        help=f"also cover this; may be repeated: {', '.join(TOPICS)} or all",
    )
    for field in (field for field in dataclasses.fields(Scope) if isinstance(field.default, int)):
        group.add_argument(
            f"--{field.name.replace('_', '-')}",
            type=int,
            default=field.default,
            metavar="N",
            help=f"at most N {field.name.replace('_', ' ')} (%(default)s)",
        )
    group.add_argument(
        "--time-limit",
        type=options.seconds,
        default=TIME_LIMIT,
        metavar="S",
        help="give up as undecided after S seconds (%(default)g)",
    )
    options.add(parser, "--lang")


def scope_of(arguments: argparse.Namespace) -> Scope:
    return Scope(**{field.name: getattr(arguments, field.name) for field in dataclasses.fields(Scope)})


def save(folder: Path | None, stem: str, scenario: Scenario) -> None:
    """Under a name that is free, or that holds the same scenario already."""
    if folder is None:
        return
    folder.mkdir(parents=True, exist_ok=True)
    content, stem = to_yaml(scenario).encode(), re.sub(r"[^\w.-]+", "-", stem)
    for number in count(1):
        path = folder / f"{stem}{f'-{number}' if number > 1 else ''}.yaml"
        if not path.exists() or (path.is_file() and path.read_bytes() == content):
            path.write_bytes(content)
            return


def save_differences(folder: Path | None, comparison: Comparison) -> None:
    """Each expects what each edition gives, so `check` replays it."""
    for difference in comparison.differences:
        blocks = {}
        for side, (edition, result) in enumerate(zip(comparison.sources, difference.results, strict=True)):
            tables: Outcome = {}
            for contrast in difference.contrasts:
                tables.setdefault(contrast.table, {})[contrast.name] = contrast.values[side]
            if bundled().get(edition.name) == edition:
                blocks[edition.name] = Expectation(tables, result.gaps)
        scenario = dataclasses.replace(difference.scenario, expect=None, expect_under=blocks)
        save(folder, "-".join((*comparison.editions, difference.clause)), scenario)
