"""pyengine check"""

import argparse
import sys
import threading
from contextlib import closing
from pathlib import Path

from pyengine.batch.check import check_each
from pyengine.batch.writers import JsonWriter, JunitWriter, TableWriter, Tally
from pyengine.cli import options
from pyengine.cli.batches import INTERRUPTED, add_worker_options, stopping_gently
from pyengine.cli.output import BAD_INPUT, DONE, FOUND
from pyengine.cli.watching import Progress


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="+", metavar="PATH", help="scenario files, JSON Lines, or folders of them")
    parser.add_argument(
        "--edition", action="append", default=[], metavar="E", help="an edition, or `all`; may be given several times"
    )
    options.add(parser, "--reading")
    parser.add_argument("--consistent", action="store_true", help="list the scenarios on which the editions disagree")
    parser.add_argument("--junit", type=Path, metavar="OUT", help="also write a JUnit XML report")
    parser.add_argument("--verbose", "-v", action="store_true", help="list the scenarios that pass, too")
    add_worker_options(parser)
    options.add(parser, "--lang")


def execute(arguments: argparse.Namespace) -> int:
    writers: list[JunitWriter | JsonWriter | TableWriter] = [JunitWriter(arguments.junit)] if arguments.junit else []
    words, stop, tally = options.language_of(arguments), threading.Event(), Tally()
    progress = Progress(not (arguments.json and sys.stdout.isatty()))

    def show(finished: int) -> None:
        counts = tally.counts
        progress.show(words.say("batch.progress", count=finished, failed=counts["failed"], errors=counts["error"]))

    rows = check_each(
        arguments.paths,
        arguments.edition,
        readings=arguments.readings,
        consistent=arguments.consistent,
        jobs=arguments.jobs,
        scheduler=arguments.scheduler,
        timeout=arguments.timeout,
        stop=stop,
        progress=show,
    )
    table = TableWriter(words, arguments.verbose, arguments.consistent)
    writers.append(JsonWriter(arguments.consistent) if arguments.json else table)
    with stopping_gently(stop, arguments.time_limit), closing(rows):
        tally.interrupted = True
        try:
            show(0)
            for row in rows:
                if not arguments.json and (arguments.verbose or row.status != "passed"):
                    progress.clear()
                tally.counts[row.status] += 1
                for writer in writers:
                    writer.add(row)
            tally.interrupted = stop.is_set()
        finally:
            progress.clear()
            if tally.counts or stop.is_set():
                for writer in writers:
                    writer.finish(tally)
    if tally.interrupted:
        return INTERRUPTED
    return BAD_INPUT if tally.counts["error"] else FOUND if tally.counts["failed"] else DONE
