"""The ways in which a `then` can speak of a player or an object without naming it."""

from typing import Any, NamedTuple

from pyengine.model.abilities import FILTER, PLACE
from pyengine.model.shapes import LABEL, OBJECT, PLAYER, Name, Shape

_EITHER = "player or object"


class Description(NamedTuple):
    kind: str  # of what it stands for
    about: str  # its line in the manual
    of: Shape | None = None  # what follows it, as in {left_of: Alex}
    several: bool = False
    ability: bool = False  # as for a key

    def can_be(self, kinds: tuple[str, ...]) -> bool:
        return any(kind in kinds for kind in self.kind.split(" or "))


class Described(NamedTuple):
    """The value for a description that has something after it. One that has nothing is just its keyword."""

    word: str
    of: Any

    def __str__(self) -> str:
        return f"{{{self.word}: {self.of}}}"


DESCRIPTIONS = {
    "you": Description("player", "The controller of what is resolving."),
    "that_player": Description("player", "The player whom the trigger is about, or the controller of its object."),
    "each_player": Description("player", "Every player who is in the game and in range.", several=True),
    "each_opponent": Description("player", "Those of them who are your opponents.", several=True),
    "active_player": Description("player", "The player whose turn it is. Of a team's, you choose one."),
    "defending_player": Description("player", "The player whom the source, or the trigger's object, attacks."),
    "monarch": Description("player", "The monarch."),
    "left_of": Description("player", "The next player who is in the game, the way that turns pass.", PLAYER),
    "right_of": Description("player", "The next player who is in the game, the other way.", PLAYER),
    "controller_of": Description("player", "Its controller; or else its last one, or its owner.", OBJECT),
    "owner_of": Description("player", "Its owner.", OBJECT),
    "opponent_chosen_by": Description("player", "An opponent of that player's choice.", PLAYER),
    "that_object": Description("object", "The object that the trigger is about."),
    "exiled_with": Description("object", "The cards in exile that this object put there.", OBJECT, several=True),
}
_OF_ABILITIES = {
    "each_other_player": Description("player", "Every player but you.", several=True),
    "chosen_player": Description("player", "The player who was chosen as the source entered."),
    "self": Description("object", "The source, while it is the same object."),
    "each": Description("object", "Every object that fits a filter.", FILTER, several=True),
    "enchanted": Description(_EITHER, "The source's host, or its last one."),
    "target": Description(_EITHER, "What is still a legal target in that slot of `targeting`, from 1.", PLACE),
    "noted": Description(_EITHER, "Whatever has been noted under that label.", LABEL),
    "power_of": Description("number", "Its power.", OBJECT),
    "toughness_of": Description("number", "Its toughness.", OBJECT),
    "mana_value_of": Description("number", "Its mana value.", OBJECT),
    "life_of": Description("number", "Their life total.", PLAYER),
    "life_at_turn_start": Description("number", "Their life total as this turn began.", PLAYER),
    "number_of": Description("number", "How many there are.", Name(("object",), several=True)),
}
DESCRIPTIONS |= {word: one._replace(ability=True) for word, one in _OF_ABILITIES.items()}
OF_THE_OCCASION = ("that_player", "that_object", "defending_player")
