"""An explanation as lines of plain text."""

from collections.abc import Iterator

from pyengine.editions.catalogue import catalogue
from pyengine.language.messages import Language, language
from pyengine.language.story import citation_text, rule_text
from pyengine.model.explanation import Explanation, Reason
from pyengine.printable import printable


def lines(explanation: Explanation, sources: bool = False) -> list[str]:
    """With `sources`, each link names the line of its ASP rule."""
    spoken = language(explanation.lang)
    found = [f"{explanation.question} ({explanation.edition})"]
    for reason in explanation.because:
        found += _branch(reason, spoken, sources, 0)
    notes = [*dict.fromkeys(note_lines(explanation, spoken)), *explanation.cautions]
    return list(map(printable, [*found, *([""] if notes else []), *notes]))


def _branch(reason: Reason, spoken: Language, sources: bool, depth: int) -> Iterator[str]:
    marks = [spoken.say("why.at_event", number=reason.event)] if reason.event else []
    marks += [citation_text(reason, spoken)] if reason.rule else []
    marks += [reason.source] if sources and reason.source else []
    tail = (f" [{'; '.join(marks)}]" if marks else "") + (" ..." if reason.more else "")
    yield f"{'  ' * depth}{'- ' if depth else ''}{reason.text}{tail}"
    for cause in reason.because:
        yield from _branch(cause, spoken, sources, depth + 1)


def note_lines(explanation: Explanation, spoken: Language) -> Iterator[str]:
    """What the cited sentences of the rule say, unless a link has said it."""
    reasons = list(explanation.walk())
    for reason in reasons:
        provision = catalogue().get(reason.provision or "")
        is_sentence = reason.provision and (provision is None or provision.kind == "sentence")
        rule = rule_text(reason.rule, spoken)
        if reason.quote:
            yield spoken.say("why.note.quote", rule=rule, quote=reason.quote)
        elif is_sentence and reason.says and not any(reason.says in other.text for other in reasons):
            yield spoken.say("why.note.paraphrase", rule=rule, says=reason.says)
    if any(reason.assumed for reason in reasons):
        yield spoken.say("why.note.assumed")
    if any(reason.more for reason in reasons):
        yield spoken.say("why.note.more")
