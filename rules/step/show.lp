% All that Python reads

#show next/2.
#show option/2.      % option(Choice, Option): the step must be solved again with one of them `chosen`
#show done/0.
#show playing/1.
#show checkpoint/1.
#show outcome/2.
#show change/3.
#show noticed/3.
#show gap/1.
#show hinges_on/1.   % the result rests on how this passage is read
#show plays_part/1.  % a provision that mattered, though no change names it as its cause
#show caution/2.
#show fault/2.
#show layer/1.

% For the second opinion on control: the raw material of the layer, and this encoding's result.
layer(to(Effect, Thing, Player)) :- applies(Effect, Thing), receiver(Effect, Player).
layer(from(Effect, Thing, Source)) :- applies(Effect, Thing), static_source(Effect, Source).
layer(stamp(Effect, Stamp)) :- applies(Effect, _), stamp(Effect, Stamp).
layer(barred(Player)) :- barred(Player), applies(_, _).
layer(far(Effect, Player, Other)) :- ranged(Effect, _), out_of_range(Player, Other).
layer(left(Player)) :- left(Player), kept_back(_).
in_layer(Thing) :- applies(_, Thing).
in_layer(Source) :- applies(Effect, _), static_source(Effect, Source).
in_layer(Object) :- on_show, default_controller(Object, _).
layer(default(Object, Player)) :- in_layer(Object), default_controller(Object, Player).
layer(kept(Object, Player)) :- in_layer(Object), kept_back(Object), controller(Object, Player).
layer(result(Thing, Player)) :- in_layer(Thing), controller(Thing, Player), not on_show.
