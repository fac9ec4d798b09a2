"""Putting the text of one wording of a card beside the abilities of another."""

from dataclasses import replace
from difflib import SequenceMatcher

from pyengine.model.card import Card


def with_texts(card: Card, worded: Card) -> Card:
    """An ability gets the text that compiles alike, or failing that one of its kind in its place; or else none."""
    ours, theirs = _signatures(card), _signatures(worded)
    places: dict[int, int] = {}
    for tag, start, end, their_start, their_end in SequenceMatcher(None, ours, theirs, autojunk=False).get_opcodes():
        if tag == "equal" or [one[0] for one in ours[start:end]] == [one[0] for one in theirs[their_start:their_end]]:
            places.update(zip(range(start, end), range(their_start, their_end), strict=True))
    abilities = (
        replace(ability, text=worded.abilities[places[place]].text) if place in places else ability
        for place, ability in enumerate(card.abilities)
    )
    return replace(card, abilities=tuple(abilities))


def _signatures(card: Card) -> list[tuple[str, str]]:
    return [(ability.kind, repr((ability.status, ability.plays, ability.skips))) for ability in card.abilities]
