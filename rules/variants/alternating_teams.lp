% Alternating Teams (811). attack_direction.lp has its rule on attacks.

usual_range(Player, 2) :- playing_variant(alternating_teams), player(Player).

fault(sits_by_teammate, Player) :- starting, playing_variant(alternating_teams), seat_after(Player, Next), teammate(Player, Next).
