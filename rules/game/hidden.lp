% Face-down objects (708.9). Who may look at what is not modelled.

% A leaver shows theirs. Of cards in exile the rules say so only for foretold ones (702.143f).
shown(Object, shown_on_leaving) :-
    hidden(Object), owner(Object, Player), goes(Player), zone(Object, (battlefield; stack; command)).
shown(Card, foretold_shown) :- hidden(Card), owner(Card, Player), goes(Player), zone(Card, exile), keyword(Card, foretell).

% So does everybody as the game ends.
game_ends :- goes(_), not game_goes_on.
game_ends :- wins_outright(_).
kept_to_the_end(Object) :- hidden(Object), game_ends, owner(Object, Player), not goes(Player).
shown(Object, shown_at_end) :- kept_to_the_end(Object), zone(Object, (battlefield; stack; command)).
shown(Card, foretold_shown) :- kept_to_the_end(Card), zone(Card, exile), keyword(Card, foretell).

% A face-down permanent or spell is shown when it goes elsewhere. Any other card comes into a public zone face up (400.2).
shown(Object, shown_on_moving) :- hidden(Object), in_play(Object), renewed(Object).
shown(Card, arrives_face_up) :- hidden(Card), not in_play(Card), moves(Card, (battlefield; stack; graveyard; exile; command; ante)).

follows(revealed(Object), true, Cause) :- shown(Object, Cause).
next(revealed(Object), yes) :- shown(Object, _).
next(hidden(Object), none) :- shown(Object, _).
next(hidden(Object), yes) :- created(Object), detail(hidden, _).
