% A stand-in for game/knots.lp in proofs: any result that keeps to the contract below
%
% Showing that two copies of the rounds agree is what makes a proof slow, and few proofs care how a knot comes out.

{ knot_gives(Thing, Player) : player(Player), not barred(Player) } 1 :- knotted(Thing), applies(_, Thing), knot_input(_).
:- knotted(Thing), applies(Effect, Thing), receiver(Effect, _), not knot_gives(Thing, _).
{ plays_part(effect_out_of_range) } :- ranged(_, _).
