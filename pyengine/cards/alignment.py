"""Putting the text of one wording of a card beside the abilities of another."""

from collections import Counter
from dataclasses import replace

from pyengine.model.card import ABILITY_KINDS, Card


def with_texts(card: Card, worded: Card) -> Card:
    """Abilities of one kind pair off in order, unless they have visibly changed; then only those that compile alike."""
    abilities = list(card.abilities)
    for kind in ABILITY_KINDS:
        ours, theirs = _compiled(card, kind), _compiled(worded, kind)
        mine, others = list(ours.values()), list(theirs.values())
        reordered = mine != others and Counter(mine) == Counter(others)
        if len(mine) == len(others) and not reordered and (kind != "keyword" or card.keywords == worded.keywords):
            pairs = dict(zip(ours, theirs, strict=True))
        else:
            alone = {one: place for place, one in theirs.items() if mine.count(one) == others.count(one) == 1}
            pairs = {place: alone[one] for place, one in ours.items() if one in alone}
        for place, their_place in pairs.items():
            abilities[place] = replace(abilities[place], text=worded.abilities[their_place].text)
    return replace(card, abilities=tuple(abilities))


def _compiled(card: Card, kind: str) -> dict[int, str]:
    """What each ability of that kind compiles to, by its place."""
    return {place: repr(replace(one, text=None)) for place, one in enumerate(card.abilities) if one.kind == kind}
