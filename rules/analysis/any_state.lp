% Any state at all, for proofs that cover plays of every length. invariants.lp narrows it down.

{ start(Thing, Value) : possible(Thing, Value) } 1 :- possible(Thing, _), not settled_on(Thing, _).

% A proof about one stage fixes part of the state, and the grounder then drops the other stages.
#defined settled_on/2.
start(Thing, Value) :- settled_on(Thing, Value).
