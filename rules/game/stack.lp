% The stack: order, targets and resolving (405, 608)

stack_busy :- height(_, _).
top_height(Top) :- Top = #max { Height : height(_, Height); 0 }.

% An item is an object or one firing of a trigger; card_of names what the scenario wrote it as.
card_of(Object, Object) :- height(Object, _), object(Object).
card_of(firing(Trigger, Number), Trigger) :- firing(Trigger, Number, on_stack).
item_controller(Object, Player) :- zone(Object, stack), controller(Object, Player).
item_controller(firing(Trigger, Number), Player) :- firing(Trigger, Number, on_stack), fired_for(Trigger, Number, Player).

pushed(Object, Object) :- moves(Object, stack).
pushed(firing(Trigger, Number), Trigger) :- becomes(firing(Trigger, Number), on_stack).
popped(Object) :- height(Object, _), moves(Object, Zone), Zone != stack.
popped(firing(Trigger, Number)) :- finished(Trigger, Number), firing(Trigger, Number, on_stack).
next(height(Item), Top + 1) :- pushed(Item, _), top_height(Top).
next(height(Item), none) :- popped(Item).

% A target must be there when it is chosen, and still be the same object when the item resolves (608.2b).
wanted_target(Thing) :- target(_, Thing).
targetable(Player) :- in_game(Player).
targetable(Object) :- wanted_target(Object), zone(Object, Zone), game_zone(Zone), not phased_out(Object, _).
may_target(Card, Thing) :- target(Card, Thing), targetable(Thing).
may_target(Card, Thing) :- target(Card, Written), description(Written), means(Written, Thing).
next(aims(Item, Thing), yes) :- pushed(Item, Card), may_target(Card, Thing), not moves(Thing, _), not cast_onto(Card, _), not target_too_far(Card, Thing).
next(aims(Item, Thing), none) :- aims(Item, Thing), popped(Item).
next(aims(Item, Object), none) :- aims(Item, Object), renewed(Object).
next(aims(Item, Object), none) :- aims(Item, Object), carries_over(Object).

% An Aura that is moved to the stack targets the host that the event names. It cannot resolve without one (303.4a).
cast_onto(Aura, Host) :- moves(Aura, stack), type(Aura, aura), detail(Aura, host, Host).
wanted_target(Host) :- detail(host, Host).
wanted_target(Thing) :- aims(_, Thing).
next(aims(Aura, Host), yes) :- cast_onto(Aura, Host), targetable(Host).
fizzles(Aura) :- resolves(Aura), type(Aura, aura), not legal_target(Aura, _).

% That host is its only target: what the scenario wrote under `targets` cannot be an illegal one.
next(host_named(Aura), yes) :- cast_onto(Aura, _).
next(host_named(Aura), none) :- host_named(Aura), popped(Aura).

% When the top of the stack resolves
draining :- now(resolve(all)).
draining :- under_way.
act(resolve) :- draining, stack_busy.
act(resolve) :- now(resolve(top)), stack_busy.
act(resolve) :- all_passed, stack_busy.
goes_on :- now(resolve(all)), stack_busy.

% A player orders their own simultaneous triggers. That choice is put off until one of them resolves, and is not made at
% all when they all resolve and none of them does anything. shortcuts/order.lp knows of more orders that cannot matter.
on_top(Item, Card) :- act(resolve), top_height(Top), height(Item, Top), card_of(Item, Card).
order_matters :- on_top(_, Card), first_event(Card, _).
order_matters :- on_top(_, Trigger), inherent(Trigger).
order_matters :- on_top(_, _), not draining.
several_on_top :- order_matters, #count { Card : on_top(_, Card) } > 1.
option(top_of_stack, Card) :- several_on_top, on_top(_, Card), not any_order.
first_up(Card) :- order_matters, on_top(_, Card), not several_on_top.
first_up(Card) :- on_top(_, Card), chosen(top_of_stack, Card).
resolves(Item) :- on_top(Item, _), not order_matters.
resolves(Object) :- first_up(Object), on_top(Object, Object).
resolves(firing(Trigger, Last)) :-
    first_up(Trigger), Last = #max { Number : on_top(firing(Trigger, Number), Trigger), not put_aside(Trigger, Number) }, Last > 0.

