% Which players and objects fit a description, and whether a test holds
%
% All of this rests on the state alone, so a trigger that looks back in time sees the board as it was (603.10a).

% Players
asks_who(Viewer, Who) :- sifts(Filter, Viewer, _), wants_of(Filter, (controller(Who); owner(Who))).
asks_who(Viewer, Who) :- tests(Test, Viewer), wants_of(Test, (player(Who); is(Who))).
asks_who(Viewer, you) :- tests(_, Viewer).
asks_who(Item, Who) :- slot_in_view(Item, _, Slot), wants_of(Slot, player(Who)).
asks_who(Trigger, Who) :- about_whom(Trigger, Who), listening(Trigger, _).

is_who(Viewer, Player, Player) :- asks_who(Viewer, Player), player(Player).
is_who(Viewer, any_player, Player) :- asks_who(Viewer, any_player), player(Player).
is_who(Viewer, you, Player) :- asks_who(Viewer, you), sees_as(Viewer, Player).
is_who(Viewer, opponent, Other) :- asks_who(Viewer, opponent), sees_as(Viewer, Player), opponent(Player, Other).
is_who(Viewer, not_you, Other) :- asks_who(Viewer, not_you), sees_as(Viewer, Player), player(Other), Other != Player.
is_who(Viewer, active_player, Player) :- asks_who(Viewer, active_player), in_turn(Player), in_game(Player).
is_who(Viewer, monarch, Player) :- asks_who(Viewer, monarch), role(monarch, Player).
is_who(Viewer, Who, Player) :- asks_who(Viewer, Who), known(Viewer, Who, Player), player(Player).
is_who(Viewer, enchanted_controller, Player) :-
    asks_who(Viewer, enchanted_controller), known(Viewer, enchanted, Host), controller(Host, Player).

% The defending player is the one whom the trigger is about, or else the one whom its source attacks (508.5).
of_combat(firing(Trigger, Number)) :- firing(Trigger, Number, _), in_combat_trigger(Trigger).
of_combat(resolution) :- resolving(Trigger), in_combat_trigger(Trigger).
is_who(Viewer, defending_player, Player) :-
    asks_who(Viewer, defending_player), of_combat(Viewer), recollects(Viewer, that_player, Player).
is_who(Viewer, defending_player, Player) :-
    asks_who(Viewer, defending_player), not of_combat(Viewer), known(Viewer, self, Source), attacks(Source, Player), player(Player).

% Objects. sifts(Filter, Viewer, Object) asks whether one fits.
searches(Filter, resolution) :- spoken(each(Filter)).
searches(Filter, Viewer) :- tests(Test, Viewer), wants_of(Test, (some(Filter); no(Filter))).
looks_in(Filter, Zone) :- wants_of(Filter, zone(Zone)).
elsewhere(Filter) :- wants_of(Filter, zone(Zone)), Zone != battlefield.
within(Filter, Object) :- in_demand(Filter), not elsewhere(Filter), permanent(Object).
within(Filter, Object) :- in_demand(Filter), elsewhere(Filter), looks_in(Filter, Zone), zone(Object, Zone), kind(Object, card).
within(Filter, Copy) :- in_demand(Filter), looks_in(Filter, stack), zone(Copy, stack), kind(Copy, copy).
in_demand(Filter) :- searches(Filter, _).
in_demand(Filter) :- slot_in_view(_, _, Slot), wants_of(Slot, object(Filter)).
sifts(Filter, Viewer, Object) :- searches(Filter, Viewer), within(Filter, Object).

sifted(Filter, Object) :- sifts(Filter, _, Object).
weighed(Object) :- sifted(_, Object).
has_word(Object, Word) :- weighed(Object), type(Object, Word).
has_word(Object, Word) :- weighed(Object), trait(Object, Word).
has_word(Object, Word) :- weighed(Object), keyword(Object, Word).
has_word(Object, token) :- weighed(Object), kind(Object, token).
has_word(Object, permanent) :- weighed(Object), not one_shot(Object).
has_word(Object, attacking) :- weighed(Object), attacks(Object, _).
has_word(Object, blocking) :- weighed(Object), blocking(Object, _).
has_word(Object, enchantment) :- weighed(Object), type(Object, aura).
has_word(Object, artifact) :- weighed(Object), type(Object, equipment).

