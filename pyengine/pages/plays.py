"""A play as a page shows it: under one edition, or under two side by side."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from pyengine.analysis.graphs import control_graphs
from pyengine.analysis.reports import Comparison
from pyengine.control.graph import ControlGraph
from pyengine.editions.bundled import bundled
from pyengine.editions.edition import Edition
from pyengine.explain.why import reasons
from pyengine.language.messages import Language
from pyengine.language.story import clause_name
from pyengine.model.events import Create
from pyengine.model.result import Result
from pyengine.model.scenario import Scenario
from pyengine.playing import edition_for
from pyengine.render import notes
from pyengine.render.board import board_lines, emperors, printed_facts
from pyengine.render.html.table import Setting, Table, TableLayout
from pyengine.render.html.telling import Line, PageNarrator
from pyengine.render.play import changed_rows, results_in_play
from pyengine.solver.play import play

MOST_EXPLAINED = 300  # changes and objects; a larger play cites its rules, and leaves the causes to `why`
MOST_CARDS = 3_000  # over all steps; past that, the steps between the first and the last show only what changed


@dataclass(frozen=True)
class PlayedScenario:
    """The result has its timeline."""

    scenario: Scenario
    edition: Edition
    result: Result
    quotes: Mapping[str, str] | None = None


@dataclass(frozen=True)
class SideBySide:
    """One scenario under two editions, which is shown even where they agree."""

    scenario: Scenario
    comparison: Comparison


@dataclass(frozen=True)
class EventView:
    place: int
    heading: Line
    lines: list[Line]
    table: Table | None


@dataclass(frozen=True)
class PlayView:
    """What the templates need of one play. A bare result has no board and no graphs."""

    result: Result
    steps: list[EventView]
    notes: list[str]
    rules: list[tuple[str, str]]
    changed: list[tuple[str, ...]]
    played: PlayedScenario | None
    board: list[str]
    unexplained: bool
    unplayed: list[str]

    def graphs(self, after: int) -> list[ControlGraph]:
        return control_graphs(self.played.scenario, self.played.edition, after) if self.played else []


def replayed(scenario: Scenario, editions: Sequence[Edition], language: Language) -> list[PlayView]:
    """A view for each of one or two editions. Each marks where it differs from the other."""
    chosen = [edition_for(scenario, edition) for edition in editions]
    plays = [PlayedScenario(scenario, edition, play(scenario, edition, timeline=True)) for edition in chosen]
    return [_view(one.result, one, other.result, language) for one, other in zip(plays, plays[::-1], strict=True)]


def viewed(subject: PlayedScenario | Result, language: Language) -> PlayView:
    if isinstance(subject, Result):
        return _view(subject, None, subject, language)
    return _view(subject.result, subject, subject.result, language)


def _view(result: Result, played: PlayedScenario | None, other: Result, language: Language) -> PlayView:
    edition, quotes = (played.edition, played.quotes) if played else (bundled().get(result.edition), None)
    rules = {change.provision: change.rule for change in result.changes if change.rule}
    wording = {name: notes.wording(name, edition, language, quotes) for name in rules}
    large = max(len(result.changes), len(result.outcome["zone"])) > MOST_EXPLAINED
    causes = reasons(played.scenario, edition, language.code, text=quotes) if played and not large else {}
    teller = PageNarrator(result, language, causes, wording)
    return PlayView(
        result,
        list(steps(teller, played.scenario if played else None, other)),
        list(_notes(result, edition, language)),
        notes.rule_rows([result], edition, language, quotes) if edition else [],
        list(changed_rows(result, language, False)) if result.timeline else [],
        played,
        list(board_lines(played.scenario, result.timeline[0], language)) if played else [],
        large and played is not None,
        list(notes.unplayed_lines(result.unmodelled, language)),
    )


def steps(teller: PageNarrator, scenario: Scenario | None, other: Result) -> Iterator[EventView]:
    """Without a timeline, only the last step has a table."""
    result, language = teller.result, teller.language
    touched: dict[int, set[str]] = defaultdict(set)
    for change in result.changes:
        touched[change.event].add(change.subject)
    last = len(result.timeline) - 1 if result.timeline else max(touched, default=0)
    roomy = last * sum(len(result.outcome[table]) for table in ("zone", "effect", "trigger", "answer")) <= MOST_CARDS
    setting = _setting(scenario, result, language)
    for place in range(last + 1):
        heading, lines = teller.tell(place, scenario.events[place - 1] if scenario and place else None)
        table = None
        if result.timeline:
            now, before = result.timeline[place], result.timeline[max(place - 1, 0)]
            whole = roomy or place in (0, last)
            combat = result.combat[place] if result.combat else ()
            table = TableLayout(
                now, before, other.timeline[place], touched[place], language, whole, setting, combat
            ).table()
        elif place == last:
            now = result.outcome
            table = TableLayout(now, now, now, set().union(*touched.values()), language, setting=setting).table()
        unnamed = language.say("html.steps.event", number=place) if place else language.say("html.steps.start")
        yield EventView(place, heading or Line(unnamed), lines, table)


def _setting(scenario: Scenario | None, result: Result, language: Language) -> Setting:
    if scenario is None:
        return Setting(with_results=results_in_play(result))
    objects = (*scenario.objects, *(event.object for event in scenario.all_events() if isinstance(event, Create)))
    printed = {thing.name: language.join(printed_facts(thing, language), "comma") for thing in objects}
    return Setting(scenario.teams, emperors(scenario), printed, results_in_play(result))


def _notes(result: Result, edition: Edition | None, language: Language) -> Iterator[str]:
    if edition:
        yield from notes.note_lines(result, edition, language)
        return
    for clause in result.gaps:
        yield language.say("reports.notes.gap_alone", edition=result.edition, topic=clause_name(clause, language))
    yield from notes.caveat_lines(result, None, language)
