"""Random abilities beside their text, for a check by somebody who has not seen the grammar.

python -m tests.oracle.sample ORACLE_FILE --seed 1
"""

import argparse
import json
from pathlib import Path
from random import Random

from pyengine.cards.files import read_cards
from pyengine.oracle.compiler import compile_face

GROUPS = {"compiled": ("modelled", "partial"), "irrelevant": ("irrelevant",)}


def sample(file, seed, size):
    """At most one ability of a card in each group. Keywords and mana abilities are too easy, and are left out."""
    dice = Random(seed)
    faces = sorted(read_cards(file).faces.values(), key=lambda face: face.name)
    dice.shuffle(faces)
    found = {group: [] for group in GROUPS}
    for face in faces:
        abilities = [one for one in compile_face(face).abilities if one.kind not in ("keyword", "mana")]
        for group, statuses in GROUPS.items():
            if len(found[group]) < size and (fitting := [one for one in abilities if one.status in statuses]):
                found[group].append((face, dice.choice(fitting)))
        if all(len(rows) == size for rows in found.values()):
            break
    return found


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--size", type=int, default=200)
    arguments = parser.parse_args()
    for group, rows in sample(arguments.file, arguments.seed, arguments.size).items():
        for number, (face, one) in enumerate(rows, 1):
            print(f"{group} {number}. {face.name} [{face.type_line}] {one.kind}, {one.status}, skips {list(one.skips)}")
            print(f"  text: {one.text!r}\n  plays: {json.dumps(one.plays)}")
