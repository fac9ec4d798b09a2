% The contract that loose_knots.lp relies on, to be checked against game/knots.lp

breach(result(Thing)) :- knot_gives(Thing, Player), knot_gives(Thing, Other), Player < Other.
breach(result(Thing)) :- knot_gives(Thing, Player), barred(Player).
breach(result(Thing)) :- knot_gives(Thing, Player), not player(Player).
breach(result(Thing)) :- knot_gives(Thing, _), not knotted(Thing).
breach(result(Thing)) :- knot_gives(Thing, _), not applies(_, Thing).
breach(result(Thing)) :- knotted(Thing), applies(Effect, Thing), receiver(Effect, _), not knot_gives(Thing, _).

% Stepping stones, which the solver takes first
breach(in_round(Round, 1, Effect)) :- applied(Round, Effect), applied(Round, Other), fellow(Effect, Other), Effect < Other.
breach(in_round(Round, 2, Effect)) :- would_give(Round, Effect, Player), would_give(Round, Effect, Other), Player < Other.
breach(in_round(Round, 3, Thing)) :- taken(Round, Thing, Player), taken(Round, Thing, Other), Player < Other.
breach(in_round(Round, 0, Thing)) :- holder(Round, Thing, Player), holder(Round, Thing, Other), Player < Other.
