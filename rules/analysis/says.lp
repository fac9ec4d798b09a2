% What a query can ask of a scenario: each key, in every spelling that the reader takes for it

says(Thing, Key, Value) :- has_key(Thing, Key, Value).

% An Aura spell's one target may be written as its host.
says(Aura, attached_to, Host) :-
    has_key(Aura, zone, stack), type(Aura, aura), target(Aura, Host), #count { Other : target(Aura, Other) } = 1.

% A caster who is also `under` may be written or left out.
says(Object, cast_by, Player) :- has_key(Object, under, Player), not has_key(Object, cast_by, _).

% Two variants go without saying.
says(game, variant, Variant) :- scope_variant(Variant).
