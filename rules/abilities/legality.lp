% The state-based actions that need to know what is printed on a card (704.5j, 704.5m)

% The legend rule
legend(Object, Name, Player) :- namesake(Object, Name), trait(Object, legendary), permanent(Object), controller(Object, Player).
duplicate(Object, Name, Player) :- legend(Object, Name, Player), legend(Other, Name, Player), Object != Other.
check_needed :- duplicate(_, _, _).
first_duplicate(Name, Player, First) :- duplicate(_, Name, Player), First = #min { Object : duplicate(Object, Name, Player) }.
option(legend(First), Object) :- checking, first_duplicate(Name, Player, First), duplicate(Object, Name, Player).
state_based(zone(Object), graveyard, legend_rule) :-
    first_duplicate(Name, Player, First), duplicate(Object, Name, Player), chosen(legend(First), Kept), Object != Kept.

% An Aura that asks whose its host is falls off when that changes.
host_must_be(Aura, Whose, Player, Holder) :-
    type(Aura, aura), permanent(Aura), target_slot(Aura, 1, Slot), wants_of(Slot, object(Filter)), wants_of(Filter, controller(Whose)),
    controller(Aura, Player), attached(Aura, Host), controller(Host, Holder).
state_based(zone(Aura), graveyard, aura_falls) :- host_must_be(Aura, you, Player, Holder), Player != Holder.
state_based(zone(Aura), graveyard, aura_falls) :- host_must_be(Aura, not_you, Player, Player).
state_based(zone(Aura), graveyard, aura_falls) :- host_must_be(Aura, opponent, Player, Holder), not opponent(Player, Holder).
enchanted_player(Aura, Player, Other) :-
    type(Aura, aura), permanent(Aura), target_slot(Aura, 1, Slot), wants_of(Slot, player(opponent)), controller(Aura, Player),
    attached(Aura, Other), player(Other).
state_based(zone(Aura), graveyard, aura_falls) :- enchanted_player(Aura, Player, Other), not opponent(Player, Other).

caution(loyalty_not_tracked, Walker) :- now(activate(Walker)), type(Walker, planeswalker).
