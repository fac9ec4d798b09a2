"""What another reading or wording would give. Each claim here comes from playing the scenario again."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from pyengine.editions.bundled import official
from pyengine.editions.catalogue import catalogue, pair_of
from pyengine.editions.edition import Edition
from pyengine.editions.manifest import with_provisions
from pyengine.errors import InputError
from pyengine.explain.subject import Cell, Wish
from pyengine.explain.tree import ChainLink
from pyengine.explain.words import Words
from pyengine.language.story import table_name, value_name
from pyengine.model.result import Result
from pyengine.solver.play import play


def other_readings(words: Words, cells: Sequence[Cell], wish: Wish | None = None) -> Iterator[ChainLink]:
    """Each other reading or variant that changes these entries; with a wish, only if it grants that."""
    trace, language = words.trace, words.language
    used = (p for p in catalogue().values() if p.name in trace.result.provisions and p.kind in ("reading", "variant"))
    for other in (one for provision in used for one in pair_of(provision) if one != provision):
        provisions = with_provisions(trace.edition.provisions, [other.name])
        result = _played(words, replace(trace.edition, provisions=provisions))
        differing = [cell for cell in cells if result and cell.entry(result) != cell.entry(trace.result)]
        if result and differing and (wish is None or wish.is_met(result)):
            cell = differing[0]
            is_default = other.kind == "reading" and other == pair_of(other)[0]
            text = words.say(
                f"otherwise.{'default' if is_default else other.kind}",
                name=other.name,
                says=words.paraphrase(other.name),
                table=table_name(cell.words, language),
                value=value_name(cell.words, cell.entry(result), language),
            )
            yield ChainLink(text, provision=other.name)


def other_wordings(words: Words, wish: Wish, provisions: Iterable[str]) -> Iterator[ChainLink]:
    """Each of these sentences that the edition lacks, and that grants the wish in a wording that has it."""
    readings = [
        name for name in words.trace.edition.provisions if words.trace.edition.provision(name).kind == "reading"
    ]
    for name in provisions:
        having = [wording for wording in official() if name in wording.provisions]
        for wording in dict.fromkeys(having[-1:] + having[:1]):
            result = _played(words, replace(wording, provisions=with_provisions(wording.provisions, readings)))
            if result and wish.is_met(result) and name in result.provisions:
                label = wording.label(catalogue()[name].clause or "")
                found = ChainLink(words.say("otherwise.wording", edition=wording.name, label=label))
                yield ChainLink(words.say("lacks.sentence", says=words.paraphrase(name)), [found].copy)
                break


def _played(words: Words, edition: Edition) -> Result | None:
    """None if the board is impossible there."""
    try:
        return play(words.trace.scenario, edition)
    except InputError:
        return None
