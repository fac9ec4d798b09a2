"""Which template shows which subject, and the wording that the templates share with the terminal reports."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from os.path import basename
from typing import Any

from pyengine.analysis.reports import Audit, Comparison, ScenarioHistory, Search
from pyengine.batch import writers
from pyengine.batch.rows import Report
from pyengine.control.graph import ControlGraph
from pyengine.editions.edition import Edition
from pyengine.errors import InputError
from pyengine.language import story
from pyengine.language.messages import Language
from pyengine.lookup.editions import find_edition
from pyengine.model.explanation import Explanation
from pyengine.model.result import Result
from pyengine.pages import plays, stories
from pyengine.pages.revisions import QuotedHistory, revised
from pyengine.render import analysis, explanation, findings, survey
from pyengine.render.html import drawing, timeline
from pyengine.render.html.jinja import render
from pyengine.scenario.dump import to_yaml
from pyengine.surveying.report import Survey
from pyengine.surveying.rows import stated
from pyengine.text.diff import TextDiff, text_of
from pyengine.text.marks import marks
from pyengine.text.reading import Reading

_ALONE: dict[type, str] = {
    Search: "search",
    Survey: "survey",
    QuotedHistory: "history",
    TextDiff: "diff",
    Reading: "reading",
    Explanation: "explanation",
    Report: "batch",
    plays.SideBySide: "side_by_side",
}
_LISTED: dict[type, str] = {
    plays.PlayedScenario: "run",
    Result: "run",
    Comparison: "comparison",
    ScenarioHistory: "scenario_history",
    Audit: "audit",
    ControlGraph: "graphs",
}
_WORDED: dict[str, Callable[..., object]] = {  # each takes the language last
    "batch_details": writers.detail_lines,
    "checked_text": analysis.checked_text,
    "clause_heading": analysis.clause_heading,
    "clause_name": story.clause_name,
    "contrast_row": findings.contrast_row,
    "casting": analysis.casting,
    "difference_heading": analysis.difference_heading,
    "drawn": drawing.drawn,
    "explanation_notes": explanation.note_lines,
    "finding_text": findings.finding_text,
    "gaps_text": analysis.gaps_text,
    "invariant_text": findings.invariant_text,
    "minimality_text": analysis.minimality_text,
    "provision_text": analysis.provision_text,
    "reason_citation": story.citation_text,
    "relabelled_text": analysis.relabelled_text,
    "replayed": plays.replayed,
    "scope_text": analysis.scope_text,
    "length_text": analysis.length_text,
    "reason_text": findings.reason_text,
    "caveat_texts": survey.caveat_texts,
    "contrast_rows": survey.contrast_rows,
    "fault_texts": survey.fault_texts,
    "mark_text": survey.mark_text,
    "passage_text": survey.passage_text,
    "stance_text": survey.stance_text,
    "story_of": stories.story_of,
    "topic_text": survey.topic_text,
    "timeline": timeline.timeline,
    "verdict_text": analysis.verdict_text,
    "viewed": plays.viewed,
}


def markup(subject: object, language: Language, frame: str) -> str:
    """`frame` is the template that goes round the subject's own."""
    name, subject = _template_for(subject)
    worded = {key: partial(_in_language, function, language) for key, function in _WORDED.items()}
    plain = {"editions_of": _editions_of, "pair_names": analysis.pair_names, "text_of": text_of}
    plain |= {"to_yaml": to_yaml, "written": analysis.written}
    return render(
        f"{name}.html",
        language,
        subject=subject,
        frame=frame,
        marks=marks,
        stated=stated,
        revised=revised,
        basename=basename,
        **worded,
        **plain,
    )


def _template_for(subject: object) -> tuple[str, object]:
    """Its name, and the subject as it takes it. A list of comparisons over a scope is the rule's history."""
    if type(subject) in _ALONE:
        return _ALONE[type(subject)], subject
    items: list[Any] = list(subject) if isinstance(subject, list | tuple | Iterator) else [subject]
    kinds = {type(item) for item in items}
    if len(kinds) != 1 or not kinds <= _LISTED.keys():
        raise InputError("a page shows one result of pyengine's, or a list of results of one kind")
    if kinds == {Comparison} and not isinstance(subject, Comparison) and all(item.scope for item in items):
        return "history", QuotedHistory(items)
    return _LISTED[kinds.pop()], items


def _in_language(function: Callable[..., object], language: Language, *arguments: Any) -> object:
    return function(*arguments, language)


def _editions_of(report: Comparison | ScenarioHistory | Search | Audit, names: Sequence[str]) -> list[Edition]:
    """The report's own editions of these names. Two readings of one text have one name, and keep their order."""
    sources = list(report.sources)
    if [edition.name for edition in sources] == list(names):
        return sources
    return [
        next((edition for edition in sources if edition.name == name), None) or find_edition(name) for name in names
    ]