% An object of the scenario's own may leave its types out, and seldom gives its colours or subtypes.
card_type(artifact; battle; creature; enchantment; instant; land; planeswalker; sorcery).
always_known(token; permanent; attacking; blocking; commander; aura; equipment).
colour(white; blue; black; red; green; colorless; multicolored; monocolored).
typed(Object) :- has_word(Object, Type), card_type(Type).
typed(Object) :- weighed(Object), printed(Object).
word_wanted(Object, Word) :- sifted(Filter, Object), wants_of(Filter, (type(Word); any_type(Word))), not has_word(Object, Word).
presumed(Object, Type) :- word_wanted(Object, Type), card_type(Type), not typed(Object).
may_have(Object, Word) :- word_wanted(Object, Word), not card_type(Word), not always_known(Word), not printed(Object).
may_have(Object, Word) :- word_wanted(Object, Word), colour(Word), trait(Object, colour_unknown).
may_have(Object, Word) :-
    word_wanted(Object, Word), trait(Object, changeling), not card_type(Word), not always_known(Word), not colour(Word).
lacks(Object, Word) :- word_wanted(Object, Word), not presumed(Object, Word), not may_have(Object, Word).

measure(Object, power, Number) :- weighed(Object), power(Object, Number).
measure(Object, toughness, Number) :- weighed(Object), toughness(Object, Number).
measure(Object, mana_value, Number) :- weighed(Object), mana_value(Object, Number).

has_one(Filter, Object) :- sifted(Filter, Object), wants_of(Filter, any_type(Word)), has_word(Object, Word).
may_have_one(Filter, Object) :- sifted(Filter, Object), wants_of(Filter, any_type(Word)), not lacks(Object, Word).
unlike(Filter, Object) :- sifted(Filter, Object), wants_of(Filter, type(Word)), lacks(Object, Word).
unlike(Filter, Object) :- sifted(Filter, Object), wants_of(Filter, any_type(_)), not may_have_one(Filter, Object).
unlike(Filter, Object) :- sifted(Filter, Object), wants_of(Filter, not_type(Word)), has_word(Object, Word).
unlike(Filter, Object) :- sifted(Filter, Object), wants_of(Filter, at_most(What, Most)), measure(Object, What, Number), Number > Most.
unlike(Filter, Object) :- sifted(Filter, Object), wants_of(Filter, at_least(What, Least)), measure(Object, What, Number), Number < Least.

% What only may fit can be chosen, and is otherwise left out. Either way the result says so.
unsure(Filter, Object) :- sifted(Filter, Object), wants_of(Filter, type(Word)), may_have(Object, Word).
unsure(Filter, Object) :- sifted(Filter, Object), wants_of(Filter, any_type(Word)), may_have(Object, Word), not has_one(Filter, Object).
unsure(Filter, Object) :- sifted(Filter, Object), wants_of(Filter, (at_most(What, _); at_least(What, _))), not measure(Object, What, _).
guessed(Filter, Object) :- sifted(Filter, Object), wants_of(Filter, (type(Word); any_type(Word))), presumed(Object, Word).

held_as_wanted(Filter, Viewer, Object) :-
    sifts(Filter, Viewer, Object), wants_of(Filter, controller(Who)), is_who(Viewer, Who, Player), controller(Object, Player).
owned_as_wanted(Filter, Viewer, Object) :-
    sifts(Filter, Viewer, Object), wants_of(Filter, owner(Who)), is_who(Viewer, Who, Player), owner(Object, Player).
points_at(Viewer, Written, Thing) :- known(Viewer, Written, Thing).
points_at(Viewer, Object, Object) :- sifts(Filter, Viewer, _), wants_of(Filter, (is(Object); attached_to(Object))), object(Object).
points_at(Viewer, Object, Object) :- tests(Test, Viewer), wants_of(Test, exchangeable(_, Object)), object(Object).
hosted_as_wanted(Filter, Viewer, Object) :-
    sifts(Filter, Viewer, Object), wants_of(Filter, attached_to(Written)), points_at(Viewer, Written, Host), attached(Object, Host).
misfit(Filter, Viewer, Object) :-
    sifts(Filter, Viewer, Object), wants_of(Filter, controller(_)), not held_as_wanted(Filter, Viewer, Object).
misfit(Filter, Viewer, Object) :-
    sifts(Filter, Viewer, Object), wants_of(Filter, owner(_)), not owned_as_wanted(Filter, Viewer, Object).
misfit(Filter, Viewer, Object) :-
    sifts(Filter, Viewer, Object), wants_of(Filter, attached_to(_)), not hosted_as_wanted(Filter, Viewer, Object).
