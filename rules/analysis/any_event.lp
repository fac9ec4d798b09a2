% What one step can see of a list of events of any length: the next event at the top, and the next of a `then`

% Whatever follows them, the step does the same.
event_after(Event, end) :- scripted(Event), not with_next(Event).

% Two moves may happen at one moment. Any number of departures that do are like one event.
{ with_next(Event) } :- shifts(Event, Object), shifts(Event + 1, Other), Object != Other.
{ with_next(Event) } :- departs(Event), departs(Event + 1).
event_after(Event, Event + 1) :- with_next(Event).

% The first may be inside a `together`, and a timeline may be wanted.
{ joined(Event) : top_slot(Event); watched }.

% A player's cards are counted as they leave if any event at all asks for that.
{ event(elsewhere, cards_in(Zone)) } :- game_zone(Zone).

% Likewise for an exile that lasts until something happens, an attack and a block.
{ event(elsewhere, with((until_leaves; until_monarch), elsewhere)) }.
{ event(elsewhere, (block(elsewhere, elsewhere); with(blocking, elsewhere))) } :- covers(combat).
{ attacker(Object) } :- covers(combat), object(Object).

% Likewise a `then` remembers what any of its events will speak of.
{ describes(elsewhere, Written) } :-
    covers(descriptions), Written = (that_player; that_object; defending_player; controller_of(you); exiled_with(you)).
{ in_then(Trigger, elsewhere) } :- covers(descriptions), first_event(Trigger, _), declared_trigger(Trigger).
