% What else a card can do (701)

% To destroy, to sacrifice and to counter
pinned(Object, indestructible) :- movable(Object), moving(Object, Event), event(Event, how(destroy)), keyword(Object, indestructible).
pinned(Object, only_permanents) :-
    movable(Object), moving(Object, Event), event(Event, how((destroy; sacrifice))), not zone(Object, battlefield).
sacrificer(Event, Player) :- playing(Event), event(Event, sacrificed_by(Written)), means(Written, Player).
sacrificer(Event, Player) :- playing(Event), event(Event, how(sacrifice)), not event(Event, sacrificed_by(_)), you(Player).
pinned(Object, sacrifice_own) :-
    movable(Object), moving(Object, Event), event(Event, how(sacrifice)), controller(Object, Player), sacrificer(Event, _),
    not sacrificer(Event, Player).
pinned(Object, only_spells) :- movable(Object), moving(Object, Event), event(Event, how(counter)), not zone(Object, stack).
happens(firing(Trigger, Number), ceased, trigger_countered) :-
    moving(firing(Trigger, Number), Event), event(Event, how(counter)), firing(Trigger, Number, on_stack).

% What is made again each time: the next copies that have not been used. The board grows when it has too few.
copies_wanted(Token, Number) :- now(create_copies(Token)), how_many(Token, Number), not repeated(_).
copies_wanted(Thing, 1) :- now((add_copy(Thing); add_trigger(Thing))).
copies_before(Thing, Number) :- copies_wanted(Thing, _), copies_made(Thing, Number).
copies_before(Thing, 0) :- copies_wanted(Thing, _), not copies_made(Thing, _).
copies_after(Thing, Before + Number) :- copies_wanted(Thing, Number), copies_before(Thing, Before).
new_copy(Thing, Copy) :- copies_before(Thing, Before), copies_after(Thing, After), copy_of(Thing, Number, Copy), Before < Number, Number <= After.
next(copies_made(Thing), After) :- copies_after(Thing, After).
fault(too_few_copies(After), Thing) :- copies_after(Thing, After), not copy_of(Thing, After, _).

creating(Copy) :- now(create_copies(Token)), new_copy(Token, Copy).
subject(Copy, Event) :- playing(Event), now(create_copies(Token)), new_copy(Token, Copy).
adding(Copy) :- now(add_copy(Effect)), new_copy(Effect, Copy).

% More durations of the kind "for as long as" (611.2b)
cannot_start(duration_never_starts) :- new_key(while_object, Object), not zone(Object, battlefield), not new_key(while_player, _).
cannot_start(duration_never_starts) :- new_key(while_monarch, Player), not role(monarch, Player).
lapsed(Effect) :- active(Effect), named(Effect, while_monarch, Player), not role(monarch, Player).

% One that has ended since the ability went on the stack does not begin again with control of the source.
takes_note(Item, let_go, Source) :-
    effect_key(_, while_object, self), noted(Item, self, Source), item_controller(Item, Player), controller(Source, Other), Other != Player,
    not popped(Item).
cannot_start(duration_never_starts) :- new_key(while_player, Player), you(Player), new_key(while_object, Source), noted(resolution, let_go, Source).

% A static ability looks afresh at its source's host and controller (611.3a).
description(enchanted; each_player; each_opponent).
follows_host(Effect) :- static_source(Effect, _), effect_key(Effect, _, enchanted).
controls_what(Effect, Host) :- effect_key(Effect, control, enchanted), static_source(Effect, Source), attached(Source, Host).
serving(Effect, Player) :- works(Effect), static_source(Effect, Source), not creator(Effect, _), controller(Source, Player).
reaches_player(Effect, Key, Player) :- serving(Effect, Player), effect_key(Effect, Key, you).
reaches_player(Effect, Key, Other) :-
    serving(Effect, Player), effect_key(Effect, Key, each_opponent), opponent(Player, Other), not out_of_range(Player, Other).
reaches_player(Effect, Key, Other) :-
    serving(Effect, Player), effect_key(Effect, Key, each_player), player(Other), not out_of_range(Player, Other).
