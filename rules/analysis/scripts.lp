% Every event in a scope. As in boards.lp, it rules out only what the reader refuses.

top_slot(Event) :- slot_of(event, Event).
inner_slot(Event) :- slot_of(inner_event, Event).

% There is at least one event at the top. Any object or trigger may have a `then`.
scripted(1).
{ scripted(Event) } :- slot_of((event; inner_event), Event).
{ first_event(Thing, Event) : inner_slot(Event) } 1 :- declared((object; trigger), Thing).
:- first_event(_, Event), not scripted(Event).
does(Event, Kind) :- has_key(Event, does, Kind).

% What an event brings is not on the board, and says `you` only if that event is in a `then`.
brings(Event, Thing) :- has_key(Event, (create; add_effect), Thing).
:- brings(_, Thing), on_board(Thing).
:- brings(Event, Thing), speaks_of_you(Thing), top_slot(Event).

% A move names a host only on the way to the battlefield, or for an Aura on its way to the stack.
names_host(Event, Object) :- has_key(Event, move(attached_to), _), has_key(Event, move(object), Object).
:- names_host(Event, Object), has_key(Event, move(attached_to), Object).
:- names_host(Event, _), not has_key(Event, move(to), battlefield), not has_key(Event, move(to), stack).
:- names_host(Event, Object), has_key(Event, move(to), stack), not type(Object, aura).

% A look-up wants one thing. If that is `info`, the player has it.
:- does(Event, look_up), #count { What : has_key(Event, look_up(What), _), What != name, What != player } != 1.
:- has_key(Event, look_up(info), Label), has_key(Event, look_up(player), Player), player(Player), not info(Player, Label, _).
:- has_key(Event, look_up(info), Label), not info(_, Label, _).

% Only a move to exile lasts until something happens.
:- has_key(Event, move((exiled_until_leaves; exiled_until_monarch)), _), not has_key(Event, move(to), exile).

% An event describes what its own keys do, and those of what it brings.
mentions(Event, Written) :- speaks_of(Event, Written), scripted(Event).
mentions(Event, Written) :- brings(Event, Thing), speaks_of(Thing, Written).
describes(Event, Written) :- mentions(Event, Written), description_slot(_, _, Written), Written != you.

% Neighbouring departures happen at one moment, and so do neighbouring moves of different objects.
departs(Event) :- does(Event, (leave; concede; lose)).
shifts(Event, Object) :- has_key(Event, move(object), Object), not has_key(Event, move(to), stack).
