% What a search can ask about a step

cited(Cause) :- change(_, _, Cause).
cited(Cause) :- noticed(_, _, Cause).
told(Thing, Value) :- change(Thing, Value, _).
told(Thing, Value) :- noticed(Thing, Value, _).
conflicting(Cause) :- torn(Thing), fate(Thing, _, Cause).

% Events in the wrong order are bad input, and no witness.
:- fault(step_is_past, _).