cannot_lose(Player) :- reaches_player(_, cannot_lose, Player).
cannot_win(Player) :- reaches_player(_, cannot_win, Player).
uncrownable(Player) :- reaches_player(_, bars_monarch, Player).
goaded(Host, Player) :- serving(Effect, Player), effect_key(Effect, goad, enchanted), static_source(Effect, Source), attached(Source, Host).

% thing_meant(Written, Thing): a name stands for itself.
mentioned(Written) :- now((attach(Written); onto(Written); phase_out(Written); deal_to(Written))).
thing_meant(Written, Thing) :- mentioned(Written), means(Written, Thing), not untouchable(Thing), not lost_track(resolution, Written).
thing_meant(Object, Object) :- mentioned(Object), object(Object), not untouchable(Object), not out_of_reach(Object).

% To attach gives a new timestamp (701.3, 613.7e).
new_host(Host) :- now(onto(Written)), thing_meant(Written, Host), permanent(Host).
new_host(Player) :- now(onto(Written)), thing_meant(Written, Player), in_game(Player).
reattached(Object, Host) :-
    now(attach(Written)), thing_meant(Written, Object), permanent(Object), not unattachable(Object), new_host(Host), Host != Object,
    not attached(Object, Host).
happens(attached_to(Object), Host, attaching) :- reattached(Object, Host).
next(attached(Object), Host) :- reattached(Object, _), becomes(attached_to(Object), Host).
takes_post(Object) :- reattached(Object, _).

% To phase out. What is attached goes along, and all of it leaves combat (702.26b, 702.26g).
phases_out(Object, phases_out) :- now(phase_out(Written)), thing_meant(Written, Object), permanent(Object).
phases_out(Object, phases_out_along) :- phases_out(Host, _), attached(Object, Host), permanent(Object).
happens(phased(Object), out, Cause) :- phases_out(Object, Cause).
next(phased_out(Object), Player) :- phases_out(Object, _), controller(Object, Player).
withdraws(Attacker) :- phases_out(Attacker, _), attacking(Attacker, _).
next(attacking(Attacker), nothing) :- attacking(Attacker, Walker), phases_out(Walker, _), not withdraws(Attacker).
next(blocking(Blocker, Attacker), none) :- blocking(Blocker, Attacker), phases_out(Blocker, _).
next(blocking(Blocker, Attacker), none) :- blocking(Blocker, Attacker), phases_out(Attacker, _).

% What phased out "until" something happens phases in just after that (610.4).
next(due_in(Object), yes) :- lets_phase_in(Effect), ends(Effect), named(Effect, keeps_out, Object), phased_out(Object, _), not moves(Object, _).
urgent :- due_in(_).
next(due_in(Object), none) :- due_in(Object), stage(at_once).
comes_back(Object, phases_in_after) :- due_in(Object), phased_out(Object, _), not kept_out(Object).
comes_back(Object, phases_in_along) :- comes_back(Host, _), attached(Object, Host), phased_out(Object, _), not forbidden_in(Object).
at_once(phased(Object), in, Cause) :- comes_back(Object, Cause).

% The newest extra turn comes first (500.7).
given_turn(Player) :- now(extra_turn(Written)), affected(Written, Player).
soonest(Place) :- given_turn(_), Place = #min { Taken : extra_turn(Taken, _); 1 }.
next(extra_turn(Place - 1), Player) :- given_turn(Player), soonest(Place).
happens(gets_turn(Player), yes, extra_turn_given) :- given_turn(Player).
fault(extra_turn_in_melee, game) :- given_turn(_), melee.

% Amounts that are worked out
means(power_of(Written), Number) :- spoken(power_of(Written)), asked_about(Written, Object), power(Object, Number).
means(toughness_of(Written), Number) :- spoken(toughness_of(Written)), asked_about(Written, Object), toughness(Object, Number).
means(mana_value_of(Written), Number) :- spoken(mana_value_of(Written)), asked_about(Written, Object), mana_value(Object, Number).
asked_about(Object, Object) :- spoken((power_of(Object); toughness_of(Object); mana_value_of(Object))), object(Object).
means(life_of(Written), Life) :- spoken(life_of(Written)), means(Written, Player), total_of(Player, Holder), life(Holder, Life).
means(life_at_turn_start(Written), Life) :-
    spoken(life_at_turn_start(Written)), means(Written, Player), total_of(Player, Holder), life_before(Holder, Life).
