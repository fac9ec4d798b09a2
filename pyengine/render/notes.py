"""What a result rests on: gaps, readings, warnings, and the rules that it cites."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from pyengine.editions.catalogue import catalogue, pair_of
from pyengine.editions.edition import Edition
from pyengine.editions.gaps import borrowed, citation
from pyengine.language.messages import Language
from pyengine.language.story import caution_text, clause_name, rule_text
from pyengine.model.result import Result, Unplayed
from pyengine.render.terminal import columns, indented, section


def note_lines(result: Result, edition: Edition, language: Language) -> Iterator[str]:
    for clause in result.gaps:
        yield gap_text(clause, result, edition, language)
    for name in result.readings:
        first, *rest = reading_lines(name, edition, language)
        yield from (first, *indented(rest))
    for caution in result.cautions:
        yield language.say("reports.notes.warning", text=caution_text(caution, language, edition))
    for source, _, date in (data.partition(" ") for data in result.card_data):
        yield language.say(f"play_cards.data.{'imported' if source == 'imported' else 'bundled'}", date=date)


def unplayed_lines(abilities: Iterable[Unplayed], language: Language) -> Iterator[str]:
    """Each ability that could matter, and was not wholly played."""
    for one in (one for one in abilities if one.matters):
        name = one.object if one.object == one.card else f"{one.object} ({one.card})"
        line = language.say(f"play_cards.unplayed.{one.status}", name=name, number=one.ability)
        yield language.sentences((line, language.say("reports.notes.quotation", text=one.text) if one.text else ""))


def caveat_lines(result: Result, edition: Edition | None, language: Language) -> Iterator[str]:
    """The readings and warnings in short."""
    for name in result.readings:
        yield language.say("reports.notes.reading", says=language.provision(edition, name))
    for caution in result.cautions:
        yield language.say("reports.notes.warning", text=caution_text(caution, language, edition))


def gap_text(clause: str, result: Result, edition: Edition, language: Language) -> str:
    assumed = (name for name in borrowed(edition) if name in result.provisions)
    rules = dict.fromkeys(
        cited(edition, name, language) for name in assumed if edition.provision(name).clause == clause
    )
    key = "reports.notes.gap" if rules else "reports.notes.gap_alone"
    return language.say(key, edition=edition.name, topic=clause_name(clause, language), rules=language.join(rules))


def reading_lines(name: str, edition: Edition, language: Language) -> list[str]:
    """The reading in force, the other one, and how to get that."""
    lines = [language.say("reports.notes.reading", says=language.provision(edition, name))]
    pair = [provision.name for provision in pair_of(edition.provision(name))]
    if name in pair:
        default, other = pair
        says = language.provision(edition, other if name == default else default)
        lines.append(language.say(f"reports.notes.{'other' if name == default else 'default'}", says=says, name=other))
    return lines


def cited(edition: Edition, name: str, language: Language) -> str:
    return rule_text(citation(edition, name), language)


def rules_cited(
    results: Collection[Result], edition: Edition, language: Language, quotes: Mapping[str, str] | None = None
) -> list[str]:
    heading = language.say("reports.notes.rules" if quotes is None else "reports.notes.rules_quoted")
    return section(heading, columns(rule_rows(results, edition, language, quotes)))


def rule_rows(
    results: Collection[Result], edition: Edition, language: Language, quotes: Mapping[str, str] | None
) -> list[tuple[str, str]]:
    """A key to the citations. With `quotes` the real sentence stands in place of the paraphrase where there is one."""
    used = {name for result in results for name in result.provisions.difference(result.readings)}
    used |= {change.provision for result in results for change in result.changes}
    names = [name for name in (*catalogue(), *(provision.name for provision in edition.own)) if name in used]
    rows = ((cited(edition, name, language), wording(name, edition, language, quotes)) for name in names)
    return sorted(dict.fromkeys(row for row in rows if row[0]), key=_in_book_order)


def _in_book_order(row: Sequence[str]) -> list[str]:
    return [part.zfill(4) for part in re.findall(r"[0-9]+|[^0-9]+", row[0])]


def wording(name: str, edition: Edition | None, language: Language, quotes: Mapping[str, str] | None) -> str:
    if quotes is None:
        return language.provision(edition, name)
    if name in quotes:
        return language.say("reports.notes.quotation", text=quotes[name])
    return language.say("reports.notes.paraphrase", text=language.provision(edition, name))
