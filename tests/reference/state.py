"""One game in progress, along one line of choices."""

from dataclasses import dataclass, field
from typing import Any

from pyengine.model.events import Checkpoint
from pyengine.model.scenario import Scenario
from pyengine.model.things import Effect, GameObject, Trigger

GONE = ("left_game", "ceased", "not_created")


@dataclass(eq=False)
class Thing:
    """An object. `life` counts its zone changes, since each makes it a new object (400.7)."""

    spec: GameObject
    kind: str
    zone: str = "not_created"
    life: int = 0
    owner: str | None = None
    default: str | None = None
    controller: str | None = None
    attached_to: str | None = None
    protector: str | None = None
    attacking: str | None = None
    phased_out_under: str | None = None
    face_down: bool = False
    until_leaves: str | None = None
    until_monarch: str | None = None
    due_back: bool = False
    awaits_hold: bool = False  # it was created with a departed `cast_by`, and no effect has held it yet
    newly_arrived: bool = False
    targets: dict[str, int | None] = field(default_factory=dict)  # the life of each when it was targeted

    @property
    def name(self):
        return self.spec.name

    def is_a(self, *types):
        return any(each in self.spec.types for each in types)

    @property
    def is_present(self):
        """On the battlefield and phased in."""
        return self.zone == "battlefield" and self.phased_out_under is None

    @property
    def is_face_up_plane(self):
        return self.is_a("plane", "phenomenon") and self.zone == "command" and not self.face_down

    @property
    def has_static_abilities(self):
        """It is where they work, phasing aside (113.6, 114.4, 901.7)."""
        return self.zone == "battlefield" or self.is_face_up_plane or (self.kind, self.zone) == ("emblem", "command")


@dataclass(eq=False)
class Lasting:
    """A continuous effect."""

    spec: Effect
    status: str = "not_started"
    exists: bool = False  # it was on the starting board, or its add_effect has worked
    timestamp: int = 0
    awaits_turn: bool = False  # the one that `from` names
    in_last_turn: bool = False  # the turn that `end_of_next_turn` means has begun


@dataclass(eq=False)
class Firing:
    """A triggered ability that is waiting or on the stack."""

    spec: Trigger
    controller: str
    moment: int
    targets: dict[str, int | None] = field(default_factory=dict)


@dataclass(eq=False)
class Game:
    scenario: Scenario
    line: Any  # the Line of choices that it follows
    turn: str
    ordinary_turn: str
    step: str
    left: set[str]
    roles: dict[str, str | None]
    extra_turns: list[str]
    this_turn: dict[str, tuple[str, ...]]
    last_turn: dict[str, tuple[str, ...]]
    priority: str | None = None
    passes: int = 0
    clock: int = 0
    turns_begun: int = 0
    things: dict[str, Thing] = field(default_factory=dict)
    effects: dict[str, Lasting] = field(default_factory=dict)
    stack: list[Thing | Firing] = field(default_factory=list)
    waiting: list[Firing] = field(default_factory=list)
    trigger_status: dict[str, str] = field(default_factory=dict)
    latest_firing: dict[str, int] = field(default_factory=dict)
    player_controllers: dict[str, str] = field(default_factory=dict)
    stranded: set[str] = field(default_factory=set)  # objects with nobody to go to
    still_receiving: set[str] = field(default_factory=set)  # leavers whose control effects have yet to end
    turn_passed: set[str] = field(default_factory=set)  # departed players whose next turn would have begun
    plane_needed: bool = False
    names_used: set[str] = field(default_factory=set)  # by a `create` that has run
    damage: dict[str, str] = field(default_factory=dict)
    assignments: dict[str, dict[str, int | None]] = field(default_factory=dict)  # attacker -> it and its recipient
    answers: dict[str, object] = field(default_factory=dict)
    sightings: list[tuple[Checkpoint, dict]] = field(default_factory=list)  # the outcome each time one was reached

    def choose(self, options):
        return self.line.choose(options)

    def tick(self):
        self.clock += 1
        return self.clock

    @property
    def remaining(self):
        return [player for player in self.scenario.players if player not in self.left]

    @property
    def is_over(self):
        return len(self.remaining) < 2

    @property
    def active_player(self):
        return None if self.turn in self.left else self.turn

    def seats_from(self, seat):
        """Every seat in turn order, that one first."""
        players = self.scenario.players
        place = players.index(seat)
        return [*players[place:], *players[:place]]

    def remaining_from(self, seat):
        return [player for player in self.seats_from(seat) if player not in self.left]

    def next_after(self, seat):
        return next((player for player in self.remaining_from(seat) if player != seat), None)

    def give_priority(self):
        """To the active player, or failing one to the next (117.3a, 117.3b, 800.4j)."""
        self.priority = self.active_player or self.next_after(self.turn)
        self.passes = 0

    def active_effects(self):
        return [effect for effect in self.effects.values() if effect.status == "active"]

    def working_effects(self):
        """The active ones, less those whose source is phased out (702.26b)."""
        specs = (effect.spec for effect in self.active_effects())
        return [spec for spec in specs if spec.source is None or not self.things[spec.source].phased_out_under]

    def life_of(self, name):
        """What tells this object or player from a later one of that name; None if it is not there to be seen."""
        thing = self.things.get(name)
        if thing is None:
            return None if name in self.left else 0
        return None if thing.zone in GONE or thing.phased_out_under else thing.life

    def lives_of(self, names):
        return {name: self.life_of(name) for name in names}

    def unchanged(self, lives):
        """Those of the names that still stand for what they did."""
        return [name for name, life in lives.items() if life is not None and life == self.life_of(name)]
