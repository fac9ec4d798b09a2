% The leaver's own turn (today 800.4j)

% It is played out, with nobody active.
happens(game(active_player), none, turn_continues) :-
    provision(turn_continues), game_goes_on, goes(Player), in_turn(Player), not partner_stays(Player), not step(opening).
noticed(game(active_player), none, turn_continues) :-
    provision(turn_continues), starting, turn(Player), left(Player), not represented_by(Player, _), not step(opening).

% Priority meant for the absent player goes to the next seat. The stack resolves and steps end once the others have
% passed, as in any turn.
stand_in(Next) :-
    provision(priority_skips_absent), turn(Player), left(Player), not represented_by(Player, _), next_in_game(Player, Next).

priority_due :- act(resolve), not unfolds(_, _).
priority_due :- stage(resolved).
priority_due :- step_begins(_).
follows(game(priority), Next, priority_skips_absent) :- priority_due, stand_in(Next).
noticed(game(priority), Next, priority_skips_absent) :- starting, not priority_with(_), not before_upkeep, stand_in(Next).
