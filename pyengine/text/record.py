"""Records a reviewed wording, as digests and never as text."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pyengine.editions.bundled import FOLDER, aliases, bundled
from pyengine.editions.catalogue import catalogue
from pyengine.errors import Fault, InputError
from pyengine.files.hints import hint, quote
from pyengine.text.acceptance import outline_of, reservations, same_example
from pyengine.text.cues import clause_of
from pyengine.text.digest import digests
from pyengine.text.edition import doubt
from pyengine.text.reading import Clause, Example, Reading, Sentence
from pyengine.text.wordings import (
    BUNDLED,
    RecordedClause,
    RecordedExample,
    RecordedSentence,
    Wording,
    WordingIndex,
    on_record,
)

NOTHING = "none"


@dataclass(frozen=True)
class Review:
    """What a person found. `meanings` gives, by sentence number, provisions in order, or the name of an example."""

    meanings: Mapping[int, Sequence[str]]
    accept_likely: bool = False


def record(reading: Reading, review: Review, name: str, store: Path) -> Path:
    """Writes a new file into the store, and gives its path."""
    if not re.fullmatch(r"\w[\w.-]{0,80}", name):
        raise InputError(f"the name {quote(name)} will not do for a file; give --name, with letters, digits and dashes")
    if (name.lower() in bundled() or name.lower() in aliases()) and store.resolve() != BUNDLED:
        raise InputError(f"the name {quote(name)} belongs to a bundled edition; give another with --name")
    wording = reviewed(reading, review, name, on_record(store))
    path = store / f"{name}.yaml"
    store.mkdir(parents=True, exist_ok=True)
    try:
        with path.open("x", encoding="utf-8", newline="\n") as file:
            file.write(wording.to_yaml())
    except FileExistsError:
        raise InputError(Fault("already on record; give another --name, or delete this file", str(path))) from None
    return path


def reviewed(reading: Reading, review: Review, name: str, known: WordingIndex) -> Wording:
    count = sum(len(part.all_sentences) for part in reading.parts)
    faults = [
        Fault(f"there is no sentence {number}; the rule has {count}", reading.file)
        for number in review.meanings
        if not 1 <= number <= count
    ]
    for part in reading.parts:
        for sentence, message in _objections(part, review, reading.language, known):
            faults.append(Fault(message, reading.file, sentence.line))
    if faults:
        advice = f"nothing was recorded. Say what a sentence means with --sentence N=PROVISION,... or N={NOTHING}"
        if review.accept_likely:
            advice += ". If no provision says it, write a draft with `pyengine read FILE --manifest OUT.yaml`"
        else:
            advice += "; --accept takes the likely ones for what they resemble"
        raise InputError([*faults, Fault(advice)])
    language = reading.language
    return Wording(name, language, tuple(_clause(part, review, language, known) for part in reading.parts))


def _objections(part: Clause, review: Review, language: str, known: WordingIndex) -> Iterator[tuple[Sentence, str]]:
    for sentence in part.all_sentences:
        if sentence.number in review.meanings and (message := _wrong_answer(part, sentence, review)):
            yield sentence, message
    for sentence in part.sentences:
        if sentence.status == "known" or sentence.number in review.meanings:
            continue
        if sentence.status == "unknown" or not review.accept_likely:
            yield sentence, doubt(part, sentence)
        elif reasons := reservations(part, sentence, language, known):
            yield sentence, f"{doubt(part, sentence)} --accept does not cover it: {'; '.join(reasons)}"
    for example in part.examples:
        if example.reviewed or _example_name(example, review):
            continue
        if review.accept_likely and same_example(part, example, language, known):
            continue
        first = next((s for s in example.sentences if s.status != "known"), example.sentences[0])
        names = [name for name in _bundled_examples() if name.startswith(example.resembles or "")]
        why = "does not go just as a bundled one does" if review.accept_likely else "is not on record"
        answer = f"Give --sentence {first.number}=NAME, with one of {', '.join(names)}; or {NOTHING}, to leave it out"
        yield first, f"sentence {first.number} is in an example that {why}: {first.text} {answer}"


def _bundled_examples() -> list[str]:
    return sorted(path.stem for path in (FOLDER / "examples").glob("*.yaml"))


def _wrong_answer(part: Clause, sentence: Sentence, review: Review) -> str | None:
    example, given = sentence not in part.sentences, review.meanings[sentence.number]
    if not example and sentence.status == "known" and _provisions(sentence, review) != sentence.provisions:
        return f"sentence {sentence.number} is already on record as {', '.join(sentence.provisions) or NOTHING}"
    if list(given) == [NOTHING]:
        return None
    if example:
        kind, valid = "bundled example", _bundled_examples()
    else:
        kind, valid = "provision", [p.name for p in catalogue().values() if p.kind == "sentence"]
    if wrong := next((name for name in given if name not in valid), None):
        return f"sentence {sentence.number}: no {kind} is called {quote(wrong)}{hint(wrong, valid)}"
    if len(set(given) if example else set(map(clause_of, given))) != 1:
        return f"sentence {sentence.number}: give one example, or provisions of one clause"
    return None


def _example_name(example: Example, review: Review) -> str | None:
    """A word on any of an example's sentences covers the whole example."""
    return next((name for s in example.sentences for name in review.meanings.get(s.number, ())), None)


def _provisions(sentence: Sentence, review: Review) -> tuple[str, ...]:
    return tuple(name for name in review.meanings.get(sentence.number, sentence.provisions) if name != NOTHING)


def _entry(sentence: Sentence, provisions: tuple[str, ...] = ()) -> RecordedSentence:
    """A damaged copy of a known sentence keeps the digest of the sound one."""
    own = digests(sentence.text)
    return RecordedSentence(own if own[0] == sentence.digest else (sentence.digest,), provisions, sentence.cites)


def _clause(part: Clause, review: Review, language: str, known: WordingIndex) -> RecordedClause:
    entries = tuple(_entry(sentence, _provisions(sentence, review)) for sentence in part.sentences)
    examples = []
    for example in part.examples:
        name = example.name if example.reviewed else same_example(part, example, language, known)
        name = _example_name(example, review) or name
        sentences = tuple(map(_entry, example.sentences))
        examples.append(RecordedExample(None if name == NOTHING else name, sentences, outline_of(example, language)))
    clause = next((clause_of(name) for entry in entries for name in entry.provisions), None)
    return RecordedClause(clause, entries, tuple(examples))
