"""For each player, what their leaving would do."""

from collections.abc import Iterable
from dataclasses import replace

from pyengine.analysis.reports import WhatIf
from pyengine.lookup.editions import EditionLike
from pyengine.model.events import Leave
from pyengine.model.keywords import NONE
from pyengine.model.outcome import Entry
from pyengine.model.result import Result
from pyengine.playing import ScenarioLike, edition_for, one_scenario
from pyengine.scenario.excerpt import UNPLAYED, first_events
from pyengine.solver.play import play, play_many


def what_if(
    scenario: ScenarioLike,
    edition: EditionLike | None = None,
    *,
    after: int | None = None,
    readings: Iterable[str] = (),
) -> WhatIf:
    """By default the events are played up to the first in which somebody leaves, or to the end if nobody does."""
    scenario = one_scenario(scenario)
    edition = edition_for(scenario, edition, readings)
    if after is None:
        departures = (change.event for change in play(scenario, edition).changes if change.table == "player")
        after = min((place - 1 for place in departures if place), default=len(scenario.events))
    excerpt = first_events(scenario, after)
    outcome = play(excerpt, edition).outcome
    goes_on = _may_be(outcome["game"]["winner"], NONE)
    staying = [player for player, status in outcome["player"].items() if goes_on and _may_be(status, "in_game")]
    plays = play_many((replace(excerpt, events=(*excerpt.events, Leave((player,)))) for player in staying), edition)
    results = {}
    for player, result in zip(staying, plays, strict=True):
        if isinstance(result, Exception):
            raise result
        results[player] = _since(after, result)
    return WhatIf(scenario, edition, after, results)


def _may_be(entry: Entry, value: str) -> bool:
    return value in entry if isinstance(entry, list) else entry == value


def _since(after: int, result: Result) -> Result:
    """Earlier gaps and readings are kept, as the answer still rests on them."""
    result.outcome["trigger"].pop(UNPLAYED, None)
    changes = tuple(change for change in result.changes if change.event > after)
    earlier = {change.provision for change in result.changes} - {change.provision for change in changes}
    assumed = {change.provision for change in result.changes if change.assumed}
    return replace(result, changes=changes, provisions=result.provisions - (earlier - assumed), checkpoints=())
