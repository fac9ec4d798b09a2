% No control for the departed (today 800.4b)

% No object passes to a departed player: not through a new effect, and not back from a leaver who held it.
effect_refused(no_control_change) :-
    provision(no_control_change), new_key(to, Player), left(Player), new_key(control, Object), object(Object).
effect_refused(no_control_change) :-
    provision(no_control_change), provision(replacement_ends), new_key(enter_under, Player), left(Player).
happens(keeps(Object), Holder, no_control_change) :-
    provision(no_control_change), doing(rest), stranded(Object), kept_back(Object), held_by(Object, Holder).

% No token is made for one.
bound_for_departed(Object) :- sent(Object, (battlefield; stack), _), sent_under(Object, Player), left(Player), not rerouted(Object, _, _).
bound_for_departed(Object) :- arrives_under(Object, Player), left(Player).
refused(Token, no_token) :- provision(no_token), creating(Token), kind(Token, token), bound_for_departed(Token).

% Since September 2016: an object bound for their side of the battlefield or the stack stays put. What they would also
% own, and does not exist yet, is for the clause on creation.
refused(Object, stays_in_zone) :- provision(stays_in_zone), bound_for_departed(Object), not creating(Object).
refused(Object, stays_in_zone) :-
    provision(stays_in_zone), bound_for_departed(Object), not kind(Object, token),
    would_own(Object, Player), in_game(Player).

% Since October 2010: a departed player cannot be in charge of another player.
effect_refused(no_player_control) :-
    provision(no_player_control), new_key(to, Player), left(Player), new_key(control, Other), player(Other).
