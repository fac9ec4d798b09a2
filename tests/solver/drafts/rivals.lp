leaving_step(rest, zone(Object), graveyard, rest_buried) :- provision(rest_buried), leftover(Object).
