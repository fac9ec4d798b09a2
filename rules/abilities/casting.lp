% Casting a spell and activating an ability (601.2, 602.2). Mana and timing are not checked.

at_hand(Object) :- now((cast(Object); activate(Object))), zone(Object, Zone), game_zone(Zone), not phased_out(Object, _).
fault(not_at_hand, at(Event, Object)) :- playing(Event), now((cast(Object); activate(Object))), not at_hand(Object).

actor(Player) :- now(actor(Player)).
actor(Player) :- now(cast(Card)), not now(actor(_)), owner(Card, Player).
actor(Player) :- now(activate(Source)), not now(actor(_)), controller(Source, Player).
actor(Player) :- now(activate(Source)), not now(actor(_)), not controller(Source, _), owner(Source, Player).
fault(actor_has_left, at(Event, Player)) :- playing(Event), actor(Player), left(Player), at_hand(_).
next(priority_with, Player) :- actor(Player), not turn(Player), not priority_with(Player).
next(priority_with, none) :- actor(Player), turn(Player), priority_with(_).

% A spell
fault(cast_already, at(Event, Card)) :- playing(Event), now(cast(Card)), zone(Card, stack).
fault(cannot_be_cast, at(Event, Object)) :- playing(Event), now(cast(Object)), not kind(Object, card).
fault(cannot_be_cast, at(Event, Card)) :- playing(Event), now(cast(Card)), type(Card, (land; plane; phenomenon; scheme; vanguard)).
caution(cast_from_battlefield, Card) :- now(cast(Card)), zone(Card, battlefield).
sent(Card, stack, spell_cast) :- now(cast(Card)), at_hand(Card).
sent_under(Card, Player) :- now(cast(Card)), actor(Player).

next(cast_with(Card), cast(Event)) :- playing(Event), now(cast(Card)).
next(cast_with(Card), none) :- cast_with(Card, _), comes_into_play(Card), not carries_over(Card), not now(cast(Card)).
next(was_cast(Card), yes) :- carries_over(Card), kind(Card, card), wants_of(_, was_cast).
next(was_cast(Card), none) :- was_cast(Card), enters(Card), not carries_over(Card).

% An ability. One that makes mana does not use the stack (605.3b).
creating(Ability) :- now(puts_on_stack(Ability)).
sent(Ability, stack, ability_activated) :- now(puts_on_stack(Ability)).
sent_under(Ability, Player) :- now(puts_on_stack(Ability)), actor(Player).
made_for(Player) :- now(puts_on_stack(_)), actor(Player).
takes_note(Ability, self, Source) :- now(puts_on_stack(Ability)), now(activate(Source)).

% Its cost
sent(Source, Zone, cost_paid) :- now(activate(Source)), at_hand(Source), now(cost_to(Zone)), not zone(Source, Zone).
gains(Player, -Life, Source, cost_paid) :- now(activate(Source)), now(cost_life(Life)), actor(Player).
cannot_pay(Source) :- now(activate(Source)), now(cost_to(Zone)), zone(Source, Zone).
cannot_pay(Source) :- now(activate(Source)), now(cost_to(_)), controller(Source, Player), not actor(Player).
cannot_pay(Source) :-
    now(activate(Source)), now(cost_life(Cost)), actor(Player), total_of(Player, Holder), life(Holder, Life), Life < Cost.
fault(cannot_pay, at(Event, Source)) :- playing(Event), cannot_pay(Source).
