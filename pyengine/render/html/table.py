"""One outcome laid out as a table: a seat for each player, and a tray for everything that is at no seat."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from pyengine.language.messages import Language
from pyengine.language.names import name_text
from pyengine.language.story import table_name, value_name
from pyengine.model.keywords import NONE, ROLES
from pyengine.model.outcome import Entry, Outcome
from pyengine.model.result import CombatFact
from pyengine.render.board import TOTALS

_OF_AN_OBJECT = ("zone", "controller", "owner", "attached_to", "protector", "phased", "damage", "blocked", "revealed")
_BADGES = ("winner", "turn", "priority", *ROLES)
_LISTS = ("effect", "trigger", "answer")
_OVER = {"left_game", "ceased", "ended", "not_put_on_stack", "not_created", "not_started"}


@dataclass(frozen=True)
class Card:
    """An object, effect, trigger or question."""

    name: str
    facts: tuple[str, ...]
    was: tuple[str, ...]  # what the event changed, as it stood before
    changed: bool
    differs: bool  # from the other edition's table
    over: bool
    owner: int | None = None  # a seat
    printed: str = ""  # its power, toughness and keywords
    combat: tuple[str, ...] = ()


@dataclass(frozen=True)
class Badge:
    text: str
    changed: bool
    differs: bool


@dataclass
class Place:
    """A seat or a tray."""

    name: str
    seat: int | None = None
    departed: bool = False
    badges: list[Badge] = field(default_factory=list)
    cards: list[Card] = field(default_factory=list)
    omitted: int = 0  # unchanged cards
    reach: Badge | None = None  # who is in its range of influence


@dataclass(frozen=True)
class Side:
    """Teammates who sit next to each other."""

    name: str
    badges: list[Badge]
    seats: list[Place]


@dataclass(frozen=True)
class Setting:
    """What a scenario says that its outcomes do not."""

    teams: Mapping[str, Sequence[str]] = field(default_factory=dict)
    emperors: Collection[str] = ()
    printed: Mapping[str, str] = field(default_factory=dict)
    with_results: bool = False


@dataclass(frozen=True)
class Table:
    status: list[Badge]
    seats: list[Place]
    trays: list[Place]
    sides: list[Side]  # the same seats, if there are teams


@dataclass(frozen=True)
class TableLayout:
    """`before` is the outcome that changes are marked against, and `other` the same moment under another edition."""

    now: Outcome
    before: Outcome
    other: Outcome
    touched: Collection[str]  # the subjects of the event's changes
    language: Language
    whole: bool = True  # otherwise unchanged cards are only counted
    setting: Setting = field(default_factory=Setting)
    combat: Sequence[CombatFact] = ()

    def table(self) -> Table:
        seats = {name: self._seat(name, number) for number, name in enumerate(self.now["player"])}
        trays: dict[str, list[Card]] = defaultdict(list)
        for name, zone in self.now["zone"].items():
            if zone == "not_created" and name not in self.touched:
                continue
            holder = self.now["controller"][name]
            if isinstance(zone, list) or isinstance(holder, list):
                trays[self.language.say("html.table.open")].append(self._object(name, seats, None, with_zone=True))
            elif zone == "battlefield" and str(holder) in seats:
                seats[str(holder)].cards.append(self._object(name, seats, str(holder)))
            else:
                trays[value_name("zone", zone, self.language)].append(self._object(name, seats, None))
        for table in _LISTS:
            trays[self.language.say(f"html.table.{table}")] += self._listed(table)
        others = [Place(name, cards=cards) for name, cards in trays.items() if cards]
        for place in (*seats.values(), *others):
            self._arrange(place)
        return Table(list(self._status()), list(seats.values()), others, list(self._sides(seats)))

    def _sides(self, seats: dict[str, Place]) -> Iterator[Side]:
        team_of = {player: team for team, members in self.setting.teams.items() for player in members}
        for team, run in groupby(seats.values() if team_of else (), lambda seat: team_of.get(seat.name)):
            name = self.language.say("html.table.team", name=team) if team else ""
            yield Side(name, [*self._worn(team), *self._totals(team)] if team else [], list(run))

    def _worn(self, name: str) -> Iterator[Badge]:
        held = (key for key in _BADGES if self.now["game"][key] == name)
        return (self._badge(table_name(key, self.language), "game", key) for key in held)

    def _totals(self, name: str, lead: str = "") -> Iterator[Badge]:
        for table in (table for table in TOTALS if name in self.now[table]):
            what = lead + self.language.say(f"html.table.short.{table}")
            value = value_name(table, self.now[table][name], self.language)
            yield self._badge(self.language.say("html.table.fact", what=what, value=value), table, name)

    def _arrange(self, place: Place) -> None:
        marked = [card for card in place.cards if card.changed or card.differs]
        plain = [card for card in place.cards if not (card.changed or card.differs)]
        place.cards, place.omitted = (marked + plain, 0) if self.whole else (marked, len(plain))

    def _badge(self, text: str, table: str, name: str) -> Badge:
        return Badge(text, self._unlike(self.before, table, name), self._unlike(self.other, table, name))

    def _unlike(self, outcome: Outcome, table: str, name: str) -> bool:
        return outcome[table].get(name, NONE) != self.now[table].get(name, NONE)

    def _fact(self, table: str, entry: Entry) -> str:
        what, value = table_name(table, self.language), value_name(table, entry, self.language)
        return self.language.say("html.table.fact", what=what, value=value)

    def _status(self) -> Iterator[Badge]:
        """What is worn by no one seat or team."""
        wearers = {*self.now["player"], *self.setting.teams}
        for key, entry in self.now["game"].items():
            badge = self._badge(self._fact(key, entry), "game", key)
            if key == "active_player":
                shown = entry != self.now["game"]["turn"] or badge.differs
            elif entry == NONE:
                shown = badge.changed or badge.differs
            else:
                shown = key not in _BADGES or isinstance(entry, list) or entry not in wearers
            if shown:
                yield badge
        for team in dict.fromkeys(name for table in TOTALS for name in self.now[table] if name not in wearers):
            yield from self._totals(team, f"{team}, ")

    def _seat(self, name: str, number: int) -> Place:
        state, holder = self.now["player"][name], self.now["controller"][name]
        badges = [self._badge(value_name("player", state, self.language), "player", name)] if state != "in_game" else []
        if name in self.setting.emperors:
            badges.insert(0, Badge(self.language.say("html.table.emperor"), False, False))
        if self.setting.with_results and (result := self.now["result"][name]) != "playing":
            badges.append(self._badge(value_name("result", result, self.language), "result", name))
        badges += (*self._worn(name), *self._totals(name))
        if (marker := self.now["marker"].get(name, NONE)) != NONE:
            text = table_name("marker", self.language) if marker == "held" else self._fact("marker", marker)
            badges.append(self._badge(text, "marker", name))
        control = self._badge(self._fact("controller", holder), "controller", name)
        badges += [control] if holder != NONE or control.changed or control.differs else []
        near = self.now["in_range"].get(name)
        reach = self._badge(self._fact("in_range", near), "in_range", name) if near else None
        return Place(name, number, state == "left_game", badges, reach=reach)

    def _object(self, name: str, seats: dict[str, Place], seat: str | None, with_zone: bool = False) -> Card:
        entries = {table: self.now[table].get(name, NONE) for table in _OF_AN_OBJECT}
        unsaid = {"zone": NONE if with_zone else entries["zone"], "controller": seat, "owner": seat, "phased": "in"}
        combat = [fact for fact in self.combat if fact.creature == name]
        if not any(fact.kind == "attacking" for fact in combat):
            entries["blocked"] = NONE  # that was in an earlier combat
        facts = [self._object_fact(t, entry) for t, entry in entries.items() if entry not in (NONE, unsaid.get(t))]
        altered = {t: self.before[t].get(name, NONE) for t in _OF_AN_OBJECT if self._unlike(self.before, t, name)}
        if "zone" in altered:  # the rest goes without saying
            altered = {t: entry for t, entry in altered.items() if t in ("zone", "controller") and entry != NONE}
        owner = entries["owner"]
        return Card(
            name,
            tuple(filter(None, facts)),
            tuple(filter(None, (self._object_fact(table, entry) for table, entry in altered.items()))),
            bool(altered) or name in self.touched,
            any(self._unlike(self.other, table, name) for table in _OF_AN_OBJECT),
            _is_among(entries["zone"], _OVER) or entries["phased"] == "out",
            seats[owner].seat if isinstance(owner, str) and owner in seats else None,
            self.setting.printed.get(name, ""),
            tuple(map(self._combat_text, combat)),
        )

    def _object_fact(self, table: str, entry: Entry) -> str:
        if entry is False:
            return self.language.say("reports.board.object.face_down") if table == "revealed" else ""
        return table_name(table, self.language) if entry is True else self._fact(table, entry)

    def _combat_text(self, fact: CombatFact) -> str:
        say = self.language.under("html.table")
        if fact.kind == "marked" or fact.value is None:
            text = say("marked" if fact.kind == "marked" else "attacks_nothing", value=fact.value)
        else:
            text = self.language.say(f"reports.board.object.{fact.kind}", name=fact.value)
        return text if fact.certain else say("perhaps", fact=text)

    def _listed(self, table: str) -> Iterator[Card]:
        for name, entry in self.now[table].items():
            altered, differs = (self._unlike(outcome, table, name) for outcome in (self.before, self.other))
            changed, earlier = altered or name in self.touched, self.before[table].get(name, NONE)
            if changed or differs or entry != NONE:
                was = (value_name(table, earlier, self.language),) if altered and earlier != NONE else ()
                over = table != "answer" and _is_among(entry, _OVER)
                shown = name_text(name, self.language)
                yield Card(shown, (value_name(table, entry, self.language),), was, changed, differs, over)


def _is_among(entry: Entry, values: Collection[str]) -> bool:
    return isinstance(entry, str) and entry in values
