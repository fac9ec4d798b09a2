% A commander's way back to the command zone (903.9). game/losing.lp has the loss by its damage.

% Which moves its owner may replace has changed twice.
replaceable((graveyard; exile), commander_saved_from_death) :- provision(commander_saved_from_death).
replaceable((graveyard; exile; hand; library), commander_saved_from_all) :- provision(commander_saved_from_all).
replaceable((hand; library), commander_dies_first) :- provision(commander_dies_first).

may_turn_back(Card, Zone, Cause) :-
    type(Card, commander), kind(Card, card), happens(zone(Card), Zone, Mover), replaceable(Zone, Cause), zone(Card, _),
    belongs(Card, Player), in_game(Player), not overruled(zone(Card), Mover, _).
option(commander_instead(Card), command) :- may_turn_back(Card, _, _).
option(commander_instead(Card), Zone) :- may_turn_back(Card, Zone, _).
recast(zone(Card), Zone) :- may_turn_back(Card, Zone, _), chosen(commander_instead(Card), command).
fate(zone(Card), command, Cause) :- may_turn_back(Card, _, Cause), chosen(commander_instead(Card), command).
plays_part(Cause) :- may_turn_back(_, _, Cause).

% Since July 2020 it does reach the graveyard or exile, and may go home when the game settles (903.9a).
may_go_home(Card) :- provision(commander_dies_first), type(Card, commander), kind(Card, card), moves(Card, (graveyard; exile)).
next(just_moved(Card), yes) :- may_go_home(Card).
next(just_moved(Card), none) :- just_moved(Card), moves(Card, _), not may_go_home(Card).
next(just_moved(Card), none) :- just_moved(Card), checking, not may_go_home(Card).
check_needed :- just_moved(_).
option(commander(Card), command) :- checking, just_moved(Card).
option(commander(Card), Zone) :- checking, just_moved(Card), zone(Card, Zone).
happens(zone(Card), command, commander_goes_home) :- just_moved(Card), chosen(commander(Card), command).
happens(stays(Card), Zone, commander_goes_home) :- just_moved(Card), chosen(commander(Card), Zone), zone(Card, Zone).
