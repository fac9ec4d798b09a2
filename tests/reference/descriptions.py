"""Who or what a `then` means."""

from dataclasses import dataclass, replace

from pyengine.model.descriptions import DESCRIPTIONS, Described
from tests.reference import questions
from tests.reference.combat import attackers


class Nobody(Exception):
    """A description stands for nobody, so its event does nothing."""


@dataclass(frozen=True)
class Resolving:
    """What the events of a `then` know of the object that causes them. Those at the top level have none."""

    controller: str | None = None
    name: str | None = None
    source: str | None = None  # of an ability; a spell is its own
    source_life: int | None = None
    illegal_targets: frozenset[str] = frozenset()
    subject: tuple[str | None, str | None] = (None, None)  # that_object, that_player
    crowned: frozenset[str] = frozenset()

    def reaches(self, game, name):
        """801.10."""
        return self.controller is None or game.is_exempt(self.source) or game.reaches(self.controller, name)

    def affected(self, game, value):
        """All that it stands for, where there may be several, less what is out of reach."""
        source = game.things.get(self.source)
        is_the_team = value == "you" and source and source.is_a("plane", "phenomenon")  # 901.12c
        names = game.seating.heads(self.controller) if is_the_team else self.all(game, value)
        return [name for name in names if self.reaches(game, name)]

    def one(self, game, value):
        if value is None:
            return None
        if found := self.all(game, value):
            return found[0]
        raise Nobody

    def fill_in(self, game, spec, *keys):
        return replace(spec, **{key: self.one(game, getattr(spec, key)) for key in keys})

    def all(self, game, value):
        if isinstance(value, Described):
            found = [name for of in self.all(game, value.of) for name in _relative(game, value.word, of)]
        elif value in DESCRIPTIONS and value not in game.things and value not in game.scenario.players:
            found = self._meant_by(game, value)
        else:
            found = [value]
        return [name for name in found if name]

    def _meant_by(self, game, word):
        match word:
            case "each_player":
                return game.remaining
            case "each_opponent":
                return game.opponents_of(self.controller)
            case "active_player":  # 805.9
                return game.active_players and [game.choose(game.active_players)]
            case "defending_player":
                fighters = (game.things[name] for name in (self.source, self.subject[0]) if name)
                own = [thing.defender for thing in fighters if thing.defender][:1]
                return own or [game.choose(sorted({thing.defender for thing in attackers(game)}) or [None])]  # 802.2a
        that_object, that_player = self.subject
        fixed = {"you": self.controller, "that_object": that_object, "that_player": that_player}
        return [(fixed | {"monarch": game.roles.get("monarch")})[word]]


def _relative(game, word, of):
    match word:
        case "left_of":
            return [game.next_after(of)]
        case "right_of":
            return [game.next_before(of)]
        case "controller_of":
            return [game.things[of].controller or game.things[of].last_controller or game.things[of].owner]
        case "owner_of":
            return [game.things[of].owner]
        case "opponent_chosen_by":
            return [questions.pick(game, of, game.opponents_of(of))]
    return [thing.name for thing in game.things.values() if thing.exiled_by == of and thing.kind == "card"]


NOTHING_RESOLVING = Resolving()
