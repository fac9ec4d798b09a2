"""One clause: which it is, what each official wording made of it, and where it is encoded."""

import re
import unicodedata
from dataclasses import dataclass

from pyengine.editions.bundled import official
from pyengine.editions.catalogue import catalogue, clause_names
from pyengine.editions.edition import Edition, Source
from pyengine.errors import InputError
from pyengine.files.hints import fold, hint, quote
from pyengine.paths import RULES


@dataclass(frozen=True)
class Revision:
    """An official wording in which a clause's label, provisions or order of steps changed."""

    edition: Edition
    label: str | None  # None if the clause was taken out
    added: tuple[str, ...]
    dropped: tuple[str, ...]
    order: tuple[tuple[str, ...], ...]  # empty unless it changed


def find_clause(wanted: str, edition: Edition) -> str:
    """By its name, or by its label or letter in this edition."""
    names = (*clause_names(), *edition.clauses)
    if fold(wanted) in names:
        return fold(wanted)
    plain = re.sub(r"^(?:rule|cr)|\s|\.$", "", unicodedata.normalize("NFKC", wanted).strip().casefold())
    for clause, label in edition.clauses.items():
        if plain in (label.casefold(), edition.letters.get(clause)):
            return clause
    if not re.fullmatch(r"(?:[0-9.]+)?[a-z]?", plain):
        raise InputError(f"there is no clause named {quote(wanted)}{hint(wanted, names)}")
    elsewhere = [wording.name for wording in official() if plain in wording.clauses.values()]
    advice = f"; for the one in another wording, add `--edition {elsewhere[-1]}`" if elsewhere else ""
    raise InputError(f"{edition.name} has no {quote(wanted)}; it has {', '.join(edition.clauses.values())}{advice}")


def provisions_of(clause: str, edition: Edition, kind: str) -> list[str]:
    every = (*catalogue().values(), *edition.own)
    return [p.name for p in every if p.name in edition.provisions and (p.clause, p.kind) == (clause, kind)]


def revisions(clause: str) -> list[Revision]:
    found = []
    before = Edition("")
    for wording in official():
        old, new = (provisions_of(clause, edition, "sentence") for edition in (before, wording))
        has_steps = any(wording.provision(name).step for name in new)
        order = wording.order if has_steps and wording.order != before.order else ()
        label = wording.clauses.get(clause)
        if old != new or order or label != before.clauses.get(clause):
            added, dropped = tuple(n for n in new if n not in old), tuple(n for n in old if n not in new)
            found.append(Revision(wording, label, added, dropped, order))
        before = wording
    return found


def encoding(clause: str, edition: Edition) -> list[Source]:
    """The bundled file, which serves every wording, and those of a user's files that mention their provisions here."""
    path = RULES / "clauses" / f"{clause}.lp"
    bundled = [Source(f"rules/clauses/{path.name}", path.read_text("utf-8"))] if clause in clause_names() else []
    own = [p.name for p in edition.own if p.clause == clause]
    return [*bundled, *(source for source in edition.sources if any(name in source.text for name in own))]
