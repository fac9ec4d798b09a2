"""What `record --accept` may take on trust. A resemblance is not enough where it could hide a change of meaning."""

import re
from collections.abc import Iterator

from pyengine.editions.bundled import bundled
from pyengine.text import cues, traits
from pyengine.text.markup import CJK
from pyengine.text.reading import Clause, Example, Sentence, shared_steps
from pyengine.text.wordings import WordingIndex

_WORD = re.compile(rf"[{CJK}]|[^\W{CJK}]+")
_LONGEST_INSERTION, _LONGEST_SENTENCE = 12, 200  # words, or characters in Japanese


def reservations(part: Clause, sentence: Sentence, language: str, record: WordingIndex) -> list[str]:
    """Why a likely sentence needs an explicit answer; empty if it does not."""
    if any(entry.provisions == sentence.provisions for entry in record.find(sentence.text)):
        return ["it is on record only together with a sentence that is not here"]
    found = [f"it differs in {how}" for how in traits.differences(sentence.text, language, sentence.provisions)]
    if _has_a_new_order(part, sentence):
        found.append("it differs in order (no wording has its steps in this one)")
    if not found and sentence.provisions != cues.guess(cues.terms_in(sentence.text, language), part.clause or ""):
        found.append("it lacks a term that the provision needs")
    if not found and (words := next(_insertions(sentence.text, record), None)):
        found.append(f"it adds {words!r} to a sentence on record")
    return found


def _has_a_new_order(part: Clause, sentence: Sentence) -> bool:
    if not Clause(None, None, (sentence,)).order:
        return False
    orders = (edition.order for edition in bundled().values())
    return all(part.order != shared_steps(order, part.order) for order in orders)


def _insertions(text: str, record: WordingIndex) -> Iterator[str]:
    """Words without which it is a known sentence. Whoever put them there meant something by them."""
    words = list(_WORD.finditer(text))
    for length in range(_LONGEST_INSERTION if len(words) <= _LONGEST_SENTENCE else 0):
        for first, last in zip(words, words[length:], strict=False):
            if record.find(text[: first.start()] + text[last.end() :]):
                yield text[first.start() : last.end()]


def outline_of(example: Example, language: str) -> str | None:
    return traits.outline([sentence.text for sentence in example.sentences], language)


def same_example(part: Clause, example: Example, language: str, record: WordingIndex) -> str | None:
    """The bundled example that has this one's outline. The same words can have another outcome in another period."""
    names = record.outlines.get(outline_of(example, language) or "", ())
    of_its_period = {path.stem for path in bundled()[part.period.wordings[0]].examples} if part.period else set()
    return min(names, key=lambda name: name not in of_its_period, default=None)
