"""Hunts for a false "same" from `compare` and a false "none" from `find`. The exit status is 1 if there is one."""

import argparse
import sys
import time
from collections import Counter
from itertools import islice
from random import Random
from unittest.mock import patch

from pyengine.analysis.ladder import Ladder
from pyengine.analysis.plays import Plays
from pyengine.scenario.dump import dump
from pyengine.solver.session import Deadline
from tests.attack import queries, rules
from tests.attack.plays import plays

ATTACKS = {"mutants": rules.attack, "queries": queries.attack}


@patch.object(Plays, "_plainest", lambda self, model, *_: model)  # tidying a witness is slow, and changes no verdict
@patch.object(Ladder, "_nothing_smaller", lambda *_: False)
@patch.object(Deadline, "clock", staticmethod(time.process_time))
def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=300, help="cases in each attack")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--time-limit", type=float, default=6, help="CPU seconds for each search")
    parser.add_argument("--only", choices=ATTACKS)
    parser.add_argument("--verbose", action="store_true", help="print every case, and not just the false ones")
    options, false = parser.parse_args(arguments), 0
    played = plays(options.seed, max(9, options.count + 2))
    for name in [options.only] if options.only else ATTACKS:
        verdicts, start = Counter(), time.process_time()
        cases = ATTACKS[name](Random(options.seed), played, options.count, options.time_limit)
        for about, scenario, verdict in islice(cases, options.count):
            verdicts[verdict] += 1
            false += verdict.startswith("FALSE")
            if options.verbose or verdict.startswith("FALSE"):
                print(f"{verdict}, at {time.process_time() - start:.0f} s: {about}\n    {dump(scenario)}", flush=True)
        tally = "; ".join(f"{number} {verdict}" for verdict, number in verdicts.most_common())
        print(f"{verdicts.total()} {name} in {time.process_time() - start:.0f} CPU seconds: {tally}", flush=True)
    return int(false > 0)


if __name__ == "__main__":
    sys.exit(main())
