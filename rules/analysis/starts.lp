% The first state of a generated scenario, besides what its keys say
%
% step/well_formed.lp then rules out the boards that no game could reach.

start(starting, yes).
start(cursor, 1).
start(effect(Effect), live) :- on_board(Effect), declared_effect(Effect).

% The stack is listed from the bottom up.
starts_on_stack(Object) :- on_board(Object), has_key(Object, zone, stack).
start(height(Object), Height) :-
    starts_on_stack(Object), Height = #count { Below : starts_on_stack(Below), Below <= Object }, Height > 0.

% For queries
has_left(Player) :- start(left(Player), yes).
