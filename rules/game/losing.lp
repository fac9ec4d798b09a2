% Ways to lose, to win and to draw (104)
%
% own_way_out(Player, Cause) makes a player leave. A variant can take others along, with way_out(Player, Cause).

own_way_out(Player, player_leaves) :- now(leave(Written)), affected(Written, Player).
own_way_out(Player, concession) :- now(concede(Written)), means(Written, Player), in_game(Player), not reprieved(Player, concession, _).
way_out(Player, Cause) :- own_way_out(Player, Cause).

% An effect can keep a player from losing, but not from conceding (101.1, 104.3a).
cannot_lose(Player) :- works(Effect), named(Effect, cannot_lose, Player), not falls_short(Effect, Player).
cannot_win(Player) :- works(Effect), named(Effect, cannot_win, Player), not falls_short(Effect, Player).
would_lose(Player, told_to_lose) :- now(lose(Written)), affected(Written, Player).
own_way_out(Player, Cause) :- would_lose(Player, Cause), not cannot_lose(Player), not reprieved(Player, Cause, _).
happens(survives(Player), yes, cannot_beats_can) :- would_lose(Player, _), cannot_lose(Player).

% These losses are state-based actions, and happen together with the others (704.3).
doomed(Player, no_life) :- in_game(Player), total_of(Player, Holder), life(Holder, Life), Life <= 0.
doomed(Player, empty_library) :- in_game(Player), drew_from_nothing(Player).
doomed(Player, poisoned) :-
    in_game(Player), total_of(Player, Holder), poison(Holder, Counters), deadly_poison(Holder, Limit), Counters >= Limit.
doomed(Player, commander_kills) :- in_game(Player), commander_damage(Player, _, Damage), Damage >= 21.
deadly_poison(Player, 10) :- poison(Player, _), player(Player).
check_needed :- doomed(Player, Cause), not cannot_lose(Player), not holds_out(Player, Cause, _).
plays_part(cannot_beats_can) :- doomed(Player, _), cannot_lose(Player).
own_way_out(Player, Cause) :- stage(state_based), doomed(Player, Cause), not cannot_lose(Player), not holds_out(Player, Cause, _).
check_needed :- drew_from_nothing(_).
next(drew_from_nothing(Player), none) :- drew_from_nothing(Player), checking.

% An effect says that a player wins. Today that ends the game; for some years it made their opponents lose instead.
would_win(Player) :- now(win(Written)), affected(Written, Player).
wins(Player) :- would_win(Player), not cannot_win(Player).
happens(denied_win(Player), yes, cannot_beats_can) :- would_win(Player), cannot_win(Player).
wins_outright(Player) :- provision(win_ends_game), wins(Player), not limited.
next(won(Player), yes) :- wins_outright(Player).
happens(game(winner), Side, win_ends_game) :- wins_outright(Player), side(Player, Side).
would_lose(Other, win_ousts_opponents) :-
    provision(win_ousts_opponents), wins(Player), not limited, opponent(Player, Other), in_game(Other).

% An effect says that the game is a draw: for everybody, or for those in its controller's range (104.4c, 801.15).
calls_draw(Player) :- now(draw_game(Written)), means(Written, Player).
own_way_out(Other, game_drawn) :- calls_draw(Player), in_game(Other), not beyond_reach(Player, Other).
draws_out(Player) :- own_way_out(Player, game_drawn).

% It is also a draw for the last players, if they all go at once (104.4a, 104.4d).
is_a_draw_for(Player) :- goes(Player), draws_out(Player).
is_a_draw_for(Player) :- goes(Player), not staying(_).
next(drew(Player), yes) :- is_a_draw_for(Player).
happens(result(Player), draw, Cause) :- is_a_draw_for(Player), way_out(Player, Cause), Cause != player_leaves.
happens(result(Player), lost, Cause) :-
    goes(Player), way_out(Player, Cause), Cause != player_leaves, not is_a_draw_for(Player).

% A whole team shares its win, even those who had lost (104.2c).
winning_side(Side) :- won(Player), side(Player, Side).
winning_side(Side) :- over, not won(_), in_game(Player), side(Player, Side).
has_won(Player) :- winning_side(Side), side(Player, Side).
