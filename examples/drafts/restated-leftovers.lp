% This means the same as "what the leaver still controls" only because nothing has two controllers.
in_other_hands(Object) :- controller(Object, Player), not leaving(Player).

leaving_step(rest, zone(Object), exile, unclaimed_exiled) :-
    provision(unclaimed_exiled), object(Object), controller(Object, _), not in_other_hands(Object).
