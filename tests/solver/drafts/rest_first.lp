spared(rest, zone(Land), lands_and_phoenixes) :- provision(lands_and_phoenixes), type(Land, land).
leaving_step(rest, zone(Card), battlefield, lands_and_phoenixes) :-
    provision(lands_and_phoenixes), leaving(_), type(Card, phoenix), zone(Card, graveyard).
