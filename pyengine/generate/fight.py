"""A combat that the story declares.

Its attacks and blocks must be legal however play has gone. So it comes first, after nothing but a concession and the
end of a turn, and whatever could resolve before it is harmless.
"""

from dataclasses import replace

from pyengine.generate.details import detailed
from pyengine.generate.draft import Draft
from pyengine.generate.effects import effect_name
from pyengine.generate.table import Table
from pyengine.model.events import AddEffect, Attack, Block, Concede, EndTurn
from pyengine.model.things import Effect, Event, GameObject, Until


class Fight:
    def __init__(self, draft: Draft, table: Table) -> None:
        self._draft, self._table = draft, table
        self._staying = self._as_turn_began = draft.present
        self._turn = draft.turn
        self.events: list[Event] = []
        self.effects: list[Effect] = []
        if draft.chance(0.45):
            self._concede()
        if table.variant != "grand_melee" and (self._turn not in self._staying or draft.chance(0.3)):
            self.events.append(EndTurn())
            self._turn, self._as_turn_began = table.turn_after(self._turn, self._staying), self._staying
        self._fronts = [
            (player, defender)
            for player in table.acting_with(self._turn)
            if player in self._staying
            for defender in table.attackable(player, self._staying, self._as_turn_began)
        ]

    @property
    def is_possible(self) -> bool:
        return bool(self._fronts)

    def _concede(self) -> None:
        leaver = self._draft.pick(self._draft.present)
        staying = tuple(seat for seat in self._staying if seat not in self._table.going_with(leaver))
        if self._table.goes_on(staying):
            self.events.append(Concede(leaver))
            self._staying = staying

    def muster(self, count: int) -> None:
        """Add objects until the board has that many, and declare them."""
        draft = self._draft
        attacks: dict[str, str] = {}
        blocks: dict[str, tuple[str, ...]] = {}
        against: dict[str, str] = {}  # attacker -> defending player
        while len(draft.objects) < count:
            if against and draft.chance(0.55):
                defender = against[first := draft.pick(list(against))]
                guards = [each for each in self._table.acting_with(defender) if each in self._staying]
                blocker = self._enlist("Blocker", defender if draft.chance(0.6) else draft.pick(guards), "creature")
                blocks[blocker] = (first, *(a for a in against if against[a] == defender and a != first))[
                    : 2 if draft.chance(0.3) else 1
                ]
                continue
            player, defender = draft.pick(self._fronts)
            attacker = self._enlist(
                "Attacker", player, "creature", *["commander"] * (not attacks and draft.chance(0.25))
            )
            attacks[attacker] = against[attacker] = defender
            if len(draft.objects) < count and draft.chance(0.2):
                attacks[attacker] = self._shield(player, defender)
            elif draft.chance(0.25):
                self._goad(attacker, player, defender)
        self.events += [Attack(attacks), *[Block(blocks)] * bool(blocks)]
        draft.doomed = tuple(dict.fromkeys((*against.values(), *draft.doomed)))

    def _shield(self, player: str, defender: str) -> str:
        """What is attacked in the defender's place. A Siege can be attacked by its own controller (310.9b)."""
        if self._draft.chance(0.65):
            return self._enlist("Planeswalker", defender, "planeswalker", *["creature"] * self._draft.chance(0.25))
        if self._draft.chance(0.75):
            return self._enlist("Battle", player, "battle", "siege", protector=defender)
        return self._enlist("Battle", defender, "battle", protector=defender)

    def _enlist(self, noun: str, controller: str, *types: str, protector: str | None = None) -> str:
        draft = self._draft
        friends = [each for each in self._table.side(controller) if each in self._staying]
        owner = controller if draft.chance(0.5) else draft.pick(friends if draft.chance(0.5) else self._staying)
        card = detailed(draft, GameObject(draft.name(noun), controller, owner=owner, types=types, protector=protector))
        if owner != controller and draft.chance(0.6):
            card = replace(card, under=owner)
            deployed = self._table.deploys and owner in friends and "creature" in types
            lent = Effect(effect_name(draft, "Loan"), card.name, controller, deployed=deployed)
            if deployed and draft.chance(0.5) and self._table.reaches(owner, controller, draft.present):
                self.events.insert(0, AddEffect(lent))
            else:
                self.effects.append(lent)
        draft.objects.append(card)
        return card.name

    def _goad(self, attacker: str, player: str, defender: str) -> None:
        """By its defender only if nobody else could be attacked."""
        alone = {other for one, other in self._fronts if one == player} == {defender}
        goaders = [each for each in self._draft.present if each != player and (alone or each != defender)]
        goader = self._draft.pick(goaders)
        until = Until("next_turn", goader)
        self.effects.append(Effect(effect_name(self._draft, "Goad"), goad=attacker, by=goader, until=until))
