leaving_step(rest, zone(Object), exile, creatures_exiled) :-
    provision(creatures_exiled), leftover(Object), type(Object, creature).
