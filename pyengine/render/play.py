"""What `run` and `what-if` print."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from pyengine.editions.edition import Edition
from pyengine.language.messages import Language
from pyengine.language.story import entry_name, value_name
from pyengine.model.events import Leave
from pyengine.model.keywords import NONE
from pyengine.model.outcome import Outcome
from pyengine.model.result import Result
from pyengine.model.scenario import Scenario
from pyengine.render.board import board_lines
from pyengine.render.narration import KEPT, LONG_RUN, Narrator
from pyengine.render.notes import note_lines, rules_cited, unplayed_lines
from pyengine.render.terminal import columns, section

if TYPE_CHECKING:
    from pyengine.analysis.reports import WhatIf

_OF_AN_OBJECT = ("controller", "owner", "attached_to", "protector", "phased")


def title_lines(title: str, edition: str, language: Language) -> list[str]:
    return [*filter(None, [title]), language.say("reports.run.edition", edition=edition)]


def run_lines(
    scenario: Scenario,
    edition: Edition,
    result: Result,
    language: Language,
    quotes: Mapping[str, str] | None = None,
    whole: bool = False,
) -> Iterator[str]:
    """The result must have its timeline. With `whole`, nothing is summarised."""
    start = result.timeline[0]
    yield from title_lines(result.title, result.edition, language)
    yield from section(language.say("play_cards.unplayed.heading"), unplayed_lines(result.unmodelled, language))
    yield from section(language.say("reports.run.board"), board_lines(scenario, start, language, whole))
    story = list(Narrator(result, language, whole).story(scenario.events))
    yield from section(language.say("reports.run.story"), story or [language.say("reports.run.no_events")])
    yield from section(language.say("reports.run.changed"), change_table(result, language, whole))
    yield from rules_cited([result], edition, language, quotes)
    yield from section(language.say("reports.notes.heading"), note_lines(result, edition, language))


def what_if_lines(
    what_if: "WhatIf", language: Language, quotes: Mapping[str, str] | None = None, whole: bool = False
) -> Iterator[str]:
    edition, total = what_if.edition, len(what_if.scenario.events)
    yield from title_lines(what_if.scenario.title, edition.name, language)
    yield moment_text(what_if.after, total, language)
    if not what_if.results:
        yield from ("", language.say("reports.what_if.over"))
    for player, result in what_if.results.items():
        story = Narrator(result, language, whole).event(what_if.after + 1, Leave((player,)))
        team = next((team for team, members in what_if.scenario.teams.items() if player in members), None)
        heading = language.say(f"reports.what_if.{'member' if team else 'player'}", player=player, team=team)
        yield from section(heading, (*story, *note_lines(result, edition, language)))
    yield from rules_cited(what_if.results.values(), edition, language, quotes)


def moment_text(after: int, total: int, language: Language) -> str:
    """Where in the file's events a report stands, and how to move that."""
    key = "reports.moment.after" if after else "reports.moment.start"
    hint = language.say("reports.moment.hint", total=total) if total else ""
    return language.sentences((language.say(key, after=after, total=total), hint))


def change_table(result: Result, language: Language, whole: bool = False) -> Iterator[str]:
    header = [language.say(f"reports.run.columns.{key}") for key in ("name", "what", "before", "after")]
    return columns(changed_rows(result, language, whole), header)


def changed_rows(result: Result, language: Language, whole: bool) -> Iterator[tuple[str, ...]]:
    """From the start of the timeline to the end."""
    before, after = result.timeline[0], result.outcome
    alike: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for table, name in _changed(before, after, results_in_play(result)):
        subject, heading, values = entry_name(table, name, language)
        was, now = (value_name(values, outcome[table].get(name, NONE), language) for outcome in (before, after))
        alike[heading, was, now].append(subject)
    for row, subjects in alike.items():
        if not whole and len(subjects) > LONG_RUN:
            subjects = [*subjects[:KEPT], language.say("reports.run.more", count=len(subjects) - KEPT)]
        yield from ((subject, *row) for subject in subjects)


def results_in_play(result: Result) -> bool:
    """Where players just leave and the last one wins, each one's result goes without saying."""
    return any(c.table == "result" or c.provision in ("last_team_wins", "win_ends_game") for c in result.changes)


def _changed(before: Outcome, after: Outcome, with_results: bool) -> Iterator[tuple[str, str]]:
    """What goes without saying is left out: that an object which has gone elsewhere has no controller, say."""
    moved = {name for name, zone in after["zone"].items() if zone != before["zone"].get(name)}
    for table in sorted(after, key=lambda table: (table != "player", table != "result")):
        if table == "result" and not with_results:
            continue
        for name in before[table] | after[table]:
            was, now = before[table].get(name, NONE), after[table].get(name, NONE)
            implied = name in moved and table in _OF_AN_OBJECT and (now == NONE or (table, now) == ("phased", "in"))
            implied |= table == "in_range" and after["player"][name] == "left_game"
            if was != now and not implied:
                yield table, name
