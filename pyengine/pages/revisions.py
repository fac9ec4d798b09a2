"""The rule's history as a page tells it: each change with its sentences before and after, and a board to print."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pyengine.analysis.reports import Comparison, Difference
from pyengine.editions.edition import Edition
from pyengine.lookup.editions import find_edition
from pyengine.surveying.boards import StockBoards
from pyengine.text.quotes import Quotation, quotations


@dataclass(frozen=True)
class QuotedHistory:
    """`texts` has the sentences of the user's own files, under each one's edition."""

    comparisons: Sequence[Comparison]
    texts: Mapping[str, Mapping[str, str]] = field(default_factory=dict)

    def quotations(self, names: Sequence[str], edition: Edition) -> list[Quotation]:
        return quotations(names, edition.name, self.texts)


@dataclass(frozen=True)
class Revised:
    comparison: Comparison
    editions: tuple[Edition, Edition]
    boards: list[Difference]  # one for each of its differences


def revised(history: QuotedHistory) -> list[Revised]:
    """A bundled board has the names of real cards, so it is told in place of a witness where it shows the same."""
    pairs = [tuple(one.sources or map(find_edition, one.editions)) for one in history.comparisons]
    changed = [pair for pair, one in zip(pairs, history.comparisons, strict=True) if one.differences]
    stock = StockBoards(list(dict.fromkeys(edition for pair in changed for edition in pair)))
    found = []
    for comparison, (before, after) in zip(history.comparisons, pairs, strict=True):
        shown = stock.shown(before, after) if comparison.differences else {}
        boards = [_better(one, shown.get(one.provisions)) for one in comparison.differences]
        found.append(Revised(comparison, (before, after), boards))
    return found


def _better(witness: Difference, stock: Difference | None) -> Difference:
    return stock if stock and stock.kind == witness.kind else witness
