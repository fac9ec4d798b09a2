% Players: leaving, the order of seats, and the end of the game

in_game(Player) :- player(Player), not left(Player).

% A player who loses, draws or concedes leaves (104.5). A provision that must act first has the leaving `put_off` for a
% step, and the game does not settle in between.
would_go(Player) :- way_out(Player, _).
goes(Player) :- would_go(Player), not put_off.
goes_on :- put_off, playing(_).
joins :- put_off, stage(event).
staying(Player) :- in_game(Player), not would_go(Player).
happens(player(Player), left_game, player_leaves) :- goes(Player).
next(left(Player), yes) :- goes(Player).

next_staying(Player, Next) :- seat_after(Player, Next), staying(Next).
next_staying(Player, Next) :- seat_after(Player, Between), not staying(Between), next_staying(Between, Next).

% "The next player in turn order" may be counted from either of two seats.
successor(Player, Next) :- provision(next_from_leaver), next_staying(Player, Next).
successor(Player, Next) :- provision(next_from_turn), player(Player), turn(Seat), next_staying(Seat, Next).
hinges_on(next_player) :- succeeded(Player), next_staying(Player, Next), turn(Seat), not next_staying(Seat, Next).

% The last player or team standing wins (104.2a, 104.2c). If nobody is left, it is a draw (104.4a, 104.4d).
over :- #count { Side : in_game(Player), side(Player, Side) } < 2.
over :- won(_).
game_goes_on :- #count { Side : staying(Player), side(Player, Side) } > 1.
happens(game(winner), Player, last_player_wins) :- goes(_), not game_goes_on, staying(Player), side(Player, Player).
happens(game(winner), Team, last_team_wins) :- goes(_), not game_goes_on, staying(Player), member(Team, _, Player).
happens(game(winner), draw, all_lose) :- goes(_), not staying(_), not calls_draw(_).
happens(game(winner), draw, game_drawn) :- goes(_), not staying(_), calls_draw(_).
