"""A sentence for each finding of an audit."""

from pathlib import PurePath

from pyengine.analysis.reports import Contrast, Finding, Reason
from pyengine.language.messages import Language
from pyengine.language.story import clause_name, entry_name, value_name


def invariant_text(name: str, language: Language) -> str:
    key = f"reports.invariant.{name}"
    return language.say(key) if language.has(key) else name


def finding_text(finding: Finding, language: Language) -> str:
    about = (
        [invariant_text(n, language) for n in finding.about] if finding.kind == "broken_invariant" else finding.about
    )
    topic = clause_name(finding.clause, language) if finding.clause else language.say("reports.finding.no_clause")
    text = language.say(f"reports.finding.{finding.kind}", about=language.join(about), topic=topic)
    claims = finding.contrasts if finding.kind == "example_contradicts_rule" else ()
    return language.sentences((text, *(_claim_text(contrast, language) for contrast in claims)))


def contrast_row(contrast: Contrast, language: Language) -> tuple[str, str, str, str]:
    """Its subject, what about it, and the two values."""
    subject, heading, table = entry_name(contrast.table, contrast.name, language)
    one, other = (value_name(table, entry, language) for entry in contrast.values)
    return subject, heading, one, other


def _claim_text(contrast: Contrast, language: Language) -> str:
    subject, heading, claimed, found = contrast_row(contrast, language)
    return language.say("reports.finding.claim", subject=subject, what=heading, claimed=claimed, found=found)


def reason_text(reason: Reason, language: Language) -> str:
    place = PurePath(reason.file or "").name + (f":{reason.line}" if reason.line else "")
    topics = "; ".join(language.say(f"reports.topic.{topic}") for topic in reason.topics)
    return language.say(f"reports.reason.{reason.kind}", place=place, predicate=reason.predicate, topics=topics)
