"""The labels of a text's clauses, and where its letters or its omissions would mislead."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pyengine.editions.edition import Edition
from pyengine.text.cues import LEAD
from pyengine.text.notices import Notice, notice
from pyengine.text.reading import Clause

_ALPHABET = "abcdefghijkmnpqrstuvwxyz"  # the rules skip l and o


def letters_of(clauses: Sequence[Clause], wording: Edition | None) -> dict[str, str]:
    """Each clause's printed letter, or else the official one; empty where the text gives that to another clause."""
    printed = {clause.letter for clause in clauses}
    lent = {name: "" if letter in printed else letter for name, letter in (wording.letters if wording else {}).items()}
    return lent | {clause.clause: clause.letter for clause in reversed(clauses) if clause.clause and clause.letter}


def labelled(clauses: Sequence[Clause], number: str, wording: Edition | None) -> tuple[Clause, ...]:
    lettered = Edition("", number=number, letters=letters_of(clauses, wording))

    def label(clause: Clause) -> str | None:
        if clause.letter or clause.clause == LEAD:
            return number + (clause.letter or "")
        return clause.clause and lettered.label(clause.clause)

    return tuple(replace(clause, label=label(clause)) for clause in clauses)


def omissions(clauses: Sequence[Clause], wording: Edition) -> Iterator[Notice]:
    held = Counter(clause.clause for clause in clauses if clause.clause)
    if LEAD not in held:
        yield notice("omitted_lead", wording=wording.name)
    kind = "unfound_clause" if any(clause.unread for clause in clauses) else "omitted_clause"
    for name, label in wording.clauses.items():
        if name not in held:
            yield notice(kind, clause=name, label=label, wording=wording.name)
    yield from (notice("repeated_clause", clause=name, count=count) for name, count in held.items() if count > 1)


def misleading(clauses: Sequence[Clause], number: str, wording: Edition) -> Iterator[Notice]:
    clauses = [clause for clause in clauses if clause.clause != LEAD and (clause.clause or clause.letter)]
    if number != wording.number:
        yield notice("other_number", number=number, official=wording.number, wording=wording.name)
    if bare := sum(not clause.letter for clause in clauses):
        yield notice("no_letters", count=bare, wording=wording.name)
    letter = ""
    for clause in clauses:
        letter = clause.letter or next((later for later in _ALPHABET if later > letter), letter)
        right = wording.letters.get(clause.clause or "", letter)
        if right != letter and clause.letter:
            label = wording.label(clause.clause or "")
            yield notice(
                "misleading_letter", clause=clause.clause, printed=clause.label, label=label, wording=wording.name
            )
        elif right != letter:
            yield notice("miscounted_letter", clause=clause.clause, counted=number + letter, label=number + right)
    used = Counter(clause.label for clause in clauses if clause.letter)
    yield from (notice("repeated_letter", label=label, count=count) for label, count in used.items() if count > 1)
