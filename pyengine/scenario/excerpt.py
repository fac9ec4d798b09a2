"""A scenario with only its first events."""

from dataclasses import replace

from pyengine.errors import Fault, InputError
from pyengine.model.events import AddEffect, Create, Together
from pyengine.model.scenario import Scenario
from pyengine.model.things import Trigger

UNPLAYED = ""  # the name of the trigger that holds what was cut; no user's name is empty


def first_events(scenario: Scenario, count: int) -> Scenario:
    """The board may name what later events create, so those are kept in a trigger that nothing sets off."""
    if not 0 <= count <= len(scenario.events):
        message = f"the number of events to play must be from 0 to {len(scenario.events)} here, not {count}"
        raise InputError(Fault(message, scenario.file, scenario.key_lines.get("events", scenario.line)))
    declaring = []
    waiting = list(scenario.events[count:])
    for event in waiting:
        if isinstance(event, Together):
            waiting += event.events
        elif isinstance(event, Create | AddEffect):
            declaring.append(event)
    keeper = Trigger(UNPLAYED, "happens", UNPLAYED, controller=scenario.players[0], then=tuple(declaring))
    triggers = (*scenario.triggers, keeper) if declaring else scenario.triggers
    return replace(scenario, events=scenario.events[:count], triggers=triggers, expect=None, expect_under={})
