"""What playing a scenario gives."""

from dataclasses import dataclass, field

from pyengine.model.choice import Choice
from pyengine.model.outcome import Entry, Expectation, Outcome, Value
from pyengine.model.presented import Displayable


@dataclass(frozen=True, slots=True)
class Change:
    """One thing that happened, and the provision that made it happen."""

    event: int  # its place in the scenario's `events`, from 1; 0 is before the first
    subject: str
    table: str  # an outcome table, or for the `game` table one of its keys
    value: Value
    provision: str
    rule: str | None  # as this edition numbers it; None where the scenario itself says so
    assumed: bool = False  # the edition is silent, and a later wording's answer stands in
    branch: tuple[tuple[str, str, Value], ...] = ()  # the choices that lead here: (kind, subject, option)
    other: str = field(default="", compare=False)  # a second name that it is about: for commander damage, the commander
    apart: bool = field(default=False, compare=False)  # the last choice of `branch` settles this, and nothing else


@dataclass(frozen=True, slots=True)
class Caution:
    """Something that the reader should know before relying on the result."""

    kind: str
    subject: str


@dataclass(frozen=True, slots=True)
class Unplayed:
    """An ability of a real card that is not wholly played."""

    object: str
    card: str
    ability: int  # its number on the card
    status: str
    matters: bool  # it could bear on control, zones, durations, roles, turns or who leaves
    text: str | None = None  # from imported data


@dataclass(frozen=True, slots=True)
class CombatFact:
    """How a creature stands in combat at one point. No outcome table has this."""

    creature: str
    kind: str  # attacking, blocking or marked
    value: Value | None  # what it attacks or blocks, or the damage on it; None if it attacks nothing
    certain: bool  # it holds whatever the players choose


@dataclass(frozen=True, slots=True)
class Snapshot:
    """The outcome at a checkpoint, which is None if play never got there."""

    expect: Expectation
    outcome: Outcome | None
    gaps: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Result(Displayable):
    title: str
    edition: str
    outcome: Outcome
    gaps: tuple[str, ...]  # clauses
    readings: tuple[str, ...]  # the readings that it rests on
    changes: tuple[Change, ...]
    cautions: tuple[Caution, ...] = ()
    provisions: frozenset[str] = frozenset()  # every provision that played a part
    checkpoints: tuple[Snapshot, ...] = ()
    timeline: tuple[Outcome, ...] = field(default=(), repr=False)  # on request: the start, then after each event
    combat: tuple[tuple[CombatFact, ...], ...] = field(default=(), repr=False)  # at the points of `timeline`
    unmodelled: tuple[Unplayed, ...] = ()
    card_data: tuple[str, ...] = ()  # where its cards came from, and of what date
    choices: tuple[Choice, ...] = field(default=(), repr=False, compare=False)  # those met; it comes with `timeline`


@dataclass(frozen=True)
class Mismatch:
    """`table` is an outcome table, `gaps`, or `checkpoint` for one that play never reached."""

    table: str
    name: str
    expected: Entry
    found: Entry
    line: int | None = None

    def __str__(self) -> str:
        where = f"{self.table} of {self.name}" if self.name else self.table
        return f"{where}: expected {shown(self.expected)}, found {shown(self.found)}"


def shown(entry: Entry) -> str:
    if isinstance(entry, list):
        return f"[{', '.join(map(shown, entry))}]"
    return str(entry).lower() if isinstance(entry, bool) else str(entry)
