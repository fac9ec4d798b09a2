"""The tables of an outcome, and what a scenario expects of them."""

from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from pyengine.model.keywords import NONE, OUTCOME_STEPS, ROLES, ZONES
from pyengine.model.shapes import FLAG, PLAYER, PLAYER_OR_OBJECT, TEXT, Name, Number, Shape, Word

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


_OBJECTS, _SIDES = ("object",), ("player", "team")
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
        Name(("player",), (NONE, "not_paid", "paid")),
        "Who decides an `ask`. For a `look_up` it is the value that was found.",
    ),
    "player": OutcomeTable(("player",), Word(("in_game", "left_game")), "Whether they are still there."),
    "result": OutcomeTable(("player",), Word(("playing", "won", "lost", "draw")), "How the game went for them."),
    "life": OutcomeTable(_SIDES, Number(-(10**18)), "The total, or the last known one.", False),
    "poison": OutcomeTable(_SIDES, Number(), "The counters, or the last known ones.", False),
    "hand": OutcomeTable(("player",), Number(), "The unnamed cards there, or the last known number.", False),
    "library": OutcomeTable(("player",), Number(), "The unnamed cards there, or the last known number.", False),
    "blocked": OutcomeTable(_OBJECTS, FLAG, "Whether an attacker was blocked in its latest combat.", False),
    "revealed": OutcomeTable(_OBJECTS, FLAG, "Whether a face-down card has been revealed.", False),
    "in_range": OutcomeTable(
        ("player",), TEXT, "With a range of influence: the others in it, sorted and joined by a comma.", False
    ),
    "marker": OutcomeTable(("player",), Word(("held", "to_be_removed", NONE)), "Grand Melee's turn markers.", False),
}
GAME: dict[str, Shape] = {
    "turn": Name(_SIDES).or_none,
    "step": Word(OUTCOME_STEPS),
    **dict.fromkeys(("active_player", "priority"), Name(_SIDES).or_none),
    **dict.fromkeys(ROLES, PLAYER.or_none),
    "winner": Name(_SIDES, (NONE, "draw")),
}
