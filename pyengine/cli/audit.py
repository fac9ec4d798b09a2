"""`pyengine audit E...`"""

import argparse
from contextlib import closing
from functools import partial

from pyengine.analysis.audit import audit
from pyengine.cli import options, searching
from pyengine.cli.output import DONE, FOUND, UNDECIDED
from pyengine.lookup.editions import find_edition
from pyengine.render.analysis import audit_lines
from pyengine.solver.cores import side_by_side


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("editions", nargs="+", metavar="E", help="a name, a date, a manifest or a rule text")
    options.add(parser, "--reading", "--out", "--html")
    searching.add_search(parser)


def execute(arguments: argparse.Namespace) -> int:
    language, scope, audits = options.language_of(arguments), searching.scope_of(arguments), []
    editions = [find_edition(name, arguments.readings) for name in arguments.editions]
    with closing(side_by_side(partial(audit, scope=scope, time_limit=arguments.time_limit), editions)) as each:
        for edition, found in zip(editions, each, strict=True):
            audits.append(found)
            options.show(arguments, found, audit_lines(found, edition, language))
            for finding in found.findings:
                if finding.scenario:
                    searching.save(arguments.out, f"{edition.name}-{finding.kind}-{finding.clause}", finding.scenario)
    options.write_html(arguments, audits)
    return FOUND if any(a.findings for a in audits) else UNDECIDED if any(a.undecided for a in audits) else DONE
