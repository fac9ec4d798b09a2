"""One game in progress, along one line of choices."""

from dataclasses import dataclass, field
from typing import Any

from pyengine.model.events import Checkpoint
from pyengine.model.scenario import Scenario
from pyengine.model.things import Effect, GameObject, Trigger
from tests.reference.seating import Seating

GONE = ("left_game", "ceased", "not_created")
PERMANENT_TYPES = ("artifact", "aura", "battle", "creature", "enchantment", "equipment", "land", "planeswalker")


class Forbidden(Exception):
    """The scenario asks for something that the rules do not allow."""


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
    last_controllers: dict[int, str] = field(default_factory=dict)  # for each life in which it had one
    attacking: str | None = None
    defender: str | None = None  # the defending player, or the last one in this combat (802.2a)
    blocking: tuple[str, ...] = ()
    marked: int = 0
    deathtouched: bool = False
    phased_out_under: str | None = None
    face_down: bool = False  # in a planar deck or a scheme deck
    hidden: bool = False  # face down anywhere else
    exiled_from: str | None = None
    exiled_by: tuple[str, int] | None = None  # a `link`
    entries: tuple[int, ...] = ()  # the lives that it began by coming back to the battlefield or the stack
    source_life: int | None = None  # for an ability
    until_leaves: str | None = None
    until_monarch: str | None = None
    due_back: bool = False
    awaits_hold: bool = False  # it was created with a departed `cast_by`, and no effect has held it yet
    newly_arrived: bool = False
    targets: dict[str, int | None] = field(default_factory=dict)  # the life of each when it was targeted
    crowned: frozenset[str] = frozenset()  # who has become the monarch while it was on the stack

    @property
    def name(self):
        return self.spec.name

    def is_a(self, *types):
        return any(each in self.spec.types for each in types)

    def may_be_a(self, *types):
        """A scenario may leave types out."""
        return not self.spec.types or self.is_a(*types)

    @property
    def may_be_a_creature(self):
        """Unless it has another kind of permanent's type, and only that."""
        return self.is_a("creature") or not self.is_a(*PERMANENT_TYPES)

    def link(self, life=None):
        """What its linked abilities go by, in that life or now. Each entry makes them another object's (607.2a)."""
        return self.name, sum(entry <= (life or self.life) for entry in self.entries)

    def has(self, keyword):
        return keyword in self.spec.keywords

    @property
    def is_present(self):
        """On the battlefield and phased in."""
        return self.zone == "battlefield" and self.phased_out_under is None

    @property
    def is_face_up_plane(self):
        return self.is_a("plane", "phenomenon") and self.zone == "command" and not self.face_down

    @property
    def must_be_shown(self):
        """When its owner leaves, or the game ends (708.9, 702.143f)."""
        return self.hidden and (
            self.zone in ("battlefield", "stack") or (self.zone == "exile" and self.has("foretell"))
        )

    @property
    def works_from_command(self):
        belongs = self.kind == "emblem" or self.is_a("plane", "phenomenon", "scheme", "vanguard")
        return belongs and self.zone == "command" and not self.face_down

    @property
    def has_static_abilities(self):
        """It is where they work, phasing aside (113.6, 114.4, 901.7)."""
        return self.zone == "battlefield" or self.works_from_command


@dataclass(eq=False)
class Lasting:
    """A continuous effect, or the duration of a delayed trigger."""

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
    subject: tuple[str | None, str | None]  # that_object, that_player
    source_life: int | None
    subject_lives: tuple[int | None, int | None]  # of that_object: in the event, and where it can be found (400.7e)
    crowned: frozenset[str] = frozenset()  # who has become the monarch since it triggered
    targets: dict[str, int | None] = field(default_factory=dict)


