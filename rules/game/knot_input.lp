% All that a knot's result can depend on
%
% Two states that agree on this get the same result. Play and proofs both rely on that to save work.

knot_input(on(Effect, Thing)) :- applies(Effect, Thing), knotted(Thing).
knot_input(stamp(Effect, Stamp)) :- applies(Effect, Thing), knotted(Thing), timestamp(Effect, Stamp).
knot_input(to(Effect, Player)) :- applies(Effect, Thing), knotted(Thing), receiver(Effect, Player).
knot_input(from(Effect, Source)) :- applies(Effect, Thing), knotted(Thing), static_source(Effect, Source).
knot_input(default(Object, Player)) :- knotted(Object), default_controller(Object, Player).
knot_input(barred(Player)) :- knotted(_), barred(Player).
knot_input(stuck(Source, Holder)) :- knotted(Source), stuck_with(Source, Holder).
knot_input(ranged(Effect, Thing)) :- ranged(Effect, Thing).
knot_input(far(Player, Other)) :- ranged(_, _), out_of_range(Player, Other).
