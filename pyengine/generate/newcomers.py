"""The objects that events create."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from pyengine.generate.details import detailed
from pyengine.generate.draft import Draft, is_permanent
from pyengine.generate.objects import (
    card_types,
    defender,
    has_phenomenon,
    host,
    scheme,
    spell_type_and_targets,
    targets,
)
from pyengine.model.things import GameObject

MOST_BATTLES = 1  # as on the starting board, each brings choices


@dataclass(frozen=True, slots=True)
class Newcomers:
    draft: Draft
    player: Callable[[], str]  # anybody, which inside a `then` may be `you`

    def one(self) -> GameObject:
        draft, stress = self.draft, self.draft.stress
        makers: dict[Callable[[], GameObject], float] = {
            self._creature: 5,
            self.aura: 0.7,
            self._equipment: 0.4,
            self._stolen_as_spell: 0.3,
            self._battle: stress("combat", 0.4, 2) * (draft.tally["New battle"] < MOST_BATTLES),
            self.attacker: 2 * (draft.step == "combat"),
            self._phased_out: stress("phasing", 0.3, 4),
            self._prisoner: stress("exile", 1, 4),
            self._elsewhere: 1.5,
            self._spell: 1.5,
            self._ability: 1,
            self._emblem: 0.5,
            self._plane: stress("planes", 0, 2),
        }
        if draft.table:
            makers[self._blocker] = 1.5 * bool(draft.tally["Attacker"])
            makers[lambda: scheme(draft, "Newcomer")] = 1.5 * (draft.table.variant == "archenemy")
        made = detailed(draft, draft.weighted(makers)())
        return replace(made, toughness=0) if made.toughness and draft.chance(0.08) else made

    def _blocker(self) -> GameObject:
        attacker = self.draft.find(lambda each: each.name.startswith("Attacker"))
        if not attacker:
            return self._creature()
        under = attacker.attacking if attacker.attacking in self.draft.seats else self.draft.pick(self.draft.doomed)
        return replace(self._token(under, "creature"), blocking=(attacker.name,))

    def _card(self, zone: str, *types: str) -> GameObject:
        under = self.player()
        owner = self.player() if zone in ("battlefield", "stack") and self.draft.chance(0.6) else under
        return GameObject(self.draft.name("Newcomer"), under, zone=zone, owner=owner, types=types)

    def _token(self, under: str, *types: str) -> GameObject:
        draft = self.draft
        maker = draft.player() if under in draft.left or draft.chance(0.3) else under
        return GameObject(draft.name("Newcomer"), under, "token", types=types, effect_controller=maker)

    def _permanent(self, *types: str) -> GameObject:
        return self._card("battlefield", *types) if self.draft.chance(0.25) else self._token(self.player(), *types)

    def _creature(self) -> GameObject:
        return self._permanent("creature")

    def _attached(self, made: GameObject) -> GameObject:
        return replace(made, attached_to=host(self.draft, made.name, self.player))

    def aura(self) -> GameObject:
        return self._attached(self._permanent("aura"))

    def _equipment(self) -> GameObject:
        made = self._permanent("equipment")
        return self._attached(made) if self.draft.chance(0.8) else made

    def _stolen_as_spell(self) -> GameObject:
        card, caster = self._card("battlefield"), self.player()
        return card if caster == card.under else replace(card, cast_by=caster)

    def _battle(self) -> GameObject:
        self.draft.tally["New battle"] += 1
        made = self._permanent("battle", "siege") if self.draft.chance(0.7) else self._permanent("battle")
        return replace(made, protector=self.player()) if self.draft.chance(0.7) else made

    def attacker(self) -> GameObject:
        draft = self.draft
        made = self._token(draft.turn if draft.chance(0.8) else self.player(), "creature")
        return replace(made, attacking=defender(draft) if draft.chance(0.85) else self.player())

    def _phased_out(self) -> GameObject:
        made = self._creature() if self.draft.chance(0.8) else self.aura()
        return replace(made, phased_out_under=self.player() if self.draft.chance(0.5) else made.under)

    def _prisoner(self) -> GameObject:
        card = self._card("exile", "creature")
        if self.draft.chance(self.draft.stress("roles", 0.7, 0.3)) and (jailer := self.draft.find(is_permanent)):
            return replace(card, exiled_until_leaves=jailer.name)
        return replace(card, exiled_until_monarch=self.player())

    def _elsewhere(self) -> GameObject:
        draft = self.draft
        zone = draft.pick(("hand", "library", "graveyard", "exile", "command", "ante"))
        match draft.weighted({"card": 8, "token": 1, "copy": 1}):
            case "card":
                return self._card(zone, *card_types(draft))
            case "token":
                return replace(self._token(self.player(), "creature"), zone=zone)
        return GameObject(draft.name("Newcomer"), self.player(), "copy", zone, types=("instant",))

    def _spell(self) -> GameObject:
        spell_type, aimed_at = spell_type_and_targets(self.draft, self.player)
        card = replace(self._card("stack", spell_type), targets=aimed_at)
        return card if self.draft.chance(0.35) else replace(card, kind="copy", owner=None)

    def _ability(self) -> GameObject:
        aimed_at = targets(self.draft, self.player)
        return GameObject(self.draft.name("Newcomer"), self.player(), "ability", "stack", targets=aimed_at)

    def _emblem(self) -> GameObject:
        return GameObject(self.draft.name("Newcomer"), self.player(), "emblem", "command")

    def _plane(self) -> GameObject:
        rare = "plane" if self.draft.table and has_phenomenon(self.draft) else "phenomenon"
        card = self._card("command", self.draft.pick(("plane", "plane", rare)))
        return replace(card, planar_deck=self.draft.chance(0.6))
