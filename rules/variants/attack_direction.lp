% The attack left and attack right options (803), and the variants in which only neighbours can be attacked

no_way(Player, Other, attacks_not_left) :- uses(attack_left), attacking_player(Player), in_game(Other), not next_in_game(Player, Other).
no_way(Player, Other, attacks_not_right) :-
    uses(attack_right), attacking_player(Player), in_game(Other), not next_in_game(Other, Player).

% Emperor and Alternating Teams (809.3c, 811.4)
no_way(Player, Other, attacks_no_neighbour) :-
    playing_variant((emperor; alternating_teams)), attacking_player(Player), in_game(Other),
    not next_in_game(Player, Other), not next_in_game(Other, Player).
