"""References to the rule from the rest of a release, where they point at no clause or at the wrong one."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from pyengine.text import cues
from pyengine.text.digest import NUMBERS
from pyengine.text.layout import finished
from pyengine.text.locate import Located
from pyengine.text.markup import unwrapped
from pyengine.text.notices import Notice, notice
from pyengine.text.reading import Clause

_RULE_START = re.compile(r"(\d{3}\.\d+[a-z]{0,2})\.?\s+[^\s\d,a-z]")
_REACH = 900  # characters of a paragraph, on either side of a reference


def stale_references(text: str, located: Located, clauses: Sequence[Clause]) -> Iterator[Notice]:
    if not located.number or not re.search(r"^(?!800|600)\d{3}\.\d", text, re.M):
        return  # an excerpt may well leave out the clause that its title or its neighbours name
    by_label = {clause.label: clause.clause for clause in clauses}
    numbers = "|".join(map(re.escape, {*NUMBERS, located.number}))
    mentions = re.finditer(rf"(?<![\d.])({numbers})(?:[a-z]{{1,2}}(?![a-z])(?:[-–]([a-z])\b)?|(?![\da-z]))", text)
    for found in islice(mentions, 1000):
        if located.start <= found.start() < located.end:
            continue
        place, paragraph = _paragraph(text, found.start())
        if place.startswith(found[1]) or found[0] == located.number:
            continue
        about: dict[str, int | str] = {"line": text.count("\n", 0, found.start()) + 1, "place": place}
        ends = [re.split("[-–]", found[0])[0], *([found[1] + found[2]] if found[2] else [])]
        if missing := [end for end in ends if end not in by_label]:
            yield notice("dangling_reference", reference=missing[0], **about)
        elif (clause := by_label.get(found[0])) and (meant := _meant(paragraph, clause, clauses)):
            yield notice(
                "wrong_reference",
                reference=found[0],
                clause=clause,
                meant=meant.clause,
                meant_label=meant.label,
                **about,
            )


def _paragraph(text: str, at: int) -> tuple[str, str]:
    """The rule or glossary entry around a place: its number or first words, and its text."""
    *above, own = text[max(0, at - _REACH) : at].split("\n")
    rest, *below = text[at : at + _REACH].split("\n")
    lines = [own + rest]
    while above and above[-1] and not _RULE_START.match(lines[0]):
        if finished(above[-1]) and len("".join(lines)) > 160:
            break
        lines.insert(0, above.pop())
    while below and below[0] and not finished(lines[-1]):
        lines.append(below.pop(0))
    rule = _RULE_START.match(lines[0])
    words = lines[0].split()
    return rule[1] if rule else " ".join(words[:5])[:50] + "..." * (len(words) > 5), unwrapped("\n".join(lines))


def _meant(paragraph: str, pointed_at: str, clauses: Sequence[Clause]) -> Clause | None:
    terms = cues.terms_in(paragraph, cues.language_of(paragraph))
    topics = {topic.name: topic for topic in cues.cues("topics")}
    if pointed_at not in topics or not topics[pointed_at].terms.isdisjoint(terms):
        return None
    held = {clause.clause: clause for clause in clauses}
    return next((held[name] for name, topic in topics.items() if name in held and not topic.missing(terms)), None)
