% What this step does
%
% Provisions say what would happen in each stage, as (Thing, Value, Cause):
%   leaving_step(Step, ...)  in that step of the leaving procedure
%   at_once(...)             as soon as the procedure is over
%   state_based(...)         when the game settles
% The first stage that has something to do is the one that runs, so no step is idle.

% The leaving procedure comes first, for as long as a slot is due.
urgent :- at_once(_, _, _).
stage(at_once) :- urgent, not slot_due(_).
nothing_urgent :- not urgent, not slot_due(_).

% A finished game only tidies its waiting triggers away.
stage(game_over) :- nothing_urgent, over, firing(_, _, waiting).
done :- nothing_urgent, over, not firing(_, _, waiting).

stage(inner_event) :- nothing_urgent, not over, inner(Event), Event != end.
stage(resolved) :- nothing_urgent, not over, inner(end).
between_events :- nothing_urgent, not over, not inner(_).

% The game settles: state-based actions until there are none, then waiting triggers (704.3).
check_needed :- state_based(_, _, _).
must_settle :- check_needed.
must_settle :- firing(_, _, waiting).
settling :- between_events, must_settle, not unsettled, not between_turns, not before_upkeep.
stage(state_based) :- settling, check_needed.
checking :- stage(state_based), not put_off.
stage(stacking) :- settling, not check_needed.

stage(interlude) :- between_events, not settling, interlude.
stage(event) :- between_events, not settling, not interlude, cursor(Event), Event != end.
done :- between_events, not settling, not interlude, cursor(end).

happens(Thing, Value, Cause) :- stage(at_once), at_once(Thing, Value, Cause).
happens(Thing, Value, Cause) :- checking, state_based(Thing, Value, Cause).

% now(Detail): the event that this step plays, or the events, if several happen at one moment.
playing(Event) :- stage(event), cursor(Event).
playing(Event) :- stage(inner_event), inner(Event).
playing(Next) :- playing(Event), with_next(Event), event_after(Event, Next).
now(Detail) :- playing(Event), event(Event, Detail), not moot(Event).

means(Player, Player) :- player(Player).
means(you, Player) :- you(Player).
affected(Written, Player) :- means(Written, Player), in_game(Player), not untouchable(Player).

% An event that takes several steps says `goes_on` in all but its last.
event_ends(Event) :- stage(event), playing(Event), not with_next(Event), not goes_on.
next(cursor, Next) :- event_ends(Event), event_after(Event, Next).
next(inner, Next) :- stage(inner_event), playing(Event), not with_next(Event), not goes_on, event_after(Event, Next).

joins :- event_ends(Event), joined(Event).
next(unsettled, yes) :- joins.
next(unsettled, none) :- unsettled, stage(event), not joins.
next(starting, none) :- starting.
