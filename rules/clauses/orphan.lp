% Orphans (today 800.4c)

% A remaining player held the object through an effect, and now no effect gives it to anybody.
released(Object) :- held_by(Object, Holder), in_game(Holder), in_play(Object), not given(Object).

% From February 2012: it is exiled at once if it entered the battlefield under somebody who has left.
at_once(zone(Object), exile, orphan_by_entry) :-
    provision(orphan_by_entry),
    released(Object), zone(Object, battlefield), under(Object, Player), left(Player).

% From August 2019: if its default controller has left. That wording reaches spells too.
at_once(zone(Object), exile, orphan_by_default) :-
    provision(orphan_by_default),
    released(Object), zone(Object, battlefield), default_controller(Object, Player), left(Player).
at_once(zone(Object), exile, orphan_spell) :-
    provision(orphan_spell),
    released(Object), zone(Object, stack), default_controller(Object, Player), left(Player).
