"""Events that take no time, and so may stand anywhere: at the top, in a `together` or in a `then`."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from pyengine.generate.draft import DEEDS, LABELS, ROLES, Draft, can_be_permanent, is_permanent, is_phased_in
from pyengine.generate.effects import duration, effect_name, other_effect
from pyengine.generate.objects import targets
from pyengine.scenario import board
from pyengine.scenario.board import Effect, Event, GameObject, Until


@dataclass(frozen=True, slots=True)
class Actions:
    """A writer of such events for one place in a story.

    No story loops. A `then` casts nothing, and a name is created once. The `then` of a trigger that another `then`
    could fire again and again is `reactive`: it announces nothing and puts no card back onto the battlefield.
    """

    draft: Draft
    resolving: str | None = None  # in a `then`: the object that has it, or "" for a trigger with no source
    aimed_at: tuple[str, ...] = ()
    reactive: bool = False
    nested: bool = False

    def several(self, least: int, most: int) -> tuple[Event, ...]:
        return tuple(self.one() for _ in range(self.draft.dice.randint(least, most)))

    def one(self) -> Event:
        stress = self.draft.stress
        writers: dict[Callable[[], Event | None], float] = {
            self.leave: 1.2,
            self._move: 5,
            self._create: 2,
            self._add_effect: stress("control", 2, 4),
            self._end_effect: stress("control", 1, 3),
            self._happen: 0 if self.reactive else stress("triggers", 0.5, 2),
            self._take_role: 0 if self.reactive else stress("roles", 0.2, 4),
            self._ask: stress("questions", 0.8, 9),
            self._look_up: stress("questions", 0.8, 9),
            self._together: 0 if self.nested else 1,
        }
        while (event := self.draft.weighted(writers)()) is None:
            pass
        return event

    def leave(self) -> Event:
        leavers = [self._player() if self.draft.chance(0.25) else self.draft.pick(self.draft.doomed)]
        while self.draft.chance(0.15):
            leavers.append(self.draft.player())
        return board.Leave(tuple(dict.fromkeys(leavers)))

    def _player(self) -> str:
        return board.YOU if self.resolving is not None and self.draft.chance(0.45) else self.draft.anyone()

    def _likely_gone(self) -> str:
        return self.draft.pick(self.draft.left + self.draft.doomed) if self.draft.chance(0.6) else self._player()

    def _object(self, likely: Callable[[GameObject], bool]) -> GameObject | None:
        draft = self.draft
        if self.aimed_at and draft.chance(0.6):
            return draft.find(lambda each: each.name in self.aimed_at)
        if draft.created and draft.chance(0.15):
            return draft.pick(draft.created)
        return draft.find(likely if draft.chance(0.85) else lambda _: True)

    def _host(self, attachment: str) -> str:
        host = self.draft.find(lambda each: is_phased_in(each) and each.name != attachment)
        return host.name if host and self.draft.chance(0.85) else self.draft.anyone()

    def _move(self) -> Event | None:
        zones = {"graveyard": 4, "exile": 2, "hand": 1, "library": 0.3, "command": 0.1, "ante": 0.1}
        zones |= {"battlefield": 0 if self.reactive else 5, "stack": 1.5 if self.resolving is None else 0}
        zone = self.draft.weighted(zones)
        if zone not in ("battlefield", "stack"):
            moved = self._object(lambda each: each.zone in ("battlefield", "stack"))
            return board.Move(moved.name, zone) if moved else None
        moved = self._object(lambda each: each.kind == "card" and not is_permanent(each))
        if moved is None or (zone == "stack" and (moved.kind != "card" or moved.targets or moved.then)):
            return None
        attaches = ("aura" in moved.types or (zone != "stack" and "equipment" in moved.types)) and self.draft.chance(
            0.85
        )
        under = board.OWNER if self.draft.chance(0.35) else self._player()
        return board.Move(moved.name, zone, under, self._host(moved.name) if attaches else None)

    def _create(self) -> Event:
        draft, under = self.draft, self._player()
        made = GameObject(draft.name("Newcomer"), under)
        kinds = {"token": 6, "aura": 0.7, "card": 1.5, "prisoner": 0.7, "copy": 1, "ability": 1, "emblem": 0.5}
        match draft.weighted(kinds):
            case "token":
                made = replace(made, kind="token", types=("creature",), effect_controller=self._maker(under))
            case "aura":
                made = replace(made, kind="token", types=("aura",), attached_to=self._host(made.name))
                made = replace(made, effect_controller=self._maker(under))
            case "card":
                zone = draft.pick(("hand", "exile", "battlefield"))
                owner = self._player() if zone == "battlefield" else under
                made = replace(made, zone=zone, owner=owner, types=("creature",))
            case "prisoner":
                made = replace(made, zone="exile", owner=under, types=("creature",))
                made = replace(made, exiled_until_monarch=self._player())
            case "emblem":
                made = replace(made, kind="emblem", zone="command")
            case kind:
                types = ("instant",) if kind == "copy" else ()
                made = replace(made, kind=kind, zone="stack", types=types, targets=targets(draft))
                if not self.nested:
                    made = replace(made, then=Actions(draft, made.name, made.targets, nested=True).several(0, 2))
        draft.created.append(made)
        return board.Create(made)

    def _maker(self, under: str) -> str:
        return self.draft.player() if under in self.draft.left or self.draft.chance(0.3) else under

    def _add_effect(self) -> Event | None:
        draft = self.draft
        if draft.chance(0.3):
            return board.AddEffect(other_effect(draft, self._player))
        held = self._object(lambda each: each.zone in ("battlefield", "stack"))
        if held is None:
            return None
        effect = Effect(effect_name(draft, "Theft"), held.name, self._player(), until=duration(draft))
        other = draft.find(lambda each: is_phased_in(each) and each is not held)
        if other and draft.chance(0.15):
            effect = replace(effect, until=Until("loses_control", other.under, other.name))
        elif other and is_permanent(held) and can_be_permanent(held) and draft.chance(0.1):
            effect = replace(effect, to=None, source=other.name, until=None)
        return board.AddEffect(effect)

    def _end_effect(self) -> Event | None:
        return board.EndEffect(self.draft.pick(self.draft.effect_names)) if self.draft.effect_names else None

    def _happen(self) -> Event:
        return board.Happen(self.draft.pick(LABELS))

    def _take_role(self) -> Event:
        return board.TakeRole(self.draft.pick(ROLES), self._player())

    def _ask(self) -> Event:
        asked = self._likely_gone()
        asker = self.draft.find(lambda _: True)
        by = self.resolving if self.resolving and self.draft.chance(0.7) else asker and asker.name
        if not by or self.draft.chance(0.25):
            return board.Ask(self.draft.name("Question"), asked, None)
        return board.Ask(self.draft.name("Question"), asked, by, cost=self.draft.chance(0.3))

    def _look_up(self) -> Event:
        labels = {
            "info": ("life",),
            "this_turn": DEEDS,
            "last_turn": DEEDS,
            "cards_in": ("hand", "graveyard", "exile", "library", "ante"),
        }
        what = self.draft.weighted({"info": 2, "this_turn": 2, "last_turn": 3, "cards_in": 2})
        return board.LookUp(self.draft.name("Look-up"), self._likely_gone(), what, self.draft.pick(labels[what]))

    def _together(self) -> Event:
        inner = replace(self, nested=True)
        events = [inner.one(), inner.leave() if self.draft.chance(0.5) else inner.one()]
        self.draft.dice.shuffle(events)
        return board.Together(tuple(events))