@dataclass(eq=False)
class Game:
    scenario: Scenario
    line: Any  # the Line of choices that it follows
    seating: Seating
    turn: str  # a seat; with shared turns, any of the team's
    ordinary_turn: str
    step: str
    left: set[str]
    roles: dict[str, str | None]
    extra_turns: list[str]
    this_turn: dict[str, tuple[str, ...]]
    last_turn: dict[str, tuple[str, ...]]
    life: dict[str, int]
    poison: dict[str, int]
    hand: dict[str, int]
    library: dict[str, int]
    commander_damage: dict[tuple[str, str], int]
    priority: str | None = None
    seated: list[str] = field(default_factory=list)  # who was in the game as the turn began (801.2c)
    drawn: set[str] = field(default_factory=set)  # those for whom the game was a draw
    victor: str | None = None  # a player whom an effect made win
    drew_nothing: set[str] = field(default_factory=set)
    mulligans: dict[str, int] = field(default_factory=dict)
    skips_draw: bool = False
    damage_step_over: bool = False
    markers: list = field(default_factory=list)
    decks: list[str] = field(default_factory=list)  # every face-down plane, phenomenon and scheme, from the top
    revealed: set[str] = field(default_factory=set)
    durations: dict[str, Lasting] = field(default_factory=dict)  # of delayed triggers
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
    crowned: frozenset[str] | None = None  # as for a Firing, of what is resolving
    damage: dict[str, str] = field(default_factory=dict)
    assignments: dict[str, list] = field(default_factory=dict)  # creature -> the blows that it has yet to deal
    declared: set[str] = field(default_factory=set)  # what an `attack` names, whether or not it is played
    blocked: set[str] = field(default_factory=set)
    fought: set[str] = field(default_factory=set)  # creatures that have had a damage event since they were declared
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
        return self.victor is not None or len({self.seating.side(player) for player in self.remaining}) < 2

    @property
    def active_players(self):
        return [player for player in self.seating.turn_mates(self.turn) if player not in self.left]

    @property
    def gives_priority(self):
        """502.4."""
        return self.step not in ("opening", "untap")

    def opponents_of(self, player):
        """Those who are in the game, from that player's left."""
        return [other for other in self.remaining_from(player) if self.seating.are_opponents(player, other)]

    def reaches(self, player, name):
        """That object or player is within the player's range of influence (801.2)."""
        reach = self.seating.ranges.get(player)
        if reach is None or name == player:
            return True
        if thing := self.things.get(name):
            seats = [other for other in (thing.controller or thing.owner, thing.protector) if other]
            return not seats or any(self.reaches(player, other) for other in seats)
        ring = [seat for seat in self.seats_from(player) if seat in (player, name, *self.seated)]
        return name not in self.seated or min(ring.index(name), len(ring) - ring.index(name)) <= reach

    def is_exempt(self, source):
        """From range (801.18)."""
        is_planar = source is not None and self.things[source].is_a("plane", "phenomenon")
        return is_planar and self.seating.variant != "grand_melee"

    def add_to(self, totals, player, amount):
        """Life or poison, if it is tracked."""
        if player not in self.left and self.seating.purse(player) in totals:
            totals[self.seating.purse(player)] += amount

    def seats_from(self, seat):
        """Every seat in turn order, that one first."""
        players = self.scenario.players
        place = players.index(seat)
        return [*players[place:], *players[:place]]

    def remaining_from(self, seat):
        return [player for player in self.seats_from(seat) if player not in self.left]

    def next_after(self, seat):
        return next((player for player in self.remaining_from(seat) if player != seat), None)

    def next_before(self, seat):
        return next((player for player in reversed(self.remaining_from(seat)) if player != seat), None)

    def next_taker(self, seat):
        """The next player who does not share that seat's turns."""
        return next((other for other in self.remaining_from(seat) if other not in self.seating.turn_mates(seat)), None)

    def give_priority(self):
        """To the active player, or failing one to the next (117.3a, 117.3b, 800.4j)."""
        self.priority = self.turn if self.active_players else self.next_taker(self.turn)
        self.passes = 0

    def all_lasting(self):
        return [*self.effects.values(), *self.durations.values()]

    def active_effects(self):
        return [effect for effect in self.effects.values() if effect.status == "active"]

    def working_effects(self):
        """The active ones, less those whose source is phased out (702.26b)."""
        specs = (effect.spec for effect in self.active_effects())
        return [spec for spec in specs if spec.source is None or not self.things[spec.source].phased_out_under]

    def is_under(self, key, player):
        """An effect with that key, such as `cannot_lose`, names the player. A static one must reach them (801.10)."""
        values = (getattr(spec, key) for spec in self.working_effects() if self._is_felt_by(spec.source, player))
        return any(player in value if isinstance(value, frozenset) else player == value for value in values)

    def _is_felt_by(self, source, player):
        return source is None or self.is_exempt(source) or self.reaches(self.things[source].controller, player)

    def legal_targets(self, item):
        """608.2b, 801.4."""
        anywhere = self.is_exempt(item.spec.source)
        return [name for name in self.unchanged(item.targets) if anywhere or self.reaches(item.controller, name)]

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
