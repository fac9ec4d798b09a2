"""Checkpoints for a finished story. They expect nothing: they are places at which to read the outcome."""

from dataclasses import replace
from random import Random

from pyengine.model.events import Checkpoint, Create, Together
from pyengine.model.outcome import Expectation
from pyengine.model.scenario import Scenario
from pyengine.model.things import Event

AT_THE_TOP = 0.05  # the chance of one in each place
INSIDE = 0.15  # in a `then` or a `together`, where the game has not settled


def with_checkpoints(story: Scenario) -> Scenario:
    """The same story with a few added, which depend on its title alone. Play may never reach those inside an event."""
    dice = Random(story.title)
    return replace(
        story,
        objects=tuple(replace(each, then=_marked(each.then, dice, INSIDE)) for each in story.objects),
        triggers=tuple(replace(each, then=_marked(each.then, dice, INSIDE)) for each in story.triggers),
        events=_marked(story.events, dice, AT_THE_TOP),
    )


def _marked(events: tuple[Event, ...], dice: Random, chance: float) -> tuple[Event, ...]:
    marked = [_marked_inside(event, dice) for event in events]
    for place in range(len(events), -1, -1) if events else ():
        if dice.random() < chance:
            marked.insert(place, Checkpoint(Expectation()))
    return tuple(marked)


def _marked_inside(event: Event, dice: Random) -> Event:
    match event:
        case Together(events):
            return Together(_marked(events, dice, INSIDE))
        case Create(made):
            return Create(replace(made, then=_marked(made.then, dice, INSIDE)))
    return event
