% Emperor (809)

uses(deploy_creatures) :- playing_variant(emperor).

team_size(Team, Size) :- member(Team, Size, _), not member(Team, Size + 1, _).
emperor(Player) :- playing_variant(emperor), team_size(Team, Size), member(Team, (Size + 1) / 2, Player).
usual_range(Player, 2) :- emperor(Player).
usual_range(Player, 1) :- playing_variant(emperor), player(Player), not emperor(Player).

% A team shares its emperor's loss or draw (809.5).
way_out(General, emperor_falls) :-
    own_way_out(Player, _), emperor(Player), teammate(Player, General), in_game(General), not own_way_out(General, _).
draws_out(General) :- own_way_out(Player, game_drawn), emperor(Player), teammate(Player, General).

% Larger teams work out their own ranges (809.6a).
fault(range_needed, Team) :-
    starting, playing_variant(emperor), team_size(Team, Size), Size != 3, member(Team, _, Player), not given_range(Player, _).
fault(general_without_emperor, General) :- starting, emperor(Player), left(Player), teammate(Player, General), in_game(General).

% The list says who is the emperor, and the seats should agree (809.2).
caution(emperor_off_centre, Player) :-
    starting, emperor(Player), member(Team, _, Player), member(Team, 3, _), beside(Player, _, Other), opponent(Player, Other).
