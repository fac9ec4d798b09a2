"""The ways in which a `then` can speak of a player or an object without naming it."""

from typing import NamedTuple


class Description(NamedTuple):
    kind: str  # of what it stands for
    about: str  # its line in the manual
    of: str | None = None  # the kind of thing that follows it, as in {left_of: Alex}
    several: bool = False


class Described(NamedTuple):
    """The value for a description that has something after it. One that has nothing is just its keyword."""

    word: str
    of: "str | Described"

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
    "left_of": Description("player", "The next player who is in the game, the way that turns pass.", "player"),
    "right_of": Description("player", "The next player who is in the game, the other way.", "player"),
    "controller_of": Description("player", "Its controller; or else its last one, or its owner.", "object"),
    "owner_of": Description("player", "Its owner.", "object"),
    "opponent_chosen_by": Description("player", "An opponent of that player's choice.", "player"),
    "that_object": Description("object", "The object that the trigger is about."),
    "exiled_with": Description("object", "The cards in exile that this object put there.", "object", several=True),
}
