% Casting a spell and activating an ability (601.2, 602.2). Mana and timing are not checked.

at_hand(Object) :- now((cast(Object); activate(Object))), zone(Object, Zone), game_zone(Zone), not phased_out(Object, _).
fault(not_at_hand, at(Event, Object)) :- playing(Event), now((cast(Object); activate(Object))), not at_hand(Object).

acted_with(Event, Object) :- playing(Event), event(Event, (cast(Object); activate(Object))).
actor(Player) :- acted_with(Event, _), event(Event, actor(Player)).
actor(Player) :- playing(Event), event(Event, cast(Card)), not event(Event, actor(_)), owner(Card, Player).
actor(Player) :- playing(Event), event(Event, activate(Source)), not event(Event, actor(_)), controller(Source, Player).
actor(Player) :- playing(Event), event(Event, activate(Source)), not event(Event, actor(_)), not controller(Source, _), owner(Source, Player).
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

announced(Card) :- now((cast(Card); puts_on_stack(Card))).
next(cast_with(Card), cast(Event)) :- playing(Event), announced(Card).
next(cast_with(Card), none) :- cast_with(Card, _), comes_into_play(Card), not carries_over(Card), not announced(Card).
next(was_cast(Card), yes) :- carries_over(Card), kind(Card, card), wants_of(_, was_cast).
next(was_cast(Card), none) :- was_cast(Card), enters(Card), not carries_over(Card).

% An ability. One that makes mana does not use the stack (605.3b).
creating(Ability) :- now(puts_on_stack(Ability)).
sent(Ability, stack, ability_activated) :- now(puts_on_stack(Ability)).
sent_under(Ability, Player) :- now(puts_on_stack(Ability)), actor(Player).
made_for(Player) :- now(puts_on_stack(_)), actor(Player).
takes_note(Ability, self, Source) :- now(puts_on_stack(Ability)), now(activate(Source)).
caution(activated_elsewhere, Source) :- now(activate(Source)), at_hand(Source), not controller(Source, _), not now(cost_to(_)).
caution(activated_by_another, Source) :- now(activate(Source)), controller(Source, Player), not actor(Player).
caution(only_makes_mana, Source) :-
    now(activate(Source)), not now(puts_on_stack(_)), not now(cost_to(_)), not now(cost_life(_)), not now(cost_sacrifice(_)).

% Its cost
sent(Source, Zone, cost_paid) :- now(activate(Source)), at_hand(Source), now(cost_to(Zone)), not zone(Source, Zone).
gains(Player, -Life, Source, cost_paid) :- now(activate(Source)), now(cost_life(Life)), actor(Player).
cannot_pay(Source) :- now(activate(Source)), now(cost_to(Zone)), zone(Source, Zone).
cannot_pay(Source) :- now(activate(Source)), now(cost_to(_)), controller(Source, Player), not actor(Player).
cannot_pay(Source) :-
    now(activate(Source)), now(cost_life(Cost)), actor(Player), total_of(Player, Holder), life(Holder, Life), Life < Cost.
fault(cannot_pay, at(Event, Source)) :- playing(Event), cannot_pay(Source).

% A sacrifice. The first `choose` entry names it, if that is a permanent.
searches(Filter, payment) :- playing(Event), event(Event, cost_sacrifice(Filter)).
sees_as(payment, Player) :- searches(_, payment), actor(Player).
recollects(payment, self, Source) :- searches(_, payment), acted_with(_, Source).
paid_already(Source) :- now(activate(Source)), now(cost_to(_)).
fodder(Object) :-
    now(cost_sacrifice(Filter)), may_fit(Filter, payment, Object), controller(Object, Player), actor(Player), not paid_already(Object).
offered_up(Object) :- playing(Event), now(cost_sacrifice(_)), plan(cast(Event), choice, 1, Object), permanent(Object).
next(used(cast(Event), choice), 1) :- playing(Event), offered_up(_).
option(pick(Source), Object) :- acted_with(_, Source), fodder(Object), not offered_up(_).
given_up(Object) :- offered_up(Object), fodder(Object).
given_up(Object) :- acted_with(_, Source), fodder(Object), chosen(pick(Source), Object).
sent(Object, graveyard, cost_paid) :- given_up(Object).
caution(types_not_given, Object) :- given_up(Object), not offered_up(Object), now(cost_sacrifice(Filter)), guessed(Filter, Object).
caution(traits_presumed, Object) :- given_up(Object), not offered_up(Object), now(cost_sacrifice(Filter)), unsure(Filter, Object).
cannot_pay(Source) :- now(activate(Source)), now(cost_sacrifice(_)), not fodder(_).
caution(nothing_to_sacrifice, Card) :- now(cast(Card)), now(cost_sacrifice(_)), not fodder(_).
caution(restriction_not_checked, Source) :-
    given_up(Object), not offered_up(Object), now(cost_sacrifice(Filter)), wants_of(Filter, unchecked), acted_with(_, Source).
cannot_pay(Source) :- acted_with(_, Source), offered_up(Object), not fodder(Object).

% Split second (702.61a). Timing is not checked, so the story goes on.
caution(split_second, Spell) :- announced(_), zone(Spell, stack), keyword(Spell, split_second).

% A card with flashback that is cast from a graveyard is exiled as it leaves the stack (702.34a).
next(flashed_back(Card), yes) :- now(cast(Card)), zone(Card, graveyard), keyword(Card, flashback).
next(flashed_back(Card), none) :- flashed_back(Card), moves(Card, _).
overruled(zone(Card), Cause, flashback) :- flashed_back(Card), happens(zone(Card), (graveyard; hand; library), Cause).
happens(zone(Card), exile, flashback) :- flashed_back(Card), happens(zone(Card), (graveyard; hand; library), _).
