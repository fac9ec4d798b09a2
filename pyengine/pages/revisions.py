"""The rule's history as a page tells it: each change with its sentences before and after, and a board to print."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from pyengine.analysis.one_board import Pair, on_one_board
from pyengine.analysis.reports import Comparison, Difference
from pyengine.analysis.stock import stock_boards
from pyengine.editions.edition import Edition
from pyengine.lookup.editions import find_edition
from pyengine.scenario.load import parse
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
    editions: Pair
    boards: list[Difference]  # one for each of its differences


def revised(history: QuotedHistory) -> list[Revised]:
    found = []
    for comparison in history.comparisons:
        before, after = comparison.sources or map(find_edition, comparison.editions)
        found.append(
            Revised(comparison, (before, after), [_told(one, (before, after)) for one in comparison.differences])
        )
    return found


def _told(witness: Difference, editions: Pair) -> Difference:
    """With real cards, where there are some. A bundled story reads better than one that was put together."""
    story = stock_boards(editions, witness.clause).get(witness.provisions)
    if story and story.real_cards and story.kind == witness.kind:
        return story
    boards = on_one_board(parse(witness.real_cards), editions).differences if witness.real_cards else ()
    same = (replace(one, real_cards=witness.real_cards) for one in boards if one.provisions == witness.provisions)
    return next(same, witness)
