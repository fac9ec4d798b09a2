"""Reads a rule text: finds the rule, recognises its sentences, dates it and says what is amiss."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations
from os import PathLike
from pathlib import Path

from pyengine.editions.bundled import bundled, official
from pyengine.editions.catalogue import catalogue
from pyengine.errors import Fault, InputError
from pyengine.text import cues, identity, letters, markup
from pyengine.text.dating import date
from pyengine.text.decode import decode_file
from pyengine.text.digest import NUMBERS
from pyengine.text.locate import Located, NotTheRule, locate
from pyengine.text.notices import Notice, notice
from pyengine.text.reading import Clause, Reading
from pyengine.text.recognise import Recogniser
from pyengine.text.references import stale_references
from pyengine.text.wordings import WordingIndex, on_record

LINE_LIMIT = 200_000
NUMBER_LIMIT = 30_000  # rule numbers; a release has about a fifth of this


def read(path: str | PathLike[str], *, encoding: str | None = None, store: Path | None = None) -> Reading:
    """`store` is the folder of the user's recorded wordings, if not the usual one."""
    file, record = str(path), on_record(store)
    decoded = decode_file(Path(path), encoding)
    _check_size(decoded.text, file)
    text = markup.plain(decoded.text)
    located = _the_rule(text, record, file)
    dating = date(Recogniser(text, located.language, record).clauses(located.pieces), located.number, record)
    wording = dating.official
    number = located.number or (wording or official()[-1]).number
    parts = letters.labelled(dating.clauses, number, wording)
    recorded = identity.recorded_as(parts, record)
    settled = wording is not None and all(part.known for part in parts)
    nearest = wording.name if wording else None
    closest = identity.closest_translation(parts, record) or nearest
    warnings = [
        *_about_the_file(decoded.text, text, located, settled),
        *_about_the_sentences(parts, record),
        *dating.warnings,
        *(letters.omissions(parts, wording) if wording else ()),
        *(letters.misleading(parts, number, wording) if wording else ()),
        *stale_references(text, located, parts),
    ]
    lead = parts[0] if parts[0].clause == cues.LEAD else None
    return Reading(
        file=file,
        language=located.language,
        encoding=decoded.encoding,
        number=number,
        edition=(recorded or identity.mix_name(parts, located.language)) if settled else None,
        closest=recorded if recorded in bundled() else closest,
        official=nearest,
        period=dating.period,
        mixed=dating.mixed,
        lead=lead,
        clauses=parts[1:] if lead else parts,
        headings=located.headings,
        warnings=tuple(warnings),
    )


def _check_size(text: str, file: str) -> None:
    if max(map(text.count, "\n\r\u2028\x85")) > LINE_LIMIT:
        raise InputError(Fault(f"a rule text may have at most {LINE_LIMIT:,} lines", file))
    if len(re.findall(r"\d{3}[.．]", text)) > NUMBER_LIMIT:
        raise InputError(Fault(f"a rule text may have at most {NUMBER_LIMIT:,} rule numbers", file))


def _the_rule(text: str, record: WordingIndex, file: str) -> Located:
    try:
        located = locate(text, record)
    except NotTheRule as refusal:
        raise InputError(Fault(str(refusal), file, text.count("\n", 0, refusal.at) + 1)) from None
    if located is None:
        why = "no paragraph has either number or reads like it" if text.strip() else "the file is empty"
        message = f"this text does not contain rule {NUMBERS[0]} ({NUMBERS[1]} before July 2009): {why}"
        raise InputError(Fault(f"{message}. The rule dates from {official()[0].date}", file))
    return located


def _about_the_file(raw: str, text: str, located: Located, settled: bool) -> Iterator[Notice]:
    if not settled and not cues.vocabulary(located.language):
        yield notice("other_language", language=located.language)
    if located.left_out:
        yield notice("two_languages", language=located.language, other=located.left_out)
    if count := markup.lost(text[located.start : located.end]):
        yield notice("encoding_damage", count=count)
    if markup.misread(raw):
        yield notice("encoding_repaired")
    if located.copies > 1:
        yield notice("several_copies", count=located.copies, line=text.count("\n", 0, located.pieces[0].start) + 1)


def _about_the_sentences(parts: Sequence[Clause], record: WordingIndex) -> Iterator[Notice]:
    if count := sum(sentence.status != "known" for part in parts for sentence in part.all_sentences):
        yield notice("needs_review", count=count)
    own = set()
    for part in parts:
        for sentence in (sentence for sentence in part.all_sentences if sentence.status == "known"):
            entries = record.find(sentence.text, in_example=sentence not in part.sentences)
            if all(wording.own for wording in entries.values()):
                own |= {wording.name for wording in entries.values()}
            if all(entry.cites != sentence.cites for entry in entries):
                reviewed = " or ".join(sorted({", ".join(entry.cites) for entry in entries}))
                yield notice("new_reference", label=part.label, cited=", ".join(sentence.cites), reviewed=reviewed)
        for example in part.examples:
            if not example.reviewed and all(sentence.status == "known" for sentence in example.sentences):
                yield notice("rearranged_example", label=part.label)
    yield from (notice("own_record", name=name) for name in sorted(own))
    sure = dict.fromkeys(name for p in parts for s in p.sentences if s.status == "known" for name in s.provisions)
    for first, second in combinations(sure, 2):
        if set(catalogue()[first].answers) & set(catalogue()[second].answers):
            yield notice("two_answers", first=first, second=second)