misfit(Filter, Viewer, Object) :- sifts(Filter, Viewer, Object), wants_of(Filter, is(Written)), not points_at(Viewer, Written, Object).
misfit(Filter, Viewer, Object) :- sifts(Filter, Viewer, Object), wants_of(Filter, other), known(Viewer, self, Object).

% A test sees nothing beyond its controller's range (801.11).
sees_all(Viewer) :- recollects(Viewer, self, Plane), reaches_all(Plane).
misfit(Filter, Viewer, Object) :-
    tests(Test, Viewer), wants_of(Test, (some(Filter); no(Filter))), sifts(Filter, Viewer, Object), sees_as(Viewer, Player),
    too_far(Player, Object), not sees_all(Viewer).

may_fit(Filter, Viewer, Object) :- sifts(Filter, Viewer, Object), not unlike(Filter, Object), not misfit(Filter, Viewer, Object).
fits(Filter, Viewer, Object) :- may_fit(Filter, Viewer, Object), not unsure(Filter, Object).

% {each: ...}
choosing :- playing(Event), event(Event, choose(_)).
selected(Filter, Object) :- spoken(each(Filter)), fits(Filter, resolution, Object), not untouchable(Object).
selected(Filter, Object) :- spoken(each(Filter)), may_fit(Filter, resolution, Object), choosing, not untouchable(Object).
means(each(Filter), Object) :- selected(Filter, Object).
judged(Filter, Object) :- spoken(each(Filter)), may_fit(Filter, resolution, Object), not choosing.
caution(types_not_given, Object) :- judged(Filter, Object), guessed(Filter, Object), not unsure(Filter, Object).
caution(traits_not_given, Object) :- judged(Filter, Object), unsure(Filter, Object).

% Tests. One that cannot be worked out is open, and is followed both ways.
tests(Test, resolution) :- playing(Event), event(Event, if(Test)).
test_fails(Test, Viewer) :- tests(Test, Viewer), wants_of(Test, no(Filter)), fits(Filter, Viewer, _), not wants_of(Filter, unchecked).
enough(Test, Least) :- tests(Test, _), wants_of(Test, count(Least)).
enough(Test, 1) :- tests(Test, _), not wants_of(Test, count(_)).
test_fails(Test, Viewer) :-
    tests(Test, Viewer), wants_of(Test, some(Filter)), enough(Test, Least), #count { Object : may_fit(Filter, Viewer, Object) } < Least.
test_open(Test, Viewer) :-
    tests(Test, Viewer), wants_of(Test, some(Filter)), enough(Test, Least), #count { Object : fits(Filter, Viewer, Object) } < Least.
test_open(Test, Viewer) :- tests(Test, Viewer), wants_of(Test, some(Filter)), wants_of(Filter, unchecked).
test_open(Test, Viewer) :- tests(Test, Viewer), wants_of(Test, no(Filter)), may_fit(Filter, Viewer, _).
test_open(Test, Viewer) :- tests(Test, Viewer), wants_of(Test, unknown).
test_fails(Test, Viewer) :- tests(Test, Viewer), wants_of(Test, noted(Label)), not recollects(Viewer, noted(Label), _).
cast_source(Viewer) :- recollects(Viewer, self, Source), was_cast(Source).
test_fails(Test, Viewer) :- tests(Test, Viewer), wants_of(Test, was_cast), not cast_source(Viewer).

% An exchange needs both sides, under different players (701.12a, 701.12b).
party(Test, Viewer, Place, Player) :-
    tests(Test, Viewer), wants_of(Test, exchangeable(Place, Written)), points_at(Viewer, Written, Object),
    controller(Object, Player), not phased_out(Object, _).
two_parties(Test, Viewer) :- party(Test, Viewer, Place, Player), party(Test, Viewer, Other, Rival), Place != Other, Player != Rival.
test_fails(Test, Viewer) :- tests(Test, Viewer), wants_of(Test, exchangeable(_, _)), not two_parties(Test, Viewer).

% The rest is about a player, and holds if any one who is meant passes all of it.
about_a_player(Test) :-
    tests(Test, _), wants_of(Test, (is(_); life_at_least(_); life_at_most(_); lost_life_at_least(_); lost_no_life; leads(_))).
% A leaver is no longer one of a group, but what they did is still found, and one who is singled out is remembered (800.4i).
passed_over(Test, Viewer, Player) :-
    tests(Test, Viewer), wants_of(Test, player((opponent; not_you; any_player))), left(Player), not wants_of(Test, lost_life_at_least(_)).