life_read(Player) :- spoken((life_of(Written); life_at_turn_start(Written))), means(Written, Player), total_of(Player, Holder), life(Holder, _).
means(number_of(each(Filter)), Number) :- spoken(number_of(each(Filter))), Number = #count { Object : selected(Filter, Object) }.
means(number_of(Written), Number) :-
    spoken(number_of(Written)), known(resolution, Written, _), Number = #count { Thing : known(resolution, Written, Thing) }.
amount(Amount) :- now(amount(Amount)).
amount(Amount) :- now(equal_to(Written)), means(Written, Amount), Amount > 0.
stated_amount(Player, Amount) :- now(equal_to(_)), amount(Amount), now(of(Written)), affected(Written, Player).
unmeasured :- playing(Event), event(Event, equal_to(Written)), not means(Written, _).
caution(amount_not_known, Card) :- unmeasured, resolving(Card), life(_, _).
caution(amount_not_known, Card) :- unmeasured, resolving(Card), playing(Event), event(Event, deal_to(_)).

% What is remembered of life totals, where something will ask
turn_opens :- starting.
turn_opens :- lead(_).
next(life_before(Holder), Life) :- turn_opens, describes(_, life_at_turn_start(_)), life(Holder, Life).
counts_losses :- wants_of(_, (lost_life_at_least(_); lost_no_life)).
loses_life(Player) :- counts_losses, gains(Player, Amount, _, _), Amount < 0.
next(life_lost(Player), Lost) :-
    loses_life(Player),
    Lost = #sum { -Amount, Source, Cause : gains(Player, Amount, Source, Cause), Amount < 0; Before, before : life_lost(Player, Before) }.
next(life_lost(Player), none) :- life_lost(Player, _), lead(_).
caution(power_not_given, Attacker) :- counts_losses, hits_player(Attacker, _), not power(Attacker, _).

% Damage outside combat (120.3)
dealer(Source) :- now(deal_to(_)), resolving_source(Source), not now(dealt_by(_)).
dealer(game) :- now(deal_to(_)), not resolving_source(_), not now(dealt_by(_)).
dealer(Source) :- now(dealt_by(Written)), asked_about(Written, Source).
dealer(Source) :- now(dealt_by(Written)), means(Written, Source).
dealer(Source) :- now(dealt_by(Source)), object(Source).
damaged(Thing, Amount) :- now(deal_to(Written)), thing_meant(Written, Thing), amount(Amount), Amount > 0.
gains(Player, -Amount, Source, damage_to_player) :- damaged(Player, Amount), in_game(Player), dealer(Source).
gains(You, Amount, (Source, Player), lifelink) :-
    damaged(Player, Amount), in_game(Player), dealer(Source), keyword(Source, lifelink), controller(Source, You).
wounds(Source, Object, Amount) :- damaged(Object, Amount), permanent(Object), dealer(Source).
caution(counters_not_tracked, Walker) :- damaged(Walker, _), type(Walker, planeswalker).
caution(damage_without_toughness, Object) :-
    damaged(Object, _), permanent(Object), not toughness(Object, _), not type(Object, planeswalker), not type(Object, battle).

% A real card's own entry says which of its keywords are not played.
from_card_data(Object) :- printed(Object).

% A card's instructions are not shown, so the story says who gets what they bring, unless that goes without saying.
goes_without_saying(Object, Player) :- enters(Object), belongs(Object, Player).
goes_without_saying(Object, Player) :- created(Object), you(Player).
follows(enters_under(Object), Player, scenario) :-
    stage(inner_event), enters(Object), arrives_under(Object, Player), not goes_without_saying(Object, Player).
