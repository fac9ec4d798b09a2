"""The tables of an outcome, and what a scenario expects of them."""

from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from pyengine.model.keywords import NONE, OUTCOME_STEPS, ROLES, ZONES
from pyengine.model.shapes import PLAYER, PLAYER_OR_OBJECT, Name, Shape, Word

Value: TypeAlias = str | int | bool
Entry: TypeAlias = Value | list[Value]  # a list holds the possibilities, sorted by their text
Outcome: TypeAlias = dict[str, dict[str, Entry]]  # table -> name -> entry


@dataclass(frozen=True, slots=True)
class Expectation:
    """The entries of an outcome that matter, and exactly the gaps that must be found."""

    tables: Outcome = field(default_factory=dict)
    gaps: tuple[str, ...] = ()
    line: int | None = field(default=None, compare=False)


class OutcomeTable(NamedTuple):
    kinds: tuple[str, ...]  # of the names that it lists
    values: Shape
    about: str
    lists_all: bool = True  # otherwise it leaves out those whose value is `none`


_OBJECTS = ("object",)
_TRIGGER_STATES = ("idle", "waiting", "on_stack", "resolved", "not_put_on_stack", "ceased", "left_game")
TABLES = {
    "zone": OutcomeTable(_OBJECTS, Word((*ZONES, "left_game", "ceased", "not_created")), "Where it is."),
    "controller": OutcomeTable(("object", "player"), PLAYER.or_none, "Who controls it."),
    "owner": OutcomeTable(_OBJECTS, PLAYER.or_none, "Who owns it."),
    "attached_to": OutcomeTable(_OBJECTS, PLAYER_OR_OBJECT.or_none, "Its host."),
    "protector": OutcomeTable(_OBJECTS, PLAYER.or_none, "Who protects a battle."),
    "phased": OutcomeTable(_OBJECTS, Word(("in", "out", NONE)), "It lists what is on the battlefield.", False),
    "effect": OutcomeTable(("effect",), Word(("active", "ended", "not_started")), "Whether it is in force."),
    "trigger": OutcomeTable(("trigger",), Word(_TRIGGER_STATES), "What became of its latest firing."),
    "damage": OutcomeTable(
        _OBJECTS, Word(("dealt", "assigned", "not_assigned", "not_dealt", NONE)), "It lists the attackers.", False
    ),
    "answer": OutcomeTable(
        ("question",),
        Name(("player",), (NONE, "not_paid")),
        "Who decides an `ask`. For a `look_up` it is the value that was found.",
    ),
    "player": OutcomeTable(("player",), Word(("in_game", "left_game")), "Whether they are still there."),
}
GAME: dict[str, Shape] = {
    "turn": PLAYER.or_none,
    "step": Word(OUTCOME_STEPS),
    **dict.fromkeys(("active_player", "priority", *ROLES), PLAYER.or_none),
    "winner": Name(("player",), (NONE, "draw")),
}
