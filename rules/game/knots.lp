% Control effects that depend on each other (613.8)
%
% "The newest wins" is wrong here. Each knot is played in rounds: apply the oldest effect that waits for nothing outside
% its own loop, then look again.

% Unless shortcuts/knots.lp already has the result
unsolved(Thing) :- knotted(Thing), not same_knots.

same_knot(Thing, Thing) :- unsolved(Thing).
same_knot(Thing, Other) :- same_knot(Thing, Source), holds(Source, Other).
same_knot(Thing, Source) :- same_knot(Thing, Other), holds(Source, Other).

knot_effect(Effect, Thing) :- applies(Effect, Thing), unsolved(Thing).
fellow(Effect, Other) :- knot_effect(Effect, Thing), same_knot(Thing, Far), knot_effect(Other, Far).
older(Effect, Other) :-
    fellow(Effect, Other), timestamp(Effect, Stamp), timestamp(Other, Later), (Stamp, Effect) < (Later, Other).
place(Effect, Before + 1) :- knot_effect(Effect, _), Before = #count { Other : older(Other, Effect) }.
just_older(Effect, Other) :- older(Effect, Other), place(Effect, Place), place(Other, Place + 1).

% A knot has as many rounds as effects.
round(Thing, Round) :- same_knot(Thing, Other), knot_effect(Effect, Other), place(Effect, Round).

holder(1, Object, Player) :- unsolved(Object), default_controller(Object, Player), not stuck_with(Object, _).
holder(1, Object, Holder) :- stuck_with(Object, Holder).
pending(1, Effect) :- knot_effect(Effect, _).

would_give(Round, Effect, Player) :- pending(Round, Effect), receiver(Effect, Player).
would_give(Round, Effect, Player) :-
    pending(Round, Effect), static_source(Effect, Source), holder(Round, Source, Player), not barred(Player),
    not misses_round(Round, Effect).

% With a range of influence, a static ability takes only what is in range by then (801.10).
cannot_reach(Round, Effect, Other) :-
    pending(Round, Effect), ranged(Effect, _), static_source(Effect, Source), holder(Round, Source, Player), out_of_range(Player, Other).
misses_round(Round, Effect) :- cannot_reach(Round, Effect, Player), ranged(Effect, Player).
misses_round(Round, Effect) :- cannot_reach(Round, Effect, Player), ranged(Effect, Object), holder(Round, Object, Player).
plays_part(effect_out_of_range) :- applied(Round, Effect), misses_round(Round, Effect).

% An effect depends on another if applying that one now would change who controls its source (613.8a).
would_alter(Round, Effect, Thing) :-
    would_give(Round, Effect, Player), knot_effect(Effect, Thing), not holder(Round, Thing, Player).
depends(Round, Effect, Other) :-
    would_alter(Round, Other, Source), static_source(Effect, Source), pending(Round, Effect), Effect != Other.

% Or if it would carry its object into its range, or out of it.
gives_elsewhere(Round, Effect, Other, Player) :-
    pending(Round, Effect), ranged(Effect, Object), object(Object), knot_effect(Other, Object), would_give(Round, Other, Player),
    Effect != Other.
shifts_reach(Round, Effect, Other) :-
    gives_elsewhere(Round, Effect, Other, Player), cannot_reach(Round, Effect, Player), not misses_round(Round, Effect).
shifts_reach(Round, Effect, Other) :-
    gives_elsewhere(Round, Effect, Other, Player), not cannot_reach(Round, Effect, Player), misses_round(Round, Effect).
depends(Round, Effect, Other) :- shifts_reach(Round, Effect, Other).
on_ring(Effect) :- fellow(Effect, Other), ranged(Other, _).

% It waits for that one, unless the two are in a loop (613.8b).
holds_through(Source, Thing) :- holds(Source, Thing), unsolved(Source).
holds_through(Source, Thing) :- holds_through(Source, Between), holds(Between, Thing).
on_ring(Effect) :- knot_effect(Effect, Thing), static_source(Effect, Source), holds_through(Thing, Source).
leads_to(Round, Effect, Other) :- depends(Round, Effect, Other), on_ring(Effect), on_ring(Other).
leads_to(Round, Effect, Far) :- leads_to(Round, Effect, Other), depends(Round, Other, Far), on_ring(Far).
waits(Round, Effect) :- depends(Round, Effect, Other), not leads_to(Round, Other, Effect).

ready(Round, Effect) :- pending(Round, Effect), not waits(Round, Effect).
behind(Round, Other) :- ready(Round, Effect), just_older(Effect, Other).
behind(Round, Other) :- behind(Round, Effect), just_older(Effect, Other).
applied(Round, Effect) :- ready(Round, Effect), not behind(Round, Effect).

% Then the order is looked at afresh (613.8c).
taken(Round, Thing, Player) :- applied(Round, Effect), would_give(Round, Effect, Player), knot_effect(Effect, Thing).
pending(Round + 1, Effect) :-
    pending(Round, Effect), not applied(Round, Effect), knot_effect(Effect, Thing), round(Thing, Round + 1).
holder(Round + 1, Thing, Player) :- taken(Round, Thing, Player).
holder(Round + 1, Thing, Player) :- holder(Round, Thing, Player), round(Thing, Round), not taken(Round, Thing, _).

knot_gives(Thing, Player) :-
    holder(Round + 1, Thing, Player), round(Thing, Round), not round(Thing, Round + 1), taken(_, Thing, _).
