% What one step can see of a list of events of any length: the next event at the top, and the next of a `then`

% Whatever follows them, the step does the same.
event_after(Event, end) :- scripted(Event).

% The first may be inside a `together`, and a timeline may be wanted.
{ joined(1); watched }.

% A player's cards are counted as they leave if any event at all asks for that.
{ event(elsewhere, cards_in(Zone)) } :- game_zone(Zone).
