"""Events that take no time, and so may stand anywhere: at the top, in a `together` or in a `then`."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import cast

from pyengine.generate.described import described_player
from pyengine.generate.draft import DEEDS, LABELS, ROLES, Draft, is_oversized, is_permanent, is_phased_in
from pyengine.generate.effects import duration, effect_name, loan, other_effect, sometimes_delayed, static
from pyengine.generate.newcomers import Newcomers
from pyengine.generate.objects import host
from pyengine.model.descriptions import Described
from pyengine.model.events import (
    DAMAGE_PARTS,
    AddEffect,
    AddPoison,
    Ask,
    Concede,
    Create,
    Damage,
    DrawCard,
    DrawGame,
    EndEffect,
    GainLife,
    Happen,
    Leave,
    LookUp,
    Lose,
    LoseLife,
    Move,
    Planeswalk,
    RollPlaneswalk,
    TakeRole,
    Together,
    Win,
)
from pyengine.model.keywords import OWNER, YOU, ZONES
from pyengine.model.things import Effect, Event, GameObject, Until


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
    trigger: str | None = None  # whose `then` this is
    harmless: bool = False  # it changes nothing that could make an attack or a block illegal

    def several(self, least: int, most: int) -> tuple[Event, ...]:
        return tuple(self.one() for _ in range(self.draft.dice.randint(least, most)))

    def one(self) -> Event:
        stress = self.draft.stress
        writers: dict[Callable[[], Event | None], float] = {
            self.leave: 1.2,
            self._move: 5,
            self._create: 2.5,
            self._enchant: stress("control", 0.15, 0.5),
            self._damage: 1 if self.draft.tally["Attacker"] else 0,
            self._add_effect: stress("control", 2, 4),
            self._end_effect: stress("control", 1, 3),
            self._happen: 0 if self.reactive else stress("triggers", 0.5, 2),
            self._take_role: 0 if self.reactive else stress("roles", 0.2, 4),
            self._ask: stress("questions", 0.8, 9),
            self._look_up: stress("questions", 0.8, 9),
            self._together: 0 if self.nested else 1,
        }
        if self.draft.table:
            writers |= {
                self.leave: 2,
                self._damage: 0 if self.reactive else writers[self._damage],
                self._gain_life: 1.2,
                self._harm: stress("losing", 2.5, 7),
                self._end_game: stress("losing", 0.4, 1.5),
                self._lend: 1,
                self._move_described: 0 if self.resolving is None else 2,
                self._imprison: 0 if self.reactive else stress("exile", 0.4, 3),
                self._planeswalk: 0 if self.reactive else stress("planes", 0, 6),
                self._at_once: 0 if self.nested else 2,
            }
        if self.harmless:
            writers = {self._gain_life: 4, self._ask: 1, self._look_up: 1}
        while (event := self.draft.weighted(writers)()) is None:
            pass
        return event

    def leave(self) -> Event:
        if self.draft.now_and_then(0.7):
            return self._departure()
        leavers = [self._player() if self.draft.chance(0.25) else self.draft.pick(self.draft.doomed)]
        while self.draft.chance(0.15):
            leavers.append(self.draft.player())
        return Leave(tuple(dict.fromkeys(leavers)))

    def _departure(self) -> Event:
        return self.draft.pick((Concede, Concede, Lose))(self._victim(several=self.draft.chance(0.2)))

    def _victim(self, *, several: bool = True) -> str:
        return self._player(several=several) if self.draft.chance(0.5) else self.draft.pick(self.draft.doomed)

    def _harm(self) -> Event:
        victim, amount = self._victim(), self.draft.dice.randint(1, 5)
        harms = (LoseLife(victim, amount), AddPoison(victim, amount), DrawCard(victim))
        return self.draft.weighted(dict(zip(harms, (4, 1.5, 2), strict=True)))

    def _gain_life(self) -> Event:
        return GainLife(self._player(several=True), self.draft.dice.randint(1, 4))

    def _end_game(self) -> Event:
        return (Win if self.draft.chance(0.65) else DrawGame)(self._player())

    def _planeswalk(self) -> Event:
        return self.draft.pick((Planeswalk(), RollPlaneswalk()))

    def _lend(self) -> Event | None:
        held = self._object(is_permanent)
        lent = loan(self.draft, held) if held else None
        return AddEffect(replace(lent, deployed=False)) if lent else None  # by now an opponent may control it

    def _imprison(self) -> Event | None:
        draft = self.draft
        held = self._object(lambda each: each.zone in ("battlefield", "hand", "graveyard"))
        if held is None or is_oversized(held):
            return None
        if draft.chance(0.7) and (jailer := draft.find(lambda each: is_permanent(each) and each is not held)):
            return Move(held.name, "exile", exiled_until_leaves=jailer.name)
        return Move(held.name, "exile", exiled_until_monarch=self._player())

    def _move_described(self) -> Event | None:
        draft = self.draft
        zone = draft.pick(("exile", "hand", "graveyard") if self.reactive else ("battlefield", "battlefield", "hand"))
        if self.trigger and draft.chance(0.6):
            return Move("that_object", zone)
        prisoner = draft.find(lambda each: each.exiled_by is not None)
        jailer = prisoner.exiled_by if prisoner else self.resolving
        return Move(cast(str, Described("exiled_with", jailer)), zone) if jailer else None

    def _at_once(self) -> Event | None:
        """Several departures, or several moves."""
        draft = self.draft
        if draft.chance(0.4):
            leavers = draft.dice.sample(draft.present, min(len(draft.present), draft.pick((2, 2, 3))))
            return Together(tuple(draft.pick((Concede, Lose))(each) for each in leavers))
        if draft.chance(0.6):
            wiped = [each.name for each in draft.objects if is_permanent(each)]
            moves: list[Event] = [Move(name, "graveyard") for name in draft.dice.sample(wiped, min(len(wiped), 3))]
        else:
            moves = [move for _ in range(2) if (move := self._move())]
        return Together(tuple(moves)) if len(moves) > 1 else None

    def _player(self, *, several: bool = False) -> str:
        if self.resolving is not None and self.draft.now_and_then(0.55):
            return described_player(self.draft, in_trigger=self.trigger is not None, several=several)
        return self._named()

    def _named(self) -> str:
        return YOU if self.resolving is not None and self.draft.chance(0.45) else self.draft.anyone()

    def _likely_gone(self) -> str:
        return self.draft.pick(self.draft.left + self.draft.doomed) if self.draft.chance(0.6) else self._player()

    def _object(self, likely: Callable[[GameObject], bool]) -> GameObject | None:
        draft = self.draft
        if self.aimed_at and draft.chance(0.6):
            return draft.find(lambda each: each.name in self.aimed_at)
        return draft.find(likely if draft.chance(0.85) else lambda _: True)

    def _move(self) -> Event | None:
        draft = self.draft
        zones = {"graveyard": 4, "exile": 2, "hand": 1, "library": 0.3, "command": 0.1, "ante": 0.1}
        zones |= {"battlefield": 0 if self.reactive else 5, "stack": 2 if self.resolving is None else 0}
        zone = draft.weighted(zones)
        if zone not in ("battlefield", "stack"):
            moved = self._object(lambda each: each.zone in ("battlefield", "stack"))
            return Move(moved.name, zone) if moved else None
        moved = self._object(lambda each: each.kind == "card" and not is_permanent(each))
        if moved is None:
            return None
        attaches = "aura" in moved.types or (zone != "stack" and ("equipment" in moved.types or draft.chance(0.02)))
        under = OWNER if draft.chance(0.35) else self._player()
        bearer = host(draft, moved.name, self._player) if attaches and draft.chance(0.85) else None
        return Move(moved.name, zone, under, bearer)

    def _create(self) -> Event:
        made = Newcomers(self.draft, self._named).one()
        if made.kind == "token" and made.under == made.effect_controller == YOU and self.draft.now_and_then(0.5):
            made = replace(made, under=self._player())
        if made.zone == "stack" and not self.nested:
            made = replace(made, then=Actions(self.draft, made.name, made.targets, nested=True).several(0, 2))
        self.draft.created.append(made)
        if made.cast_by:  # it comes with the effect that took it from its caster
            until = duration(self.draft, self._player)
            theft = Effect(effect_name(self.draft, "Theft"), made.name, made.under, until=until)
            return Together((Create(made), AddEffect(theft)))
        return Create(made)

    def _enchant(self) -> Event:
        """A new control Aura, whose effect may be added before it or after."""
        draft, aura = self.draft, Newcomers(self.draft, self._named).aura()
        effect = Effect(effect_name(draft, "Static"), aura.attached_to, until=duration(draft, self._player))
        draft.created.append(aura)
        events = [Create(aura), AddEffect(static(draft, effect, aura))]
        return Together(tuple(draft.dice.sample(events, 2)))

    def _add_effect(self) -> Event | None:
        draft = self.draft
        effect = other_effect(draft, self._player, self._player) if draft.chance(0.3) else self._theft()
        if effect is None:
            return None
        if draft.chance(0.15) and (anchor := draft.find(lambda each: each.zone in ("battlefield", "stack"))):
            holder = anchor.under if anchor.under in draft.seats and draft.chance(0.7) else self._player()
            effect = replace(effect, until=Until("loses_control", holder, anchor.name))
        return AddEffect(effect)

    def _theft(self) -> Effect | None:
        draft = self.draft
        held = self._object(lambda each: each.zone in ("battlefield", "stack"))
        if held is None:
            return None
        effect = Effect(effect_name(draft, "Theft"), held.name, self._player(), until=duration(draft, self._player))
        if is_permanent(held) and draft.chance(0.12) and (source := draft.find(is_phased_in)):
            effect = static(draft, effect, source)
        return sometimes_delayed(draft, effect, self._player)

    def _damage(self) -> Event:
        return Damage(self.draft.pick(DAMAGE_PARTS))

    def _end_effect(self) -> Event | None:
        return EndEffect(self.draft.pick(self.draft.effect_names)) if self.draft.effect_names else None

    def _happen(self) -> Event:
        return Happen(self.draft.pick(LABELS))

    def _take_role(self) -> Event:
        return TakeRole(self.draft.pick(ROLES), self._player())

    def _ask(self) -> Event:
        asked = self._likely_gone()
        asker = self.draft.find(lambda _: True)
        by = self.resolving if self.resolving and self.draft.chance(0.7) else asker and asker.name
        if self.trigger and self.draft.chance(0.4):
            by = self.trigger
        elif self.draft.trigger_names and self.draft.chance(0.05):
            by = self.draft.pick(self.draft.trigger_names)
        if not by or self.draft.chance(0.25):
            return Ask(self.draft.name("Question"), asked, None)
        return Ask(self.draft.name("Question"), asked, by, cost=self.draft.chance(0.3))

    def _look_up(self) -> Event:
        labels = {
            "info": self.draft.info_labels,
            "this_turn": DEEDS,
            "last_turn": DEEDS,
            "cards_in": ZONES,
        }
        what = self.draft.weighted({"info": 2, "this_turn": 2, "last_turn": 3, "cards_in": 2})
        return LookUp(self.draft.name("Look-up"), self._likely_gone(), what, self.draft.pick(labels[what]))

    def _together(self) -> Event:
        inner = replace(self, nested=True)
        events = [inner.one(), inner.leave() if self.draft.chance(0.5) else inner.one()]
        self.draft.dice.shuffle(events)
        return Together(tuple(events))
