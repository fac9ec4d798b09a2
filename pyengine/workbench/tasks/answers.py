"""The answer to the table as it stands, and the questions about it."""

import gc
from collections.abc import Iterator, Mapping
from dataclasses import asdict, replace
from functools import partial
from typing import Any

from pyengine.analysis.what_if import what_if
from pyengine.editions.catalogue import pair_of
from pyengine.editions.edition import Edition
from pyengine.explain.why import reasons, why
from pyengine.language.messages import Language
from pyengine.language.story import choice_text, citation_text, table_name, value_name
from pyengine.model.choice import Choice
from pyengine.model.events import Leave
from pyengine.model.explanation import Reason
from pyengine.model.keywords import NONE
from pyengine.model.outcome import GAME, TABLES, Outcome
from pyengine.model.result import Change, Result
from pyengine.model.shapes import Name, Word
from pyengine.pages.plays import steps
from pyengine.render import notes
from pyengine.render.html.jinja import render
from pyengine.render.html.telling import Line, PageNarrator
from pyengine.scenario.excerpt import first_events
from pyengine.solver.play import play
from pyengine.workbench.tasks.asked import Asked
from pyengine.workbench.tasks.cards import coverage

_FOR_THE_PAGE = ("zone", "effect", "trigger")
_ASKED_ABOUT = ("player", "zone", "controller", "effect", "trigger", "damage", "answer")


def warm_up(_: Asked) -> None:
    answer(
        Asked('{"scenario": {"players": ["A", "B", "C"], "objects": {"X": {"owner": "A"}}, "events": {"leave": "A"}}}')
    )
    gc.freeze()


def answer(asked: Asked) -> dict[str, Any]:
    scenario, edition, language = asked.picked, asked.edition, asked.language
    result = play(scenario, edition, timeline=True)
    told = steps(PageNarrator(result, language, {}, {}), scenario, result)
    return {
        "edition": edition.name,
        "steps": [
            {
                "heading": _line(step.heading),
                "lines": list(map(_line, step.lines)),
                "table": step.table
                and asdict(replace(step.table, sides=[replace(s, seats=[]) for s in step.table.sides])),
                "outcome": {table: outcome[table] for table in _FOR_THE_PAGE},
            }
            for step, outcome in zip(told, result.timeline, strict=True)
        ],
        "choices": list(_choices(result, scenario.picks, language)),
        "notes": _notes(replace(result, card_data=()), edition, language),
        "data": _notes(replace(result, gaps=(), cautions=()), edition, language),
        "unplayed": list(notes.unplayed_lines(result.unmodelled, language)),
        "cards": coverage(scenario, result),
        "readings": [_reading(name, edition, language) for name in result.readings],
        "rules": notes.rule_rows([result], edition, language, None),
        "names": {kind: list(result.outcome[table]) for kind, table in _LISTED_IN.items()},
    }


_LISTED_IN = {"object": "zone", "effect": "effect", "trigger": "trigger", "question": "answer"}


def _line(line: Line) -> dict[str, Any]:
    about = next((change.table if change.subject == "game" else change.subject for change in line.changes), None)
    kind = " ".join(f"{change.table} {change.value} {change.provision} {change.branch}" for change in line.changes)
    shown = {"text": line.text, "depth": line.depth, "rules": line.rules, "assumed": line.assumed}
    return {**shown, "about": about, "kind": kind}


def _notes(result: Result, edition: Edition, language: Language) -> list[str]:
    """The page gives readings and unplayed abilities places of their own."""
    cautions = tuple(caution for caution in result.cautions if caution.kind != "unplayed")
    return list(notes.note_lines(replace(result, readings=(), cautions=cautions), edition, language))


def _reading(name: str, edition: Edition, language: Language) -> dict[str, Any]:
    pair = [provision.name for provision in pair_of(edition.provision(name))]
    other = next((one for one in pair if one != name), None) if name in pair else None
    says = language.say("reports.notes.reading", says=language.provision(edition, name))
    return {"says": says, "other": other and language.provision(edition, other), "switch": other and pair[1]}


