% From what provisions say to what becomes of things
%
% happens(Thing, Value, Cause)  this step's own doing
% follows(Thing, Value, Cause)  a consequence of that, in the same step
% noticed(Thing, Value, Cause)  a consequence of the step before, which only shows now

% An ability, or a copy of a spell, that leaves the stack is nowhere else afterwards (113.7, 704.5e).
vanishes(Object, Zone) :-
    happens(zone(Object), Zone, _), kind(Object, ability), Zone != stack, Zone != not_created.
vanishes(Object, Zone) :-
    happens(zone(Object), Zone, _), kind(Object, (copy; token)), zone(Object, stack), Zone != battlefield, Zone != left_game.
vanishes(Copy, battlefield) :- happens(zone(Copy), battlefield, _), kind(Copy, copy), not resolves(Copy).
vanishes(Copy, stack) :- happens(zone(Copy), stack, _), kind(Copy, copy), zone(Copy, battlefield).
recast(zone(Object), Zone) :- vanishes(Object, Zone).
fate(Thing, Value, Cause) :- happens(Thing, Value, Cause), not recast(Thing, Value), not overruled(Thing, Cause, _).
fate(zone(Object), ceased, Cause) :- vanishes(Object, Zone), happens(zone(Object), Zone, Cause), not overruled(zone(Object), Cause, _).

% Where two provisions give one thing different fates the text does not decide, so both are followed.
proposed(Thing, Value) :- fate(Thing, Value, _).
torn(Thing) :- proposed(Thing, _), #count { Value : proposed(Thing, Value) } > 1.
option(which_fate(Thing), Value) :- torn(Thing), proposed(Thing, Value).
caution(conflict, Thing) :- torn(Thing).

becomes(Thing, Value) :- proposed(Thing, Value), not torn(Thing).
becomes(Thing, Value) :- torn(Thing), proposed(Thing, Value), chosen(which_fate(Thing), Value).

% A borrowed provision is cited only for what the text itself does not bring about.
caused(Thing, Value, Cause) :- fate(Thing, Value, Cause), becomes(Thing, Value).
caused(Thing, Value, Cause) :- follows(Thing, Value, Cause).
stated(Thing, Value) :- caused(Thing, Value, Cause), not assumed(Cause).
change(Thing, Value, Cause) :- caused(Thing, Value, Cause), not assumed(Cause).
change(Thing, Value, Cause) :- caused(Thing, Value, Cause), not stated(Thing, Value).

gap(Clause) :- change(_, _, Cause), assumed(Cause), clause_of(Cause, Clause).
gap(Clause) :- noticed(_, _, Cause), assumed(Cause), clause_of(Cause, Clause).
