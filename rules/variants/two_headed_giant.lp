% Two-Headed Giant (810)

uses(shared_team_turns) :- playing_variant(two_headed_giant).

% Life and poison are the team's. Each head beyond the second takes five more counters (810.4, 810.10, 810.11).
total_of(Player, Team) :- playing_variant(two_headed_giant), member(Team, _, Player).
deadly_poison(Team, 5 + 5 * Heads) :- poison(Team, _), member(Team, Heads, _), not member(Team, Heads + 1, _).
plays_part(shared_poison) :- poison(Team, _), member(Team, _, _).

% Players win, lose and concede as a team (810.8a, 810.8b).
other_head(Player, Other) :- playing_variant(two_headed_giant), teammate(Player, Other).
cannot_lose(Other) :- cannot_lose(Player), other_head(Player, Other).
cannot_win(Other) :- cannot_win(Player), other_head(Player, Other).
way_out(Other, giants_fall_together) :- own_way_out(Player, _), other_head(Player, Other), in_game(Other), not own_way_out(Other, _).
draws_out(Other) :- own_way_out(Player, game_drawn), other_head(Player, Other).

fault(half_a_giant, Player) :- starting, left(Player), other_head(Player, Other), in_game(Other).
fault(one_head, Team) :- starting, playing_variant(two_headed_giant), member(Team, 1, _), not member(Team, 2, _).
