"""Players as a `then` describes them."""

from typing import cast

from pyengine.generate.draft import Draft
from pyengine.model.descriptions import DESCRIPTIONS, Described
from pyengine.model.keywords import YOU
from pyengine.model.shapes import Name


def described_player(draft: Draft, *, in_trigger: bool, several: bool = False) -> str:
    weights: dict[str, float] = {
        word: 4 * several if one.several else 1
        for word, one in DESCRIPTIONS.items()
        if one.kind == "player" and not one.ability
    }
    weights |= {
        "that_player": 5 * in_trigger,
        "defending_player": 2 if draft.tally["Attacker"] else 0.1,
        "monarch": draft.stress("roles", 0.2, 2),
    }
    word = draft.weighted(weights)
    match DESCRIPTIONS[word].of:
        case Name(("player",)):
            of = YOU if draft.chance(0.6) else draft.anyone()
            if draft.chance(0.15):
                of = described_player(draft, in_trigger=in_trigger)
        case Name(("object",)) if in_trigger and draft.chance(0.5):
            of = "that_object"
        case Name(("object",)):
            if not (found := draft.find(lambda _: True)):
                return YOU
            of = found.name
        case _:
            return word
    return cast(str, Described(word, of))  # the model's events hold one wherever they hold a name
