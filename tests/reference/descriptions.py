"""Who or what a `then` means."""

from dataclasses import dataclass, field, replace

from pyengine.model.descriptions import DESCRIPTIONS, Described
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
    subject_life: int | None = None  # that_object's, in the event
    subject_is_lost: bool = False  # it has become another object since (400.7)
    meanings: dict = field(default_factory=dict)  # of the descriptions at this moment, each settled once

    def reaches(self, game, name):
        """801.10."""
        return self.controller is None or game.is_exempt(self.source) or game.reaches(self.controller, name)

    def link_of(self, game, name):
        return game.things[name].link(self.source_life if name == self.source else None)

    def affected(self, game, value):
        """Those of `several` that are within reach."""
        return [name for name in self.several(game, value) if self.reaches(game, name)]

    def several(self, game, value):
        """All that it stands for, in a place where there may be more than one."""
        source = game.things.get(self.source)
        is_the_team = value == "you" and source and source.is_a("plane", "phenomenon")  # 901.12c
        return game.seating.heads(self.controller) if is_the_team else self.all(game, value)

    def one(self, game, value):
        if value is None:
            return None
        if found := self.all(game, value):
            return found[0]
        raise Nobody

    def asked(self, game, value):
        """With no opponent in range to make a choice, the nearest to the left does (801.5c)."""
        if not (isinstance(value, Described) and value.word == "opponent_chosen_by"):
            return self.one(game, value)
        chooser = self.one(game, value.of)
        seats = game.seats_from(self.controller)
        nearest = [seat for seat in (*seats[1:], seats[0]) if seat in game.opponents_of(chooser)]
        return (self.all(game, Described(value.word, chooser)) or nearest)[0]

    def fill_in(self, game, spec, *keys):
        return replace(spec, **{key: self.one(game, getattr(spec, key)) for key in keys})

    def all(self, game, value):
        if value not in self.meanings:
            self.meanings[value] = self._work_out(game, value)
        return self.meanings[value]

    def _work_out(self, game, value):
        if isinstance(value, Described) and value.of == "that_object":
            found = self._of_subject(game, value.word)
        elif isinstance(value, Described):
            found = [name for of in self.all(game, value.of) for name in self._relative(game, value.word, of)]
        elif value in DESCRIPTIONS and value not in game.things and value not in game.scenario.players:
            found = self._meant_by(game, value)
        else:
            found = [value]
        return [name for name in found if name]

    def _of_subject(self, game, word):
        """By last known information, if need be (608.2h)."""
        if (name := self.subject[0]) is None:
            return []
        if word == "controller_of" and self.subject_is_lost:
            return [game.things[name].last_controllers[self.subject_life]]
        return self._relative(game, word, name)

    def _meant_by(self, game, word):
        match word:
            case "each_player":
                return [player for player in game.remaining if self.reaches(game, player)]
            case "each_opponent":
                return [player for player in game.opponents_of(self.controller) if self.reaches(game, player)]
            case "active_player":  # 805.9
                return game.active_players and [game.choose(game.active_players)]
            case "defending_player":
                fighters = (game.things[name] for name in (self.source, self.subject[0]) if name)
                own = [thing.defender for thing in fighters if thing.defender][:1]
                return own or [game.choose(sorted({thing.defender for thing in attackers(game)}) or [None])]  # 802.2a
        that_object, that_player = self.subject
        fixed = {
            "you": self.controller,
            "that_object": None if self.subject_is_lost else that_object,
            "that_player": that_player,
        }
        return [(fixed | {"monarch": game.roles.get("monarch")})[word]]

    def _relative(self, game, word, of):
        match word:
            case "left_of":
                return [game.next_after(of)]
            case "right_of":
                return [game.next_before(of)]
            case "controller_of":
                return [next(reversed(game.things[of].last_controllers.values()), game.things[of].owner)]
            case "owner_of":
                return [game.things[of].owner]
            case "opponent_chosen_by":
                anywhere = game.is_exempt(self.source)  # 801.5a: otherwise within both ranges
                seen = [one for one in game.opponents_of(of) if anywhere or game.reaches(of, one)]
                return [game.choose([one for one in seen if self.reaches(game, one)] or [None])]
        link = self.link_of(game, of)
        return [thing.name for thing in game.things.values() if thing.exiled_by == link and thing.kind == "card"]


NOTHING_RESOLVING = Resolving()
