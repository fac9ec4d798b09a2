% This never mentions the default controller. It means the same only because the control layer has exactly one result.
has_a_claimant(Object) :- layered(Object, Player), in_game(Player).

at_once(zone(Object), exile, nobody_to_return_to) :-
    provision(nobody_to_return_to),
    held_by(Object, Holder), in_game(Holder), zone(Object, battlefield),
    layered(Object, Player), left(Player), not has_a_claimant(Object), not given(Object).
