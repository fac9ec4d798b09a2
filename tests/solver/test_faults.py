"""Boards that no game could reach are refused, and their nearest possible neighbours are played.

In boards.yaml a line at fault ends in `# refused: WORDS OF THE MESSAGE`. A board without such a line must play.
"""

import re
from dataclasses import replace
from pathlib import Path

import pytest

import pyengine
from pyengine.paths import RULES
from pyengine.scenario.load import loads
from pyengine.solver.faults import _MESSAGES
from tests.solver.plays import Play, played

BOARDS = Path(__file__).with_name("boards.yaml")
LINES = BOARDS.read_text("utf-8").split("\n")
SOUND = """\
players: [Alex, Bianca, Carlos]
objects:
  Bear: {owner: Alex}
  Subject: {%s}
"""
MELEE = "players: [Alex, Bianca, Carlos, Dana, Eli, Fay, Gus, Hana]\nvariant: grand_melee\nturn: [Alex, Eli]"


def marked(scenario):
    found = []
    for number, line in enumerate(LINES[scenario.line - 1 :], scenario.line):
        if line == "---":
            break
        found += [(number, words) for words in line.split("# refused: ")[1:]]
    return [(number, words.strip()) for number, words in found]


def altered(keys, changes, words):
    """The file reader refuses these itself, but a board that is built in Python does not pass through it."""
    (scenario,) = loads(SOUND % keys)
    bear, subject = scenario.objects
    return replace(scenario, title=f"{keys} with {changes}", objects=(bear, replace(subject, **changes))), [(4, words)]


CASES = [
    *((scenario, marked(scenario)) for scenario in pyengine.load(BOARDS)),
    altered("owner: Alex, attached_to: Bear", {"attached_to": "Subject"}, "attached to itself"),
    altered("owner: Alex, attached_to: Bear", {"types": ("creature",)}, "it can have no host"),
    altered("owner: Alex, attached_to: Bear", {"types": ("battle",)}, "it can have no host"),
    altered("owner: Alex, attached_to: Bear", {"zone": "hand"}, "so it cannot be attached"),
    altered("owner: Alex, phased_out_under: Alex", {"zone": "hand"}, "so it cannot be attached"),
    altered("owner: Alex, attacking: Bianca", {"zone": "hand"}, "so it cannot be attached"),
    altered("owner: Alex, protector: Alex", {"zone": "hand"}, "so it cannot be attached"),
    altered("owner: Alex, cast_by: Bianca", {"zone": "hand"}, "so it cannot be attached"),
    altered("owner: Alex, kind: ability", {"zone": "graveyard"}, "cannot be in that zone"),
    altered("owner: Alex, kind: emblem", {"zone": "battlefield"}, "cannot be in that zone"),
    altered("owner: Alex, zone: exile, exiled_until_leaves: Bear", {"zone": "hand"}, "needs zone: exile"),
    (
        replace(loads(SOUND % "owner: Alex")[0], title="A huge total", life={"Alex": 2 * 10**9}),
        [(1, "passes the limit")],
    ),
    (replace(loads(MELEE)[0], title="No marker", turn="Bianca"), [(3, "needs a turn marker")]),
]
FAULTS = {Play.of(scenario): faults for scenario, faults in CASES}
PLAYS = list(FAULTS)


@pytest.fixture(scope="module")
def result_of():
    return played(PLAYS)


@pytest.mark.parametrize("play", [p for p in PLAYS if FAULTS[p]], ids=lambda play: play.scenario.title)
def test_impossible_board_is_refused_at_each_line_at_fault(play, result_of):
    with pytest.raises(pyengine.InputError) as refusal:
        result_of(play)
    found = refusal.value.faults
    assert [fault.line for fault in found] == [line for line, _ in FAULTS[play]]
    assert all(words in fault.message for fault, (_, words) in zip(found, FAULTS[play], strict=True))


@pytest.mark.parametrize("play", [p for p in PLAYS if not FAULTS[p]], ids=lambda play: play.scenario.title)
def test_possible_board_is_played(play, result_of):
    assert result_of(play).outcome["player"].keys() == set(play.scenario.players)


def test_every_kind_of_fault_has_a_message_and_a_board():
    rules = "".join(path.read_text("utf-8") for path in RULES.glob("*/*.lp") if path.parent.name != "analysis")
    kinds = re.findall(
        r"^(?:fault\(|illegal\(|(?:wrong|no)_target\(|no_way\(\w+, \w+, )([a-z_]+)[,)]", rules, re.MULTILINE
    )
    assert set(kinds) == _MESSAGES.keys()
    shown = {words for faults in FAULTS.values() for _, words in faults}
    assert [kind for kind, message in _MESSAGES.items() if not any(words in message for words in shown)] == []
