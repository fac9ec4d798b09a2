% Who controls what (613.1b, 613.7, 723.1)

% No effect gives anything to a departed player. A leaver's effects go on until the procedure has dealt with them.
barred(Player) :- left(Player), not leaving(Player).
barred(Player) :- provision(aura_lets_go), leaving(Player), step_is_past(effects).

% A resolved effect names who receives control. A static one gives it to the controller of its source, and a phased-out
% source holds only what phased out with it (702.26b, 702.26d).
applies(Effect, Thing) :- active(Effect), controls_what(Effect, Thing), receiver(Effect, Player), not barred(Player).
within_grasp(Effect, Player) :- controls_what(Effect, Player), in_game(Player).
within_grasp(Effect, Object) :- controls_what(Effect, Object), zone(Object, battlefield).
applies(Effect, Thing) :- works(Effect), within_grasp(Effect, Thing), static_source(Effect, _).
applies(Effect, Object) :- active(Effect), controls_what(Effect, Object), static_source(Effect, _), phased_out(Object, _).

% Where the source of one effect is itself the object of another, order matters: knots.lp works those out.
holds(Source, Thing) :- applies(Effect, Thing), static_source(Effect, Source).
knotted(Source) :- holds(Source, _), applies(_, Source).
knotted(Thing) :- ranged(_, Thing).
knotted(Thing) :- knotted(Source), holds(Source, Thing).
knotted(Source) :- knotted(Thing), holds(Source, Thing).
winner(Thing, Player) :- knot_gives(Thing, Player).

% A source that cannot go back to its departed default controller goes on serving its holder (800.4b).
stuck_with(Source, Holder) :-
    holds(Source, _), not applies(_, Source), default_controller(Source, Player), left(Player),
    held_by(Source, Holder), in_game(Holder).

% Everywhere else the newest effect wins.
favours(Effect, Player) :- receiver(Effect, Player).
favours(Effect, Player) :-
    static_source(Effect, Source), default_controller(Source, Player), not barred(Player), not stuck_with(Source, _).
favours(Effect, Holder) :- static_source(Effect, Source), stuck_with(Source, Holder).
offer(Effect, Thing, Player) :- applies(Effect, Thing), not knotted(Thing), favours(Effect, Player).
rivals(Effect, Other) :- controls_what(Effect, Thing), controls_what(Other, Thing), Effect != Other.
outdates(Other, Effect) :-
    rivals(Effect, Other), timestamp(Effect, Stamp), timestamp(Other, Later), (Stamp, Effect) < (Later, Other).
overridden(Effect) :- outdates(Other, Effect), offer(Other, _, _).
winner(Thing, Player) :- offer(Effect, Thing, Player), not overridden(Effect).

% A player who is given control of themself is simply not controlled.
granted(Thing, Player) :- winner(Thing, Player), Thing != Player.
given(Thing) :- granted(Thing, _).
layered(Thing, Player) :- granted(Thing, Player).
layered(Object, Player) :- default_controller(Object, Player), not given(Object).

% An object does not pass to a departed player. Its holder keeps it until 800.4a or 800.4c takes it away.
kept_back(Object) :-
    held_by(Object, Holder), in_game(Holder), layered(Object, Player), left(Player), object(Object).
stranded(Object) :-
    held_by(Object, Holder), left(Holder), not given(Object), default_controller(Object, Player), left(Player),
    Player != Holder.
kept_back(Object) :- provision(stranded_exiled), stranded(Object).
hinges_on(stranded_object) :- stranded(_).

controller(Thing, Player) :- layered(Thing, Player), not kept_back(Thing).
controller(Object, Holder) :- kept_back(Object), held_by(Object, Holder).

% Remember who holds a thing through an effect, so that the next step can tell when that is over.
on_loan(Thing) :- given(Thing), not renewed(Thing).
on_loan(Object) :- kept_back(Object), not renewed(Object).
next(held_by(Thing), Player) :- on_loan(Thing), controller(Thing, Player), not held_by(Thing, Player).
next(held_by(Thing), none) :- held_by(Thing, _), not on_loan(Thing).

changed_hands(Thing) :- held_by(Thing, Holder), not controller(Thing, Holder).
changed_hands(Thing) :-
    granted(Thing, Player), not held_by(Thing, _), not default_controller(Thing, Player), not starting.
noticed(controller(Thing), Player, newest_effect) :-
    changed_hands(Thing), granted(Thing, Player), not left(Player), not knotted(Thing).
noticed(controller(Thing), Player, dependent_effects) :-
    changed_hands(Thing), granted(Thing, Player), not left(Player), knotted(Thing).
noticed(controller(Object), Player, back_to_default) :-
    changed_hands(Object), not given(Object), controller(Object, Player).
noticed(controller(Player), none, own_decisions) :- changed_hands(Player), in_game(Player), not given(Player).
