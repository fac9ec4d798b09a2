% What a search can ask about a step

cited(Cause) :- change(_, _, Cause).
cited(Cause) :- noticed(_, _, Cause).
took_part(Cause) :- cited(Cause).
took_part(Provision) :- plays_part(Provision).
took_part(Reading) :- hinges_on(Passage), reads_as(Passage, Reading).
#defined reads_as/2.  % the edition's reading of each passage
told(Thing, Value) :- change(Thing, Value, _).
told(Thing, Value) :- noticed(Thing, Value, _).
conflicting(Cause) :- torn(Thing), fate(Thing, _, Cause).

% Events in the wrong order are bad input, and no witness.
:- fault(step_is_past, _).

% A provision that brings something about with no other beside it is plainly not redundant.
claimed_by(Thing, Value, Cause) :- caused(Thing, Value, Cause).
claimed_by(Thing, Value, Cause) :- noticed(Thing, Value, Cause).
alone(Cause) :- claimed_by(Thing, Value, Cause), #count { Other : claimed_by(Thing, Value, Other), not assumed(Other) } = 1.
alone(Provision) :- plays_part(Provision).
