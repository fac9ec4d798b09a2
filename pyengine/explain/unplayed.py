"""Events that would have touched a name, had play ever reached them."""

from collections.abc import Iterator

from pyengine.explain.causes import Causes, Claim
from pyengine.explain.subject import Cell
from pyengine.explain.trace import Moment
from pyengine.solver.justify_rules import ANY
from pyengine.solver.terms import Term, as_atom

_ACTS_ON = ("move", "create", "add_effect", "end_effect", "ask", "look_up", "take_role", "leave")


def unplayed(causes: Causes, end: Moment, cell: Cell, zone: Term | None = None) -> Iterator[tuple[str, int | None]]:
    """Each in words, with the object or trigger whose `then` holds it. With a zone, only those that lead there."""
    encoded, model = causes.trace.encoded, end.model
    subject = as_atom(cell.thing)[1]
    subjects = [subject, *(key[1] for key in model.find(("effect_key", ANY, "control", subject)))]
    played = {number for moment in end.history() for (number,) in moment.step.answer["playing"]}
    events = {e for act in _ACTS_ON for one in subjects for _, e, _ in model.find(("event", ANY, (act, one)))}
    for number in sorted(events - played):
        if zone is not None and not model.find(("event", number, ("to", zone))):
            continue
        said = causes.words.event(None, number)
        if place := encoded.places.get(number):
            yield causes.words.say("unplayed.event", number=place, event=said), None
        else:
            _, holder, first = max(
                (a for a in model.find(("first_event", ANY, ANY)) if a[2] <= number), key=lambda a: a[2]
            )
            key = "unplayed.cut" if first in played else "unplayed.inner"
            yield causes.words.say(key, name=encoded.names[holder], event=said), holder


def game_over(end: Moment) -> list[Claim]:
    return [Claim(end, atom) for atom in end.model.find(("over",))]
