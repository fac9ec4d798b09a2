% The leaving procedure, as slots that the steps of 800.4a fill
%
% An exception to a step is spared(Step, Thing, Cause).

% Steps joined in one sentence may be read as coming one after another, or as one.
slot(Step, 10 * Sentence + Place) :- provision(steps_in_written_order), written(Step, Sentence, Place).
slot(Step, 10 * Sentence) :- provision(steps_at_once), written(Step, Sentence, _).
slot(closing, 1000).

next(leaving(Player), yes) :- goes(Player).
next(leaving_from, 0) :- goes(_).

step_is_past(Step) :- slot(Step, Slot), leaving_from(From), Slot < From.
has_work(Step) :- leaving_step(Step, _, _, _).
slot_due(Slot) :- has_work(Step), slot(Step, Slot), leaving_from(From), Slot >= From.
comes_later(Later) :- slot_due(Slot), slot(_, Later), Slot < Later.
doing_slot(Slot) :- slot_due(Slot), not comes_later(Slot).
doing(Step) :- doing_slot(Slot), slot(Step, Slot).

% Passing these two slots can change who controls what, even if no provision does anything in them.
has_work(effects) :- leaving(_), knotted(_).
has_work(closing) :- leaving(Player), granted(_, Player).

% An object that goes with its owner is beyond the reach of a step at the same moment.
preempted(Step, Thing) :- doing(owned), doing(Step), Step != owned, leaving_step(owned, Thing, _, _).
happens(Thing, Value, Cause) :-
    doing(Step), leaving_step(Step, Thing, Value, Cause), not spared(Step, Thing, _), not preempted(Step, Thing).
happens(stays(Object), Zone, Cause) :-
    doing(Step), leaving_step(Step, zone(Object), _, _), spared(Step, zone(Object), Cause), zone(Object, Zone).

in_procedure :- doing_slot(_), not doing(closing).
next(leaving_from, Slot + 1) :- doing_slot(Slot), in_procedure.
procedure_over :- leaving(_), not in_procedure.
next(leaving(Player), none) :- procedure_over, leaving(Player).
next(leaving_from, none) :- procedure_over, not goes(_).

% The order within a sentence matters when one step would take an object that another would free.
hinges_on(joined_steps) :-
    doing((Taking; Freeing)), written(Taking, Sentence, _), written(Freeing, Sentence, _),
    leaving_step(Taking, zone(Object), _, _), not leaving_step(owned, zone(Object), _, _),
    leaving_step(Freeing, effect(Effect), ended, _), controls_what(Effect, Object).
