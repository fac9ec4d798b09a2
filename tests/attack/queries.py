"""Queries drawn from random plays, so each has an answer. `find` must never say that there is none."""

from unittest.mock import patch

import pyengine
from pyengine.analysis.impossibility import is_impossible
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
        yield query, scenario, _verdict(query, scope_of(scenario), seconds)


def _verdict(query, scope, seconds):
    """A proof that there is none counts even if a later witness overrules it."""
    proofs = []

    def watched(*arguments, **keys):
        proofs.append(is_impossible(*arguments, **keys))
        return proofs[-1]

    try:
        with patch("pyengine.analysis.find.is_impossible", watched):
            found = pyengine.find(query, scope=scope, time_limit=seconds)
    except pyengine.InputError as error:
        return f"FALSE: refused, as {error.faults[0].message}"
    if any(proofs) or found.verdict == "none_in_scope":
        return "FALSE"
    if found.verdict == "found":
        return "found"
    return "undecided: the proof rightly failed" if proofs else "undecided: out of time"