passed_over(Test, Viewer, Player) :- tests(Test, Viewer), sees_as(Viewer, Own), out_of_range(Own, Player), not sees_all(Viewer).
examined(Test, Viewer, Player) :-
    about_a_player(Test), tests(Test, Viewer), wants_of(Test, player(Who)), is_who(Viewer, Who, Player), not passed_over(Test, Viewer, Player).
examined(Test, Viewer, Player) :-
    about_a_player(Test), tests(Test, Viewer), not wants_of(Test, player(_)), sees_as(Viewer, Player).
life_now(Player, Life) :- examined(_, _, Player), total_of(Player, Holder), life(Holder, Life).
falls_short(Test, Viewer, Player) :- examined(Test, Viewer, Player), wants_of(Test, is(Who)), not is_who(Viewer, Who, Player).
falls_short(Test, Viewer, Player) :- examined(Test, Viewer, Player), wants_of(Test, life_at_least(Least)), life_now(Player, Life), Life < Least.
falls_short(Test, Viewer, Player) :- examined(Test, Viewer, Player), wants_of(Test, life_at_most(Most)), life_now(Player, Life), Life > Most.
falls_short(Test, Viewer, Player) :- examined(Test, Viewer, Player), wants_of(Test, lost_no_life), life_lost(Player, _).
falls_short(Test, Viewer, Player) :- examined(Test, Viewer, Player), wants_of(Test, lost_life_at_least(_)), not life_lost(Player, _).
falls_short(Test, Viewer, Player) :-
    examined(Test, Viewer, Player), wants_of(Test, lost_life_at_least(Least)), life_lost(Player, Lost), Lost < Least.
passes_test(Test, Viewer, Player) :- examined(Test, Viewer, Player), not falls_short(Test, Viewer, Player).
test_fails(Test, Viewer) :- about_a_player(Test), tests(Test, Viewer), not passes_test(Test, Viewer, _).
test_open(Test, Viewer) :-
    passes_test(Test, Viewer, Player), wants_of(Test, (life_at_least(_); life_at_most(_))), not life_now(Player, _).
test_counts(resolution) :- tests(_, resolution).
test_counts(Item) :- tests(_, Item), resolves(Item).
test_counts(Trigger) :- tests(_, Trigger), sets_off(Trigger, Thing), not wrong_occasion(Trigger, Thing).
life_read(Player) :- test_counts(Viewer), examined(Test, Viewer, Player), wants_of(Test, (life_at_least(_); life_at_most(_))).
deeds_read(Player) :- test_counts(Viewer), passes_test(Test, Viewer, Player), wants_of(Test, lost_life_at_least(_)).

% To lead is to have more than each other player.
searches(Filter, Viewer) :- tests(Test, Viewer), wants_of(Test, leads(Filter)), Filter = filter(_).
rival(Test, Viewer, Player) :- tests(Test, Viewer), wants_of(Test, leads(_)), in_game(Player), not passed_over(Test, Viewer, Player).
score(Test, Viewer, Player, Life) :- rival(Test, Viewer, Player), wants_of(Test, leads(life)), total_of(Player, Holder), life(Holder, Life).
score(Test, Viewer, Player, Unnamed + Named) :-
    rival(Test, Viewer, Player), wants_of(Test, leads(hand)), hand(Player, Unnamed),
    Named = #count { Card : kind(Card, card), zone(Card, hand), belongs(Card, Player) }.
may_score(Filter, Viewer, Player) :-
    rival(Test, Viewer, Player), wants_of(Test, leads(Filter)), may_fit(Filter, Viewer, Object), unsure(Filter, Object), controller(Object, Player).
score(Test, Viewer, Player, Number) :-
    rival(Test, Viewer, Player), wants_of(Test, leads(Filter)), Filter = filter(_), not may_score(Filter, Viewer, Player),
    Number = #count { Object : fits(Filter, Viewer, Object), controller(Object, Player) }.
falls_short(Test, Viewer, Player) :- examined(Test, Viewer, Player), wants_of(Test, leads(_)), left(Player).
falls_short(Test, Viewer, Player) :-
    examined(Test, Viewer, Player), score(Test, Viewer, Player, Own), score(Test, Viewer, Other, Theirs), Other != Player, Theirs >= Own.
test_open(Test, Viewer) :- passes_test(Test, Viewer, _), rival(Test, Viewer, Player), not score(Test, Viewer, Player, _).
