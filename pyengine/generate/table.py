"""Who sits where in each variant, and whom they could attack. It keeps stories legal, and decides no outcome."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from random import Random

TEAM_NAMES = ("Red", "Blue", "Green")
USUAL_SEATS = {
    "free_for_all": (2, 3, 3, 4, 4, 5, 5, 6),
    "team_vs_team": (3, 4, 4, 4, 5, 6),
    "two_headed_giant": (4, 6, 6),
    "emperor": (6, 6, 6, 6, 6, 6, 8, 9),
    "alternating_teams": (4, 6, 6, 6, 8),
    "archenemy": (3, 4, 4, 5),
    "grand_melee": (5, 8, 8, 8, 9, 9, 12),
}
_SMALLEST_TEAM = {"two_headed_giant": 2, "alternating_teams": 2, "emperor": 3}  # where teams are of one size
_FEWEST_SEATS = {"free_for_all": 2, "team_vs_team": 3, "archenemy": 3, "grand_melee": 4}


@dataclass(frozen=True, slots=True)
class Table:
    variant: str
    seats: tuple[str, ...]
    teams: Mapping[str, tuple[str, ...]]
    range: Mapping[str, int]  # as given
    options: tuple[str, ...]

    @property
    def shares_turns(self) -> bool:
        return self.variant in ("two_headed_giant", "archenemy") or "shared_team_turns" in self.options

    @property
    def deploys(self) -> bool:
        return self.variant == "emperor" or "deploy_creatures" in self.options

    def side(self, player: str) -> tuple[str, ...]:
        return next((members for members in self.teams.values() if player in members), (player,))

    def acting_with(self, player: str) -> tuple[str, ...]:
        """Those who take their turn, attack and block together."""
        return self.side(player) if self.shares_turns else (player,)

    def going_with(self, player: str) -> tuple[str, ...]:
        return self.side(player) if self.variant == "two_headed_giant" or self._is_emperor(player) else (player,)

    def goes_on(self, staying: Collection[str]) -> bool:
        return len({self.side(player) for player in staying}) > 1

    def turn_after(self, turn: str, staying: Collection[str]) -> str:
        place = self.seats.index(turn)
        onward = self.seats[place + 1 :] + self.seats[:place]
        return next(seat for seat in onward if seat in staying and seat not in self.acting_with(turn))

    def attackable(self, player: str, staying: Sequence[str], as_turn_began: Sequence[str]) -> list[str]:
        place = staying.index(player)
        left, right = staying[(place + 1) % len(staying)], staying[place - 1]
        if "attack_right" in self.options:
            staying = [right]
        elif "attack_left" in self.options or self.variant == "grand_melee":
            staying = [left]
        elif self.variant in ("emperor", "alternating_teams"):
            staying = [left, right]
        return [seat for seat in staying if seat not in self.side(player) and self.reaches(player, seat, as_turn_began)]

    def reaches(self, player: str, other: str, seated: Sequence[str]) -> bool:
        usual = {"emperor": 1 + self._is_emperor(player), "alternating_teams": 2, "grand_melee": 1}
        apart = abs(seated.index(player) - seated.index(other))
        return min(apart, len(seated) - apart) <= self.range.get(player, usual.get(self.variant, len(seated)))

    def _is_emperor(self, player: str) -> bool:
        side = self.side(player)
        return self.variant == "emperor" and player == side[(len(side) - 1) // 2]


def can_seat(variant: str, count: int) -> bool:
    return bool(_equal_teams(variant, count)) if variant in _SMALLEST_TEAM else count >= _FEWEST_SEATS[variant]


def table(dice: Random, variant: str, seats: tuple[str, ...]) -> Table:
    """A team may sit across the end of the list of seats, and may be listed against the way that turns pass."""
    first = dice.randrange(len(seats)) if dice.random() < 0.3 else 0
    order = (seats[first:] + seats[:first])[:: -1 if dice.random() < 0.3 else 1]
    teams = dict(zip(TEAM_NAMES, _teams(dice, variant, order), strict=False))
    return Table(variant, seats, teams, _range(dice, variant, order, len(teams)), _options(dice, variant))


def _equal_teams(variant: str, count: int) -> list[int]:
    """How many teams of one size that many players can make."""
    return [teams for teams in (2, 3) if count % teams == 0 and count // teams >= _SMALLEST_TEAM[variant]]


def _teams(dice: Random, variant: str, seats: tuple[str, ...]) -> list[tuple[str, ...]]:
    count = len(seats)
    if variant in _SMALLEST_TEAM:
        possible = _equal_teams(variant, count)
        teams = dice.choice(possible + possible[-1:] * 2)  # with a third team, the game outlasts a loss
        if variant == "alternating_teams":
            return [seats[first::teams] for first in range(teams)]
        cuts = list(range(count // teams, count, count // teams))
    elif variant == "team_vs_team":
        cuts = sorted(dice.sample(range(1, count), 2)) if count > 3 and dice.random() < 0.35 else [count // 2]
    elif variant == "archenemy":
        cuts = [dice.choice((1, count - 1))]
    else:
        return []
    return [seats[first:last] for first, last in zip([0, *cuts], [*cuts, count], strict=True)]


def _range(dice: Random, variant: str, seats: tuple[str, ...], teams: int) -> dict[str, int]:
    if variant == "emperor" and (size := len(seats) // teams) != 3:  # 809.6a
        to_the_front = [min(place + 1, size - place) for place in range(size)]
        to_the_front[(size - 1) // 2] += 1
        return dict(zip(seats, to_the_front * teams, strict=True))
    likelihood = {"free_for_all": 0.55, "alternating_teams": 0.4, "team_vs_team": 0.3}.get(variant, 0.08)
    if len(seats) < 4 or dice.random() > likelihood:
        return {}
    if dice.random() < 0.7:
        return dict.fromkeys(seats, 1)
    return {seat: dice.randint(1, 2) for seat in seats if dice.random() < 0.8}


def _options(dice: Random, variant: str) -> tuple[str, ...]:
    options = []
    if variant in ("free_for_all", "team_vs_team", "alternating_teams") and dice.random() < 0.35:
        options.append(dice.choice(("attack_left", "attack_left", "attack_right", "attack_right", "attack_multiple")))
    if variant in ("team_vs_team", "alternating_teams", "two_headed_giant") and dice.random() < 0.25:
        options.append("deploy_creatures")
    if variant == "team_vs_team" and dice.random() < 0.3:
        options.append("shared_team_turns")
    return tuple(options)
