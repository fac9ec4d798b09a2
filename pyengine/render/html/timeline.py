"""Every clause under every official wording, from the first to today's."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from pyengine.analysis.reports import Comparison
from pyengine.editions.bundled import official
from pyengine.editions.catalogue import clause_names
from pyengine.editions.clauses import revisions
from pyengine.editions.edition import Edition
from pyengine.language.messages import Language
from pyengine.language.story import clause_name

_Verdicts = Mapping[tuple[str, str], str]  # by edition and clause


@dataclass(frozen=True)
class ClauseState:
    """`state` is absent, held, moved or revised; or what a search made of the revision, which `searched` tells."""

    edition: str
    letter: str
    state: str
    searched: bool


@dataclass(frozen=True)
class Timeline:
    editions: list[Edition]
    rows: list[tuple[str, list[ClauseState]]]

    @property
    def states(self) -> set[str]:
        return {cell.state for _, cells in self.rows for cell in cells}


def timeline(comparisons: Sequence[Comparison], language: Language) -> Timeline:
    verdicts: dict[tuple[str, str], str] = {}
    for comparison in comparisons:  # the weightier verdict on a clause comes later, and stands
        found = [(question.clause, "harmless") for question in comparison.harmless]
        found += [(question.clause, "undecided") for question in comparison.undecided]
        found += sorted(((one.clause, one.kind) for one in comparison.differences), key=lambda at: at[1] == "outcome")
        verdicts.update({(comparison.editions[1], clause): verdict for clause, verdict in found})
    rows = [(clause_name(clause, language), list(_cells(clause, verdicts))) for clause in clause_names()]
    return Timeline(official(), rows)


def _cells(clause: str, verdicts: _Verdicts) -> Iterator[ClauseState]:
    revised = {r.edition.name: "revised" if r.added or r.dropped or r.order else "moved" for r in revisions(clause)}
    for place, edition in enumerate(official()):
        held = clause in edition.clauses
        state = (revised.get(edition.name) if place else None) or ("held" if held else "absent")
        verdict = verdicts.get((edition.name, clause))
        yield ClauseState(
            edition.name, edition.letters.get(clause, "") if held else "", verdict or state, bool(verdict)
        )
