"""Plays real cards at random on one table, to find any that the reader or the rules cannot take.

python -m tests.sweep --cards 500 --seed 0
"""

import argparse
from collections import Counter
from random import Random

from tests.sweep.stories import played_cards, sweep

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--cards", type=int, default=500)
parser.add_argument("--seed", type=int, default=0)
arguments = parser.parse_args()
counts = Counter()
for name, status, said in sweep(Random(arguments.seed).sample(played_cards(), arguments.cards)):
    counts[status] += 1
    if status != "played":
        print(f"{status}: {name}: {said}", flush=True)
print(dict(counts))
raise SystemExit(bool(counts["broken"]))
