"""Which official wordings each clause matches, and so when the text was written."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from pyengine.editions.bundled import official
from pyengine.editions.catalogue import catalogue
from pyengine.editions.edition import Edition
from pyengine.text.cues import LEAD
from pyengine.text.notices import Notice, notice
from pyengine.text.reading import Clause, DateRange, shared_steps
from pyengine.text.wordings import RecordedClause, WordingIndex


class _Distance(NamedTuple):
    """From a clause to the same clause of an official wording. Meaning counts first."""

    meaning: int
    words: int


@dataclass(frozen=True)
class Dating:
    clauses: tuple[Clause, ...]
    official: Edition | None = None
    period: DateRange | None = None
    mixed: bool = False
    warnings: tuple[Notice, ...] = ()


def stated(names: Sequence[str]) -> list[str]:
    """Without the remarks, which change no outcome."""
    return [name for name in names if not catalogue()[name].gloss]


@cache
def _stated_by(wording: Edition, clause: str | None) -> list[str]:
    return stated([provision.name for provision in wording.sentences(clause)])


def _distance(clause: Clause, wording: Edition, record: WordingIndex) -> _Distance:
    meaning = len(set(stated(clause.provisions)) ^ set(_stated_by(wording, clause.clause)))
    if all(set(_stated_by(one, clause.clause)).isdisjoint(clause.provisions) for one in official()):
        meaning = min(meaning, 1)  # what no official wording says is no sign of a period
    on_record = record.wordings[wording.name].clauses if wording.name in record.wordings else ()  # a new one is not yet
    recorded = next((c for c in on_record if c.clause == clause.clause), RecordedClause(None, (), ()))
    entries = recorded.all_entries
    digests, cites = {entry.digests[0] for entry in entries}, {rule for entry in entries for rule in entry.cites}
    words = sum((s.digest not in digests) + (not cites.issuperset(s.cites)) for s in clause.all_sentences)
    words += sum({e.name for e in recorded.examples}.isdisjoint(ours.names) for ours in clause.examples if ours.names)
    return _Distance(meaning + (clause.order != shared_steps(wording.order, clause.order)), words)


def _settled(clause: Clause) -> bool:
    return all(sentence.status == "known" for sentence in clause.sentences)


def _period(wordings: Sequence[Edition], clauses: Sequence[Clause], distances: Sequence[_Distance]) -> DateRange:
    later = [wording.date for wording in official() if wording.date > wordings[-1].date]
    until = (datetime.date.fromisoformat(later[0]) - datetime.timedelta(days=1)).isoformat() if later else None
    period = DateRange(tuple(wording.name for wording in wordings), wordings[0].date, until, "wording")
    if not all(map(_settled, clauses)):
        return replace(period, match="likely")
    if any(distance.meaning for distance in distances):
        return replace(period, match="nearest")
    return replace(period, match="meaning") if any(distance.words for distance in distances) else period


def date(clauses: Sequence[Clause], number: str | None, record: WordingIndex) -> Dating:
    named = [clause for clause in clauses if clause.clause not in (None, LEAD) and clause.sentences]
    if not named:
        return Dating(tuple(clauses))
    distances = {c: {w.name: _distance(c, w, record) for w in official() if _stated_by(w, c.clause)} for c in named}
    matches = {c: [w for w in official() if distances[c].get(w.name) == min(distances[c].values())] for c in named}
    sure = [clause for clause in named if _settled(clause)]
    if all(any(w.number == number for w in matches[clause]) for clause in sure):
        matches = {c: [w for w in found if w.number == number] or found for c, found in matches.items()}
    periods = {c: _period(found, [c], [distances[c][found[0].name]]) for c, found in matches.items()}
    dated = tuple(_dated(c, periods[c], matches[c][0]) if c in periods else c for c in clauses)

    def fit(wording: Edition) -> tuple[int, ...]:
        return (
            sum(wording in matches[clause] for clause in sure),
            sum(wording in matches[clause] for clause in named),
            sum(wording.name in distances[clause] for clause in named),
            wording.date >= max(found[0].date for found in matches.values()),
            wording.number == number,
            sum(wording.letters.get(c.clause or "") == c.letter for c in named if c.letter),
        )

    fits = {wording.name: fit(wording) for wording in official()}
    best = [wording for wording in official() if fits[wording.name] == max(fits.values())]
    held = {clause.clause for clause in named}
    best = [wording for wording in best if held >= wording.clauses.keys()] or best
    nearest = best[0] if best[-1].date < official()[-1].date else best[-1]
    mixed = any(nearest not in matches[clause] for clause in sure)
    period = None
    if not mixed:
        period = _period(best, clauses, [distances[c].get(nearest.name, _Distance(1, 0)) for c in named])
    alike = [clause for clause in named if not min(distances[clause].values()).meaning]
    warnings = [
        *_mixture("mixed_periods" if mixed else "may_mix_periods", sure if mixed else alike, periods, number, nearest),
        *(n for c in sure for n in _departures(c, nearest if nearest in matches[c] else matches[c][0], number)),
    ]
    return Dating(dated, nearest, period, mixed, tuple(warnings))


def _dated(clause: Clause, period: DateRange, wording: Edition) -> Clause:
    """The same words of an example can have another outcome under another wording."""
    own = {path.stem for path in wording.examples}
    examples = (replace(e, names=tuple(sorted(e.names, key=lambda name: name not in own))) for e in clause.examples)
    return replace(clause, period=period, examples=tuple(examples))


def _label(clause: Clause, number: str | None, wording: Edition) -> str:
    return f"{number}{clause.letter}" if clause.letter else wording.label(clause.clause or "")


def _mixture(
    kind: str, clauses: Sequence[Clause], periods: dict[Clause, DateRange], number: str | None, wording: Edition
) -> Iterator[Notice]:
    """Each clause whose wording had gone before that of the newest clause came."""
    newest = max(clauses, key=lambda clause: periods[clause].since, default=None)
    for clause in clauses:
        period = periods[clause]
        if newest and period.until and period.until < periods[newest].since:
            yield notice(
                kind,
                older=_label(clause, number, wording),
                older_clause=clause.clause,
                older_since=period.since,
                older_until=period.until,
                newer=_label(newest, number, wording),
                newer_clause=newest.clause,
                newer_since=periods[newest].since,
            )


def _departures(clause: Clause, wording: Edition, number: str | None) -> Iterator[Notice]:
    ours, theirs = stated(clause.provisions), _stated_by(wording, clause.clause)
    about = {"label": _label(clause, number, wording), "clause": clause.clause, "wording": wording.name}
    yield from (notice("extra_provision", provision=name, **about) for name in ours if name not in theirs)
    yield from (notice("missing_provision", provision=name, **about) for name in theirs if name not in ours)
    if clause.order != shared_steps(wording.order, clause.order):
        yield notice("other_order", **about)
