"""One outcome laid out as a table: a seat for each player, and a tray for everything that is at no seat."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from pyengine.language.messages import Language
from pyengine.language.story import table_name, value_name
from pyengine.model.keywords import NONE, ROLES
from pyengine.model.outcome import Entry, Outcome

_OF_AN_OBJECT = ("zone", "controller", "owner", "attached_to", "protector", "phased", "damage")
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


@dataclass(frozen=True)
class Table:
    status: list[Badge]
    seats: list[Place]
    trays: list[Place]


@dataclass(frozen=True)
class TableLayout:
    """`before` is the outcome that changes are marked against, and `other` the same moment under another edition."""

    now: Outcome
    before: Outcome
    other: Outcome
    touched: Collection[str]  # the subjects of the event's changes
    language: Language
    whole: bool = True  # otherwise unchanged cards are only counted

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
        return Table(list(self._status()), list(seats.values()), others)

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
        """What is worn by no one seat."""
        for key, entry in self.now["game"].items():
            badge = self._badge(self._fact(key, entry), "game", key)
            if key == "active_player":
                shown = entry != self.now["game"]["turn"] or badge.differs
            elif entry == NONE:
                shown = badge.changed or badge.differs
            else:
                shown = key not in _BADGES or isinstance(entry, list) or entry not in self.now["player"]
            if shown:
                yield badge

    def _seat(self, name: str, number: int) -> Place:
        state, holder = self.now["player"][name], self.now["controller"][name]
        badges = [self._badge(value_name("player", state, self.language), "player", name)] if state != "in_game" else []
        held = (key for key in _BADGES if self.now["game"][key] == name)
        badges += [self._badge(table_name(key, self.language), "game", key) for key in held]
        control = self._badge(self._fact("controller", holder), "controller", name)
        badges += [control] if holder != NONE or control.changed or control.differs else []
        return Place(name, number, state == "left_game", badges)

    def _object(self, name: str, seats: dict[str, Place], seat: str | None, with_zone: bool = False) -> Card:
        entries = {table: self.now[table].get(name, NONE) for table in _OF_AN_OBJECT}
        unsaid = {"zone": NONE if with_zone else entries["zone"], "controller": seat, "owner": seat, "phased": "in"}
        facts = (self._fact(t, entry) for t, entry in entries.items() if entry not in (NONE, unsaid.get(t)))
        altered = {t: self.before[t].get(name, NONE) for t in _OF_AN_OBJECT if self._unlike(self.before, t, name)}
        if "zone" in altered:  # the rest goes without saying
            altered = {t: entry for t, entry in altered.items() if t in ("zone", "controller") and entry != NONE}
        owner = entries["owner"]
        return Card(
            name,
            tuple(facts),
            tuple(self._fact(table, entry) for table, entry in altered.items()),
            bool(altered) or name in self.touched,
            any(self._unlike(self.other, table, name) for table in _OF_AN_OBJECT),
            _is_among(entries["zone"], _OVER) or entries["phased"] == "out",
            seats[owner].seat if isinstance(owner, str) and owner in seats else None,
        )

    def _listed(self, table: str) -> Iterator[Card]:
        for name, entry in self.now[table].items():
            altered, differs = (self._unlike(outcome, table, name) for outcome in (self.before, self.other))
            changed, earlier = altered or name in self.touched, self.before[table].get(name, NONE)
            if changed or differs or entry != NONE:
                was = (value_name(table, earlier, self.language),) if altered and earlier != NONE else ()
                over = table != "answer" and _is_among(entry, _OVER)
                yield Card(name, (value_name(table, entry, self.language),), was, changed, differs, over)


def _is_among(entry: Entry, values: Collection[str]) -> bool:
    return isinstance(entry, str) and entry in values
