% Face-down objects (708.9). Who may look at what is not modelled.

% A leaver shows theirs. Of cards in exile the rules say so only for foretold ones (702.143f).
shown(Object, shown_on_leaving) :-
    hidden(Object), owner(Object, Player), goes(Player), zone(Object, (battlefield; stack; command)).
shown(Card, foretold_shown) :- hidden(Card), owner(Card, Player), goes(Player), zone(Card, exile), keyword(Card, foretell).

% So does anybody whose face-down permanent or spell goes elsewhere.
shown(Object, shown_on_moving) :- hidden(Object), in_play(Object), renewed(Object).

follows(revealed(Object), true, Cause) :- shown(Object, Cause).
next(revealed(Object), yes) :- shown(Object, _).
next(hidden(Object), none) :- shown(Object, _).
next(hidden(Object), yes) :- created(Object), detail(hidden, _).
