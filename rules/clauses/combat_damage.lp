% Combat damage (today 800.4e)

% A departed player is assigned none.
unassignable(Attacker, damage_not_assigned) :-
    provision(damage_not_assigned), assigning(Attacker, Player), left(Player), not still_hit(Attacker, _).

% From July 2009 to February 2011 it is assigned, but not dealt.
undealable(Attacker, damage_not_dealt) :-
    provision(damage_not_dealt), in_flight(Attacker, Player), left(Player), not still_hit(Attacker, _).
