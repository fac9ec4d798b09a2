"""Events that would have touched a name, had play ever reached them."""

from collections.abc import Iterator

from pyengine.explain.causes import Causes, Claim
from pyengine.explain.subject import Cell
from pyengine.explain.trace import Moment
from pyengine.solver.justify_rules import ANY
from pyengine.solver.terms import Term, as_atom

_ACTS_ON = (
    "move",
    "create",
    "create_copies",
    "add_effect",
    "add_copy",
    "add_trigger",
    "end_effect",
    "ask",
    "look_up",
    "take_role",
)
_OUT, _DRAWS = ("leave", "concede", "lose"), ("draw_card", "mulligan")
# The events that bear on a player's entry, or on one value of it
_ACTS_FOR = {
    "player": _OUT,
    "lost": _OUT,
    "won": ("win",),
    "draw": ("draw_game",),
    "life": ("gain_life", "lose_life"),
    "poison": ("add_poison",),
    "hand": _DRAWS,
    "library": _DRAWS,
}


def unplayed(causes: Causes, end: Moment, cell: Cell, value: Term | None = None) -> Iterator[tuple[str, int | None]]:
    """Each in words, with the object or trigger whose `then` holds it. With a value, only those that lead there."""
    encoded = causes.trace.encoded
    plays = [(moment, number) for moment in end.history() for (number,) in moment.step.answer["playing"]]
    reached = {number for _, number in plays}
    for number in sorted(set(_bearing_on(end, cell, value))):
        if any(number == one and not moment.model.find(("moot", number)) for moment, one in plays):
            continue
        said = causes.words.event(None, number)
        if place := encoded.places.get(number):
            if number not in reached:
                yield causes.words.say("unplayed.event", number=place, event=said), None
            continue
        holder, first = _holder(end, number)
        if number in reached:
            key = "unplayed.moot"
        elif first in reached:
            key = "unplayed.cut" if end.model.find(("resolving", holder)) else "unplayed.other_way"
        else:
            key = "unplayed.inner"
        yield causes.words.say(key, name=encoded.names[holder], event=said), holder


def _bearing_on(end: Moment, cell: Cell, value: Term | None) -> Iterator[int]:
    find, subject = end.model.find, as_atom(cell.thing)[1]
    if acts := _ACTS_FOR.get(str(value) if cell.table == "result" else cell.table):
        players = [subject, *(member[3] for member in find(("member", subject, ANY, ANY)))]
        for act in acts:
            for _, number, detail in (*find(("event", ANY, (act, ANY))), *find(("event", ANY, act))):
                written = find(("event", number, ("of", ANY)))[0][2][1] if detail == act else detail[1]
                if any(_may_mean(end, number, written, player) for player in players):
                    yield number
        return
    subjects = [subject, *(key[1] for key in find(("effect_key", ANY, "control", subject)))]
    subjects += [copy[1] for one in subjects for copy in find(("copy_of", ANY, ANY, one)) if copy[1] != one]
    events = [event[1] for act in _ACTS_ON for one in subjects for event in find(("event", ANY, (act, one)))]
    events += _describing(end, subject, cell.table == "controller")
    yield from (e for e in events if cell.table != "zone" or value is None or find(("event", e, ("to", value))))


def _describing(end: Moment, subject: Term, for_control: bool) -> Iterator[int]:
    """The events that would move it, or give control of it, as a target or as something that was noted."""
    find = end.model.find
    notes = {atom[1:3] for moment in end.history() for atom in moment.model.find(("noted", ANY, ANY, subject))}
    for item, written in notes:
        events = find(("event", ANY, ("move", written)))
        for effect in find(("effect_key", ANY, "control", written)) if for_control else ():
            events = [
                *events,
                *(e for act in ("add_effect", "add_copy") for e in find(("event", ANY, (act, effect[1])))),
            ]
        holder = item[1] if isinstance(item, tuple) else item  # a firing is its trigger's
        yield from (event[1] for event in events if _holder(end, event[1])[0] == holder)


def _may_mean(end: Moment, number: int, written: Term, player: Term) -> bool:
    """What a description would have meant is only known for those that start from the controller."""
    if isinstance(written, int) or number in end.trace.encoded.places:
        return written in (player, "each_player")
    holder = _holder(end, number)[0]
    patterns = [(name, holder, ANY) for name in ("would_control", "controller")]
    yous = {atom[2] for moment in end.history() for pattern in patterns for atom in moment.model.find(pattern)}
    if written == "each_opponent":
        return any(end.model.find(("opponent", you, player)) for you in yous)
    return player in yous if written == "you" else written == "each_player"


def _holder(end: Moment, number: int) -> tuple[int, int]:
    """Whose `then` has the event, and where that starts."""
    first, holder = max((a[2], a[1]) for a in end.model.find(("first_event", ANY, ANY)) if a[2] <= number)
    return holder, first


def game_over(end: Moment) -> list[Claim]:
    return [Claim(end, atom) for atom in end.model.find(("over",))]
