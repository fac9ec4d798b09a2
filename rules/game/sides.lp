% Who plays with whom, and under which options (102.3, 806, 808)

playing_variant(Variant) :- variant(Variant).
playing_variant(team_vs_team) :- member(_, _, _), not variant(_).

% A player without a team is a side of their own.
side(Player, Team) :- member(Team, _, Player).
side(Player, Player) :- player(Player), not member(_, _, Player).
teammate(Player, Other) :- member(Team, _, Player), member(Team, _, Other), Player != Other.
opponent(Player, Other) :- player(Player), player(Other), Player != Other, not teammate(Player, Other).

% The options are those that the scenario names and those that the variant always has.
uses(Option) :- opted(Option).
attack_option_given :- opted((attack_left; attack_right; attack_multiple)).

% Partners are teammates who share their turns. A team's turn and priority are then known by its name.
partner(Player, Other) :- uses(shared_team_turns), teammate(Player, Other).
called(Player, Team) :- uses(shared_team_turns), member(Team, _, Player).
called(Player, Player) :- player(Player), not uses(shared_team_turns).
in_turn(Player) :- turn(Player).
in_turn(Other) :- turn(Player), partner(Player, Other).

% The team's first player who is still there acts for it (805.2).
listed_before(Player, Other) :- partner(Player, Other), member(_, Place, Player), member(_, Later, Other), Place < Later.
deputy(Player) :- listed_before(Other, Player), in_game(Other).
represented_by(Player, Other) :- partner(Player, Other), in_game(Other), not deputy(Other).
acts_for(Player, Other) :- represented_by(Player, Other).
acts_for(Player, Player) :- player(Player), not represented_by(Player, _).
partner_stays(Player) :- partner(Player, Other), staying(Other).

% The first seat after a player's own and their partners'.
after_partners(Player, Next) :- seat_after(Player, Next), not partner(Player, Next).
after_partners(Player, Next) :- seat_after(Player, Other), partner(Player, Other), after_partners(Other, Next).
