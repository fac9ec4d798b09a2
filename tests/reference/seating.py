"""What is fixed before play: the variant, its teams and its options (801 to 811, 904)."""

DEFAULT_RANGES = {"alternating_teams": 2, "grand_melee": 1}  # 811.2a, 807.2a


class Seating:
    def __init__(self, scenario):
        self.players, self.teams = scenario.players, scenario.teams
        self.variant = scenario.variant or ("team_vs_team" if self.teams else "free_for_all")
        self.options = set(scenario.options)
        if self.variant == "grand_melee" and not any(option.startswith("attack") for option in self.options):
            self.options.add("attack_left")
        if self.variant == "emperor":
            self.options.add("deploy_creatures")
        self.has_giants = self.variant == "two_headed_giant"
        self.shares_turns = self.has_giants or self.variant == "archenemy" or "shared_team_turns" in self.options
        self._teams_of = {player: team for team, members in self.teams.items() for player in members}
        self.ranges = self._default_ranges() | dict(scenario.range)

    def _default_ranges(self):
        if self.variant == "emperor":  # 809.3a
            return {player: 2 if self.is_emperor(player) else 1 for player in self.players}
        return dict.fromkeys(self.players, DEFAULT_RANGES[self.variant]) if self.variant in DEFAULT_RANGES else {}

    def side(self, player):
        """Their team, or without teams the player."""
        return self._teams_of.get(player, player)

    def team(self, player):
        return self.teams.get(self._teams_of.get(player), (player,))

    def are_opponents(self, one, other):
        return None not in (one, other) and self.side(one) != self.side(other)

    def is_emperor(self, player):
        team = self.team(player)
        return self.variant == "emperor" and player == team[(len(team) - 1) // 2]

    def is_archenemy(self, player):
        return self.variant == "archenemy" and len(self.team(player)) == 1

    def taker(self, player):
        """Who takes that player's turns, and has their priority (805.4, 805.5)."""
        return self.side(player) if self.shares_turns else player

    def turn_mates(self, player):
        return self.team(player) if self.shares_turns else (player,)

    def heads(self, player):
        """Those who share a life total, and win or lose as one (810.8a)."""
        return self.team(player) if self.has_giants else (player,)

    def purse(self, name):
        """Whose life total and poison counters are that player's (810.9, 810.10)."""
        return self.side(name) if self.has_giants else name
