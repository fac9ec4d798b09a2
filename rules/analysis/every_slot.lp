% For comparing two orders of the leaving procedure

% Each slot takes a step, whether or not it has anything to do.
has_work(Step) :- written(Step, _, _).

% Off the stack, the control layer's result depends on nothing but this. Saying so spares the solver from finding it out
% for each pair of moments.
off_stack(Effect, Thing) :- applies(Effect, Thing), not zone(Thing, stack).
off_stack(Effect) :- off_stack(Effect, _).
layer_input(on(Effect, Thing)) :- off_stack(Effect, Thing).
layer_input(stamp(Effect, Stamp)) :- off_stack(Effect), timestamp(Effect, Stamp).
layer_input(to(Effect, Player)) :- off_stack(Effect), receiver(Effect, Player).
layer_input(default(Object, Player)) :- default_controller(Object, Player), not zone(Object, stack).
layer_input(stuck(Source, Holder)) :- stuck_with(Source, Holder).
layer_input(barred(Player)) :- barred(Player).
layer_input(ranged(Effect, Thing)) :- ranged(Effect, Thing).
layer_input(far(Player, Other)) :- ranged(_, _), out_of_range(Player, Other).
layer_result(Thing, Player) :- winner(Thing, Player), not zone(Thing, stack).
layer_result(Thing, knotted) :- knotted(Thing).
