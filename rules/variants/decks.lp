% Planar decks and scheme decks: the cards lie face down in the command zone

% A deck is in the order of its listing, and then come the cards that were put under it.
depth(Card, Depth) :- in_deck(_, Card), put_under(Card, Depth).
depth(Card, 0) :- in_deck(_, Card), not put_under(Card, _).
lies_at(Deck, Depth, Card) :- in_deck(Deck, Card), depth(Card, Depth).
covered(Deck, Card) :- lies_at(Deck, Depth, Card), lies_at(Deck, Less, _), Less < Depth.
covered(Deck, Card) :- lies_at(Deck, Depth, Card), lies_at(Deck, Depth, Other), Other < Card.
top_of_deck(Deck, Card) :- in_deck(Deck, Card), not covered(Deck, Card).

turned_down(Card) :- becomes(face_down(Card), yes), not moves(Card, _).
next(face_down(Card), yes) :- turned_down(Card).
next(put_under(Card), Deepest + 1) :- turned_down(Card), Deepest = #max { Depth : put_under(_, Depth); 0 }.
undone(Effect, static_ability) :- static_source(Effect, Card), turned_down(Card).
next(last_controller(Card), Player) :- describes(_, controller_of(_)), turned_down(Card), controller(Card, Player).
next(face_down(Card), none) :- becomes(face_up(Card), yes).
next(put_under(Card), none) :- becomes(face_up(Card), yes), put_under(Card, _).
next(face_down(Card), yes) :- created(Card), now(face_down).

% A card's own ability sees it turned face up.
sees_turning(Trigger, Card) :- trigger_when(Trigger, (planeswalk; set_in_motion)), trigger_source(Trigger, Card).
next(just_turned(Card), yes) :- becomes(face_up(Card), yes), sees_turning(_, Card).
urgent :- just_turned(_).
next(just_turned(Card), none) :- just_turned(Card), stage(at_once), not becomes(face_up(Card), yes).
sets_off(Trigger, Card) :- sees_turning(Trigger, Card), just_turned(Card), stage(at_once).

at_work(Card) :- firing(Trigger, _, _), trigger_source(Trigger, Card).
at_work(Card) :- ability_source(Ability, Card), zone(Ability, stack).
