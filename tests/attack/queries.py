"""Queries drawn from random plays, so each has an answer. `find` must never say that there is none."""

import pyengine
from pyengine.analysis.query import read_query
from pyengine.model.events import Together
from pyengine.model.scenario import LISTS
from pyengine.scenario.dump import dump
from tests.attack.plays import scope_of


def _some(dice, mapping, share):
    return {key: value for key, value in mapping.items() if dice.random() < share}


def query_of(dice, scenario, result, share):
    """It keeps about this share of what the scenario says."""
    whole = dump(scenario)
    board = _some(dice, {key: value for key, value in whole.items() if key not in (*LISTS, "events")}, share)
    for key in LISTS:
        things = _some(dice, whole.get(key, {}), share**0.5)
        board[key] = {name: _some(dice, keys, share) for name, keys in things.items()}
    board["events"] = [event for event in whole["events"] if dice.random() < share]
    entries = [(table, name, value) for table, rows in result.outcome.items() for name, value in rows.items()]
    changed = {change.subject for change in result.changes}
    certain = [entry for entry in entries if not isinstance(entry[2], list)]
    telling = [entry for entry in certain if entry[1] in changed or entry[0] == "answer"]
    want = {}
    for table, name, value in (*dice.sample(telling, min(3, len(telling))), *dice.sample(certain, 2)):
        want.setdefault(table, {})[name] = value
    if dice.random() < 0.3 and (
        zones := [name for table, name, value in certain if table == "zone" and value != "hand"]
    ):
        want.setdefault("zone", {})[dice.choice(zones)] = {"not": "hand"}
    query = {"board": board, "want": want}
    if len(certain) == len(entries) and result.provisions and dice.random() < 0.6:
        query["because"] = dice.sample(sorted(result.provisions), min(2, len(result.provisions)))
    if dice.random() < 0.6:
        events = scenario.all_events()
        query["only"] = sorted({event.word for event in events if not isinstance(event, Together)})
    return query


def attack(dice, plays, number, seconds):
    """For each query: what it is, the scenario that answers it, and the verdict."""
    for scenario, result in plays:
        query = query_of(dice, scenario, result, dice.choice((0.3, 0.7, 1)))
        try:
            asked = scope_of(scenario).at_least(read_query(query).least)
            found = pyengine.find(query, scope=asked, time_limit=seconds)
        except pyengine.InputError as error:
            yield query, scenario, f"FALSE: refused, as {error.faults[0].message}"
            continue
        ruled_out = found.verdict == "none_in_scope" or found.scope.topics != asked.topics  # it widens after a proof
        yield (
            query,
            scenario,
            "FALSE" if ruled_out else found.verdict + (f": {found.reason.kind}" if found.reason else ""),
        )
