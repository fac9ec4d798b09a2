"""A survey in words: what the terminal, its JSON and its page have in common, and the first two."""

from collections.abc import Iterator, Sequence
from typing import Any

from pyengine.analysis.reports import Difference, Finding
from pyengine.editions.edition import Edition
from pyengine.language.messages import Language
from pyengine.language.story import clause_name
from pyengine.render.analysis import gaps_text, scope_text, written
from pyengine.render.clause import order_text
from pyengine.render.findings import contrast_row, finding_text
from pyengine.render.terminal import columns, indented, section
from pyengine.surveying.report import Passage, Point, Survey, SurveyCell, SurveyedText, SurveyRow


def topic_text(row: SurveyRow, language: Language) -> str:
    return clause_name(row.clause, language) if row.clause else language.say("survey.unrecognised")


def mark_text(cell: SurveyCell, is_first: bool, language: Language) -> str:
    """The first text is what the others are held against, so it has no mark of its own."""
    return "" if is_first and cell.label else language.say(f"survey.change.{cell.change}")


def passage_text(passage: Passage, text: SurveyedText, language: Language) -> str:
    if passage.text is not None:
        return passage.text
    if passage.example is not None:
        return language.say(key if language.has(key := f"survey.example.{passage.example}") else "survey.example.other")
    return language.sentences(language.provision(text.edition, name) for name in passage.provisions)


def stance_text(names: Sequence[str], text: SurveyedText, language: Language) -> str:
    """What one text has on a point."""
    edition = text.edition or Edition("")
    said = (
        order_text(edition.order, language)
        if name == "order" and name not in edition.provisions
        else language.provision(edition, name)
        for name in names
    )
    return language.sentences(said) or language.say("survey.nothing")


def fault_texts(text: SurveyedText, language: Language) -> Iterator[str]:
    """With paraphrases where `audit` has the names of provisions, and the missing clauses in one sentence."""
    omitted = [finding for finding in text.findings if finding.kind == "omitted_clause"]
    if omitted:
        topics = "; ".join(_topic_of(finding, language) for finding in omitted)
        yield language.say("survey.fault.omitted", original=omitted[0].about[0], topics=topics)
    for finding in text.findings:
        if finding.kind in ("gap", "conflict", "redundant"):
            says = language.sentences(language.provision(text.edition, name) for name in finding.about)
            yield language.say(f"survey.fault.{finding.kind}", topic=_topic_of(finding, language), says=says)
        elif finding not in omitted:
            yield finding_text(finding, language)


def _topic_of(finding: Finding, language: Language) -> str:
    return clause_name(finding.clause, language) if finding.clause else language.say("reports.finding.no_clause")


def contrast_rows(board: Difference, language: Language) -> list[Sequence[str]]:
    rows: list[Sequence[str]] = [contrast_row(contrast, language) for contrast in board.contrasts]
    one, other = (gaps_text(result, language) for result in board.results)
    return [*rows, ("", language.say("reports.compare.silent_on"), one, other)] if one != other else rows


def caveat_texts(survey: Survey, language: Language) -> Iterator[str]:
    """What was not searched, and how far the rest was."""
    yield scope_text(survey.scope, language) if survey.scope else language.say("survey.no_search")
    if survey.unsettled:
        yield language.count("survey.unsettled", len(survey.unsettled))
    if survey.texts[0].edition is None and len(survey.texts) > 1:
        yield language.say("survey.first_unreviewed", name=survey.texts[0].name)
    for state in ("partly", "not_searched", "unreviewed"):
        if names := [text.name for text in survey.texts if text.audited == state]:
            yield language.say(f"survey.audited.{state}", names=language.join(names))


def survey_lines(survey: Survey, language: Language) -> Iterator[str]:
    texts = survey.texts
    yield from (language.say("survey.against", name=texts[0].name), "")
    rows = (
        [topic_text(row, language)]
        + [f"{cell.label or ''} {mark_text(cell, not n, language)}".strip() for n, cell in enumerate(row.cells)]
        for row in survey.clauses
    )
    yield from columns(rows, [language.say("survey.clause"), *(text.name for text in texts)])
    for row in survey.clauses:
        points = ((text, point) for text, cell in zip(texts, row.cells, strict=True) for point in cell.points)
        lines = (line for text, point in points for line in _point_lines(point, (texts[0], text), language))
        yield from section(topic_text(row, language), list(lines)[1:])
    for text in texts:
        faults = (f"- {fault}" for fault in fault_texts(text, language))
        yield from section(language.say("survey.faults_of", name=text.name), faults)
    yield from section(language.say("survey.limits"), caveat_texts(survey, language))


def _point_lines(point: Point, pair: tuple[SurveyedText, SurveyedText], language: Language) -> Iterator[str]:
    yield ""
    yield from columns(
        (text.name, stance_text(names, text, language)) for text, names in zip(pair, point.provisions, strict=True)
    )
    if point.board is None:
        yield from indented([language.say(f"survey.point.{point.status}")])
        return
    yield from indented(written(point.board), 4)
    header = [*(language.say(f"reports.run.columns.{key}") for key in ("name", "what")), *(text.name for text in pair)]
    yield from indented(columns(contrast_rows(point.board, language), header))


def survey_keys(survey: Survey, language: Language) -> dict[str, Any]:
    """Its JSON, once the results inside are made plain."""

    def of_text(text: SurveyedText) -> dict[str, Any]:
        edition, file = text.edition and text.edition.name, text.reading and text.reading.file
        keys = {"name": text.name, "file": file, "edition": edition, "language": text.language}
        return keys | {"findings": text.findings, "audited": text.audited}

    def of_row(row: SurveyRow) -> dict[str, Any]:
        sentences = [
            [
                language.sentences(passage_text(passage, text, language) for passage in passages) or None
                for text, passages in zip(survey.texts, line, strict=True)
            ]
            for line in row.lines
        ]
        return {"clause": row.clause, "topic": topic_text(row, language), "cells": row.cells, "sentences": sentences}

    return {
        "texts": list(map(of_text, survey.texts)),
        "clauses": list(map(of_row, survey.clauses)),
        "scope": survey.scope,
        "limits": list(caveat_texts(survey, language)),
    }
