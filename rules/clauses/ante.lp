% Ante (today 800.4n)

% An exception to the leaving clause: the leaver's stake is left on the table.
spared(owned, zone(Object), ante_stays) :-
    provision(ante_stays), leaving(Player), owner(Object, Player), zone(Object, ante).
