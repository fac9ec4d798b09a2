% Nothing new for the departed (today 800.4d)

for_departed(Object) :- would_own(Object, Player), left(Player), not rerouted(Object, _, _).
departed_trigger(Trigger, Number) :-
    stage(stacking), firing(Trigger, Number, waiting), fired_for(Trigger, Number, Player), left(Player).

% Nothing is made that a departed player would own, and their triggers never reach the stack.
refused(Object, not_created) :- provision(not_created), for_departed(Object).
happens(firing(Trigger, Number), not_put_on_stack, trigger_not_stacked) :-
    provision(trigger_not_stacked), departed_trigger(Trigger, Number).

% Until May 2008, both go out of the game instead.
diverted(Object, left_game, created_leaves) :- provision(created_leaves), for_departed(Object).
happens(firing(Trigger, Number), left_game, trigger_leaves) :-
    provision(trigger_leaves), departed_trigger(Trigger, Number).