def _choices(result: Result, picks: Mapping[Choice, str], language: Language) -> Iterator[dict[str, Any]]:
    """Those that the story speaks of, and those that are picked."""
    told = {made[:2] for change in result.changes for made in change.branch}
    for choice in result.choices:
        if len(choice.options) > 1 and (choice in picks or (choice.kind, choice.subject) in told):
            options = [
                {"value": option, "text": choice_text((choice.kind, choice.subject, option), language)}
                for option in choice.options
            ]
            yield {"choice": choice, "options": options, "picked": picks.get(choice)}


def causes(asked: Asked) -> dict[str, Any]:
    """Those of one line of the story. Line 0 of a step is its heading."""
    scenario, edition, language = asked.picked, asked.edition, asked.language
    result, place = play(scenario, edition, timeline=True), asked.number("step") or 0

    def line_with(known: dict[Change, Reason]) -> Line:
        wording = {change.provision: language.provision(edition, change.provision) for change in known if change.rule}
        teller = PageNarrator(result, language, known, wording)
        *_, (heading, lines) = (teller.tell(n, scenario.events[n - 1] if n else None) for n in range(place + 1))
        return [heading or Line(""), *lines][asked.number("line") or 0]

    line = line_with(reasons(scenario, edition, language.code, wanted=line_with({}).changes.__contains__))
    others = _others(_line(line)["about"], result.timeline[place], language)
    return {"says": line.says, "html": _causes(line.because, language), "others": others}


def explanation(asked: Asked) -> dict[str, Any]:
    """Why a name stands as it does after so many events, or why not otherwise."""
    language, step = asked.language, asked.number("step") or 0
    scenario, instead = first_events(asked.picked, step), asked.text("instead", "") or None
    found = why(
        scenario, asked.text("name"), instead=instead, edition=asked.edition, lang=language.code, full=asked.has("full")
    )
    outcome = play(scenario, asked.edition).outcome
    return {
        "question": found.question,
        "says": found.cautions,
        "html": _causes(found.because, language),
        "more": any(reason.more for reason in found.walk()),
        "others": _others(found.name, outcome, language),
    }


def _causes(because: tuple[Reason, ...], language: Language) -> str:
    return render("causes.html", language, reasons=because, reason_citation=partial(citation_text, language=language))


def _others(name: str | None, outcome: Outcome, language: Language) -> list[dict[str, Any]]:
    """By table, the values that the name does not have."""
    cells = [(t, TABLES[t].values, outcome[t][name]) for t in _ASKED_ABOUT if name in outcome[t]]
    if not cells and name in GAME:
        cells = [(name, GAME[name], outcome["game"][name])]
    found = []
    for table, shape, entry in cells:
        values = (*outcome["player"], *shape.words) if isinstance(shape, Name) else ()
        values = shape.words if isinstance(shape, Word) else values
        options = [
            {"value": value if table == name else f"{table}={value}", "text": value_name(table, value, language)}
            for value in values
            if value not in (entry, NONE, "waiting", "not_created")
        ]
        found.append({"table": table_name(table, language), "options": options})
    return found


def departures(asked: Asked) -> dict[str, Any]:
    """For each player, what their leaving after so many events would do."""
    language, step, found = asked.language, asked.number("step") or 0, {}
    for player, result in what_if(asked.picked, asked.edition, after=step).results.items():
        _, lines = PageNarrator(result, language, {}, {}).tell(step + 1, Leave((player,)))
        found[player] = {
            "lines": list(map(_line, lines)),
            "notes": [
                *notes.unplayed_lines(result.unmodelled, language),
                *_notes(replace(result, card_data=()), asked.edition, language),
                *(_reading(r, asked.edition, language)["says"] for r in result.readings),
            ],
            "touched": list(dict.fromkeys(change.subject for change in result.changes)),
        }
    return {"players": found}
