"""A card, an import of cards, and their coverage, as lines."""

import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING

import yaml

from pyengine.language.messages import Language
from pyengine.model.card import Ability
from pyengine.render.terminal import columns, indented, section

if TYPE_CHECKING:
    from pyengine.cards.importing import Import
    from pyengine.cards.showing import ShownCard
    from pyengine.oracle.coverage import Coverage

_WIDTH = 100


def card_lines(card: "ShownCard", language: Language) -> Iterator[str]:
    """Types and keywords stay in the words that a scenario uses."""
    say = language.under("cards.show")
    printed = card.printed_names.get(language.code)
    yield say("both_names", printed=printed, name=card.name) if printed else card.name
    size = (card.power, card.toughness)
    facts = {
        "types": ", ".join(card.types),
        "traits": ", ".join(card.traits),
        "size": "/".join("?" if number is None else str(number) for number in size) if size != (None, None) else "",
        "mana_value": "" if card.mana_value is None else str(card.mana_value),
        "keywords": ", ".join(card.keywords),
        "other_faces": " // ".join(card.other_faces),
    }
    yield from indented(say(key, value=value) for key, value in facts.items() if value)
    if not card.types and card.other_faces:
        yield from ("", say("only_a_name"))
    elif not card.abilities:
        yield from ("", say("no_abilities"))
    for number, ability in enumerate(card.abilities, 1):
        kind, status = say(f"kind.{ability.kind}"), say(f"status.{ability.status}")
        yield from ("", say("ability", number=number, kind=kind, status=status))
        yield from indented(_ability_lines(ability, language), 3)
    if card.text and any(not ability.text and ability.kind != "mana" for ability in card.abilities):
        yield from section(say("whole_text"), _quoted(card.text))
    yield ""
    if card.text and card.text_date:
        yield say("text_date", date=card.text_date)
    yield say(f"data.{card.data.source}", date=card.data.date, credit=card.data.credit)


def _ability_lines(ability: Ability, language: Language) -> Iterator[str]:
    yield from _quoted(ability.text or "")
    if ability.plays:
        yield from yaml.safe_dump(dict(ability.plays), sort_keys=False, default_flow_style=None).splitlines()
    if skips := [language.say(f"cards.show.skip.{skip}") for skip in ability.skips]:
        yield language.say("cards.show.skips", skips=language.join(skips, "comma"))


def _quoted(text: str) -> Iterator[str]:
    return (f"> {line}" for paragraph in text.split("\n") for line in textwrap.wrap(paragraph, _WIDTH))


def import_lines(done: "Import", language: Language) -> Iterator[str]:
    say = language.under("cards.import")
    if done.unchanged:
        yield say("unchanged", source=done.source, date=done.date)
        return
    yield say("done", source=done.source, cards=done.cards, new=done.new)
    yield say("dated", date=done.date) if done.date else say("undated")
    yield say("kept", file=done.file)


def coverage_lines(coverage: "Coverage", language: Language) -> Iterator[str]:
    def share(part: int, whole: int) -> str:
        return f"{part} ({part / whole:.1%})" if whole else "0"

    say = language.under("cards.coverage")
    rows = [
        (say(f"kind.{kind}"), str(count.cards), share(count.played, count.cards), share(count.whole, count.cards))
        for kind, count in coverage.kinds.items()
    ]
    yield from columns(rows, [say(f"column.{name}") for name in ("kind", "cards", "played", "whole")])
    total = sum(coverage.abilities.values())
    statuses = ((status, share(count, total)) for status, count in coverage.abilities.items())
    yield from section(say("abilities"), columns(statuses))
    yield from ("", say("method"))
