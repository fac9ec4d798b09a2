% A stand-in for game/knots.lp in proofs: any result that keeps to the contract below
%
% Showing that two copies of the rounds agree is what makes a proof slow, and few proofs care how a knot comes out.

{ knot_gives(Thing, Player) : player(Player), not barred(Player) } 1 :- knotted(Thing), applies(_, Thing), knot_input(_).
:- knotted(Thing), applies(Effect, Thing), receiver(Effect, _), not knot_gives(Thing, _).
{ plays_part(effect_out_of_range) } :- ranged(_, _).

% All that a knot's result can depend on. Two states that agree on this get the same result.
knot_input(on(Effect, Thing)) :- applies(Effect, Thing), knotted(Thing).
knot_input(stamp(Effect, Stamp)) :- applies(Effect, Thing), knotted(Thing), timestamp(Effect, Stamp).
knot_input(to(Effect, Player)) :- applies(Effect, Thing), knotted(Thing), receiver(Effect, Player).
knot_input(from(Effect, Source)) :- applies(Effect, Thing), knotted(Thing), static_source(Effect, Source).
knot_input(default(Object, Player)) :- knotted(Object), default_controller(Object, Player).
knot_input(barred(Player)) :- knotted(_), barred(Player).
knot_input(stuck(Source, Holder)) :- knotted(Source), stuck_with(Source, Holder).
knot_input(ranged(Effect, Thing)) :- ranged(Effect, Thing).
knot_input(far(Player, Other)) :- ranged(_, _), out_of_range(Player, Other).
