"""All that a result reports besides its outcome: every change in order with its cause, the cautions and the readings.

A document in stories/ is a scenario, for four players unless it says otherwise, with these keys added:

    story      a line for each change: `EVENT TABLE SUBJECT VALUE CAUSE`, then `(assumed)` if the cause is borrowed,
               then `if KIND SUBJECT OPTION` for each choice that leads there
    cautions   `KIND SUBJECT` for each
    rests_on   the readings
    also       provisions that play a part without being a cause or a reading
    gaps       clauses
    timeline   outcome entries for the start, and for after each event

One that is left out expects none. An `edition` that ends in .yaml is in drafts/.
"""

from functools import cache
from pathlib import Path

import pytest
import yaml

from pyengine.editions.catalogue import catalogue
from pyengine.expectations import mismatches
from pyengine.lookup.editions import find_edition
from pyengine.model.events import Leave
from pyengine.scenario.load import parse
from tests.solver.plays import Play, played

HERE = Path(__file__).parent
PLAYERS = ["Alex", "Bianca", "Carlos", "Dana"]
LISTS = ("cautions", "rests_on", "also", "gaps")


@cache
def edition_named(name):
    return find_edition(HERE / "drafts" / name if name.endswith(".yaml") else name)


def stories():
    for path in sorted((HERE / "stories").glob("*.yaml")):
        for keys in yaml.load_all(path.read_text("utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
            told = {"story": keys.pop("story").splitlines(), **{key: sorted(keys.pop(key, ())) for key in LISTS}}
            told["timeline"] = keys.pop("timeline", [])
            edition = keys.pop("edition", "current")
            scenario = parse({"players": PLAYERS, **keys})
            yield Play.of(scenario, edition_named(edition), watched=bool(told["timeline"])), told


def line_of(change):
    value = str(change.value).lower() if isinstance(change.value, bool) else change.value
    choices = (f" if {kind} {subject} {option}" for kind, subject, option in change.branch)
    assumed = " (assumed)" if change.assumed else ""
    return f"{change.event} {change.table} {change.subject} {value} {change.provision}{assumed}{''.join(choices)}"


TOLD = dict(stories())
UNDER_DRAFTS = [
    Play.of(play.scenario, edition_named(draft))
    for draft in ("all_replaced.yaml", "some_replaced.yaml")
    for play in TOLD
    if play.scenario.left or any(isinstance(event, Leave) for event in play.scenario.events)
]
PLAYS = [*TOLD, *UNDER_DRAFTS]


@pytest.fixture(scope="module")
def result_of():
    return played(PLAYS)


@pytest.mark.parametrize("play", list(TOLD), ids=lambda play: play.scenario.title)
def test_result_tells_the_whole_story_and_no_more(play, result_of):
    result = result_of(play)
    causes = {change.provision for change in result.changes}
    assert {
        "story": [line_of(change) for change in result.changes],
        "cautions": sorted(f"{caution.kind} {caution.subject}" for caution in result.cautions),
        "rests_on": sorted(result.readings),
        "also": sorted(result.provisions - causes - set(result.readings)),
        "gaps": sorted(result.gaps),
        "timeline": [
            {table: {name: outcome[table][name] for name in rows} for table, rows in wanted.items()}
            for outcome, wanted in zip(result.timeline, TOLD[play]["timeline"], strict=True)
        ],
    } == TOLD[play]
    assert [str(found) for found in mismatches(result, play.trial.expectation) if found.table != "gaps"] == []


@pytest.mark.parametrize("play", UNDER_DRAFTS, ids=lambda play: f"{play.trial.edition.name}: {play.scenario.title}")
def test_sentence_that_a_draft_does_not_have_plays_no_part(play, result_of):
    sentences = {name for name, provision in catalogue().items() if provision.kind == "sentence"}
    assert result_of(play).provisions & sentences <= play.trial.edition.provisions