% Firings of one trigger differ only if they are about different things.
bears_on(Trigger, Number, Player) :- usurper(Trigger, Number, Player).
bears_on(Trigger, Number, Object) :- fired_object(Trigger, Number, Object), not inherent(Trigger).
bears_on(Trigger, Number, Player) :- fired_player(Trigger, Number, Player), not fired_object(Trigger, Number, _), not inherent(Trigger).
up_next(Trigger, Thing) :- first_up(Trigger), on_top(firing(Trigger, Number), _), bears_on(Trigger, Number, Thing).
option(first_firing(Trigger), Thing) :- up_next(Trigger, Thing), up_next(Trigger, Other), Thing != Other, not firings_commute(Trigger).
put_aside(Trigger, Number) :- bears_on(Trigger, Number, Thing), chosen(first_firing(Trigger), Other), Thing != Other.

legal_target(Item, Thing) :- resolves(Item), aims(Item, Thing), targetable(Thing), not aims_too_far(Item, Thing), not unfit(Item, Thing).
fizzles(Item) :- resolves(Item), card_of(Item, Card), target(Card, _), not legal_target(Item, _).
succeeds(Item) :- resolves(Item), not fizzles(Item), not lapses_on_resolving(Item).
happens(zone(Object), graveyard, no_legal_target) :- fizzles(Object), object(Object).
happens(firing(Trigger, Number), ceased, no_legal_target) :- fizzles(firing(Trigger, Number)).
happens(firing(Trigger, Number), resolved, resolution) :- succeeds(firing(Trigger, Number)).

% A permanent spell enters under its controller (608.3). Anything else leaves the stack when it has done its work.
one_shot(Card) :- type(Card, (instant; sorcery)).
permanent_spell(Card) :- succeeds(Card), kind(Card, card), not one_shot(Card).
permanent_spell(Copy) :- succeeds(Copy), kind(Copy, copy), type(Copy, Type), permanent_type(Type), not one_shot(Copy).
permanent_type(creature; aura; equipment; battle; artifact; enchantment; land; planeswalker).
sent(Spell, battlefield, permanent_resolves) :- permanent_spell(Spell).
sent_under(Spell, Player) :- permanent_spell(Spell), controller(Spell, Player).
happens(zone(Spell), graveyard, Cause) :- permanent_spell(Spell), refused(Spell, Cause).
happens(zone(Object), graveyard, resolution) :-
    succeeds(Object), object(Object), not permanent_spell(Object), not first_event(Object, _).
happens(zone(Object), graveyard, resolution) :- stage(resolved), resolving(Object), zone(Object, stack).

% Its `then` is played an event at a time.
unfolds(Item, Card) :- succeeds(Item), card_of(Item, Card), first_event(Card, _).
next(resolving, Card) :- unfolds(_, Card).
next(inner, Event) :- unfolds(_, Card), first_event(Card, Event).
next(you, Player) :- unfolds(Item, _), item_controller(Item, Player).
next(out_of_reach(Thing), yes) :-
    unfolds(Item, Card), target(Card, Thing), not description(Thing), not legal_target(Item, Thing), not host_named(Item).
next((resolving; inner; you), none) :- stage(resolved).
next(out_of_reach(Thing), none) :- stage(resolved), out_of_reach(Thing).

% Nothing but absence and range makes a target illegal here.
caution(keyword_guards, Thing) :- legal_target(_, Thing), keyword(Thing, (shroud; protection)), permanent(Thing).
caution(keyword_guards, Thing) :-
    legal_target(Item, Thing), keyword(Thing, (hexproof; ward)), permanent(Thing), item_controller(Item, Player),
    controller(Thing, Other), opponent(Player, Other), not warded(Thing).
