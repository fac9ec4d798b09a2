% Choices that are not targets, and the ways that a `then` can take (608.2c, 608.2d)
%
% on_offer(Choice, Answer) lists the answers, and decided(Choice, Answer) is the one that is taken. The scenario's next
% `choose` entry decides if it is among them. Otherwise every answer is followed.

chooser_card(may(Card), Card) :- now(may), resolving(Card).
chooser_card(pick(Card), Card) :- now(choose(_)), resolving(Card).
chooser_card(test(Card), Card) :- now(if(_)), resolving(Card).
cast_answers(Choice, Plan) :- chooser_card(Choice, Card), cast_plan(Card, Plan), next_in_plan(Plan, choice, _).
choice_plan(Choice, Plan) :- cast_answers(Choice, Plan).
choice_plan(Choice, Card) :- chooser_card(Choice, Card), not cast_answers(Choice, _).
told(Choice, Answer) :- choice_plan(Choice, Plan), next_in_plan(Plan, choice, Answer), on_offer(Choice, _).

% To name what is found is to say yes to looking for it, and `no` declines what is optional.
answered(Choice, Answer) :- told(Choice, Answer), on_offer(Choice, Answer).
answered(pick(Card), nothing) :- told(pick(Card), declines), on_offer(pick(Card), nothing), not nothing_listed.
implied(may(Card), accepts) :- told(may(Card), Thing), object(Thing), on_offer(may(Card), accepts).
implied(may(Card), accepts) :- told(may(Card), Thing), player(Thing), on_offer(may(Card), accepts).
passes_by(pick(Card)) :- told(pick(Card), accepts), on_offer(pick(Card), nothing), not nothing_listed.
several_answers(Choice) :- on_offer(Choice, Answer), on_offer(Choice, Other), Answer < Other.
open_choice(Choice) :- several_answers(Choice), not answered(Choice, _), not implied(Choice, _), not passes_by(Choice).
option(Choice, Answer) :- open_choice(Choice), on_offer(Choice, Answer).
decided(Choice, Answer) :- answered(Choice, Answer).
decided(Choice, Answer) :- implied(Choice, Answer).
decided(Choice, Answer) :- open_choice(Choice), on_offer(Choice, Answer), chosen(Choice, Answer).
decided(Choice, Answer) :- on_offer(Choice, Answer), not several_answers(Choice), not passes_by(Choice).

names_something(Choice) :- told(Choice, Thing), object(Thing).
names_something(Choice) :- told(Choice, Thing), player(Thing).
disobeyed(Choice) :- open_choice(Choice), names_something(Choice), not now(if(_)).
disobeyed(may(Card)) :- told(may(Card), accepts), not on_offer(may(Card), accepts).
caution(choice_not_possible, Card) :- disobeyed(Choice), chooser_card(Choice, Card).
reads_choice(Plan) :- answered(Choice, _), choice_plan(Choice, Plan).
reads_choice(Plan) :- disobeyed(Choice), choice_plan(Choice, Plan).
reads_choice(Plan) :- passes_by(Choice), choice_plan(Choice, Plan).
next(used(Plan, choice), Number + 1) :- reads_choice(Plan), used_up(Plan, choice, Number).
next(used(Card, choice), none) :- stage(resolved), resolving(Card), used(Card, choice, _), not reads_choice(Card).
caution(choice_not_used, Card) :- done, cast_with(Card, Plan), object(Card), next_in_plan(Plan, choice, _).

% Where the event has a name, it is a question too, and 800.4 says who answers for a departed player.
by_resolution :- now(by(resolution)).

% `may`
on_offer(may(Card), declines) :- now(may), resolving(Card).
on_offer(may(Card), accepts) :- now(may), resolving(Card), not unpaid(_, _), not too_little_life.
too_little_life :- now(needs_life(Cost)), now(of(Written)), means(Written, Player), total_of(Player, Holder), life(Holder, Life), Life < Cost.
takes_way(then) :- decided(may(_), accepts).
takes_way(else) :- decided(may(_), declines).
happens(may(Card), Answer, choice_made) :- decided(may(Card), Answer), several_answers(may(Card)).

% `if`
on_offer(test(Card), holds) :- now(if(Test)), resolving(Card), not test_fails(Test, resolution).
on_offer(test(Card), fails) :- now(if(Test)), resolving(Card), test_fails(Test, resolution).
on_offer(test(Card), fails) :- now(if(Test)), resolving(Card), test_open(Test, resolution).
takes_way(then) :- decided(test(_), holds).
takes_way(else) :- decided(test(_), fails).
happens(test(Card), Answer, condition_checked) :- decided(test(Card), Answer).

takes_way(Mode) :- now(modes), noted(resolution, mode, count(Mode)).
next(inner, First) :- takes_way(Way), playing(Event), branch(Event, Way, First).
goes_on :- takes_way(_).

% `choose`, one in each step
among(Thing) :- now(choose(Written)), means(Written, Thing), now(as(Label)), not noted(resolution, noted(Label), Thing), not left(Thing).
on_offer(pick(Card), Thing) :- among(Thing), resolving(Card).
on_offer(pick(Card), nothing) :- now(choose(_)), now(optional), resolving(Card).
picks(Thing) :- decided(pick(_), Thing), Thing != nothing.
takes_note(resolution, noted(Label), Thing) :- picks(Thing), now(as(Label)).
happens(picks(Card), Thing, choice_made) :- decided(pick(Card), Thing), not nothing_listed.
caution(restriction_not_checked, Card) :-
    picks(Object), not answered(_, Object), now(choose(each(Filter))), wants_of(Filter, unchecked), resolving(Card).
caution(types_not_given, Object) :- picks(Object), not answered(_, Object), now(choose(each(Filter))), guessed(Filter, Object).
caution(traits_presumed, Object) :- picks(Object), not answered(_, Object), now(choose(each(Filter))), unsure(Filter, Object).
caution(only_listed_cards, Card) :-
    playing(Event), event(Event, choose(each(Filter))), looks_in(Filter, (hand; library)), resolving(Card), not answered(pick(Card), _), not passes_by(_).
picked_so_far(Number) :- picked(Number).
picked_so_far(0) :- now(choose(_)), not picked(_).
picks_again :- picks(Thing), among(Other), Other != Thing, picked_so_far(Number), now(count(Most)), Number + 1 < Most.
goes_on :- picks_again.
goes_on :- passes_by(_).
next(picked, Number + 1) :- picks_again, picked_so_far(Number).
next(picked, none) :- picked(_), stage(inner_event), not picks_again, not passes_by(_).

% With `unlisted`, the rest are cards that the scenario only counts, if there can be enough of those.
takes_unlisted(Event) :- event(Event, unlisted(_)).
pile(Who, Zone) :-
    playing(Event), takes_unlisted(Event), event(Event, choose(each(Filter))), looks_in(Filter, Zone), wants_of(Filter, owner(Who)).
asks_who(resolution, Who) :- pile(Who, _).
takes_from(Player, Zone) :- pile(Who, Zone), is_who(resolution, Who, Player), in_game(Player).
nothing_listed :- pile(_, _), not among(_).
still_owed(Most - Number) :- pile(_, _), now(count(Most)), picked_so_far(Number).
needs_a_listed_card :- takes_from(Player, Zone), unnamed_cards(Player, Zone, Cards), still_owed(Owed), Cards < Owed, among(_).
on_offer(pick(Card), nothing) :- takes_from(_, _), resolving(Card), not needs_a_listed_card.
unlisted_owed(Owed) :- still_owed(Owed), decided(pick(_), nothing).
unlisted_owed(Owed - 1) :- still_owed(Owed), picks(_), not picks_again, Owed > 1.
pile_left(Player, Zone, Cards - Owed) :- takes_from(Player, Zone), unlisted_owed(Owed), unnamed_cards(Player, Zone, Cards), Owed < Cards.
pile_left(Player, Zone, 0) :- takes_from(Player, Zone), unlisted_owed(Owed), unnamed_cards(Player, Zone, Cards), 0 < Cards, Cards <= Owed.
happens(hand(Player), count(Left), unlisted_cards) :- pile_left(Player, hand, Left).
happens(library(Player), count(Left), unlisted_cards) :- pile_left(Player, library, Left).
passes_quietly :- playing(Event), event(Event, move(noted(_))), event_after(Before, Event), takes_unlisted(Before).
gives_a_card(Player) :- takes_from(Player, _), picks(_).
gives_a_card(Player) :- takes_from(Player, Zone), unlisted_owed(_), not unnamed_cards(Player, Zone, 0).
takes_note(resolution, noted(Label), Player) :- gives_a_card(Player), now(unlisted(Label)).

% `for_each` settles its members first. Players come in turn order, from the seat whose turn it is (101.4).
next(still_to_do(Event, Thing), yes) :- playing(Event), now(for_each(Written)), means(Written, Thing).
takes_way(each) :- now(for_each(_)).
in_line(Thing, 0) :- now(next_of(Event)), still_to_do(Event, Thing), turn(Seat), Thing >= Seat.
in_line(Thing, 1) :- now(next_of(Event)), still_to_do(Event, Thing), turn(Seat), Thing < Seat.
first_in_line(Thing) :- in_line(_, _), (_, Thing) = #min { (Lap, Member) : in_line(Member, Lap) }.
takes_way(then) :- first_in_line(_).
next(still_to_do(Event, Thing), none) :- now(next_of(Event)), first_in_line(Thing).
takes_note(resolution, noted(Label), Thing) :- first_in_line(Thing), now(as(Label)).
next(noted(resolution, noted(Label), Thing), none) :-
    now(next_of(_)), now(as(Label)), noted(resolution, noted(Label), Thing), not first_in_line(Thing).

% Choices that are made as a permanent enters (614.12a). One that is there at the start makes its own then.
handed_over(Object, Player) :- sent(Object, battlefield, _), enters_under_opponent(Object), sent_under(Object, Player), in_game(Player).
chooser_card(enters_under(Object), Object) :- handed_over(Object, _).
on_offer(enters_under(Object), Other) :-
    handed_over(Object, Player), not up_for_grabs(Object), opponent(Player, Other), in_game(Other), not out_of_range(Player, Other).
claimed(Object, Player) :- decided(enters_under(Object), Player).
caution(two_claims, Object) :- handed_over(Object, _), up_for_grabs(Object).

names_player(Object, Player) :- sent(Object, battlefield, _), chooses_on_entry(Object, _), sent_under(Object, Player).
names_player(Object, Player) :- starting, chooses_on_entry(Object, _), zone(Object, battlefield), under(Object, Player).
urgent :- starting, chooses_on_entry(Object, _), zone(Object, battlefield).
chooser_card(chosen_player(Object), Object) :- names_player(Object, _).
on_offer(chosen_player(Object), Other) :- names_player(Object, Player), chooses_on_entry(Object, player), in_game(Other), not out_of_range(Player, Other).
on_offer(chosen_player(Object), Other) :- names_player(Object, Player), opponent(Player, Other), in_game(Other), not out_of_range(Player, Other).
next(chosen_player(Object), Player) :- decided(chosen_player(Object), Player).
happens(picks(Object), Player, choice_made) :- decided(chosen_player(Object), Player).

% The next answer can name the host of an Aura that a resolution puts onto the battlefield (303.4f).
chooser_card(host(Aura), Card) :- seeks_host(Aura), resolving(Card), #count { Other : seeks_host(Other) } = 1.
told_host(Aura, Host) :- could_enchant(Aura, Host), choice_plan(host(Aura), Plan), next_in_plan(Plan, choice, Host).
reads_choice(Plan) :- told_host(Aura, _), choice_plan(host(Aura), Plan).
takes_host(Aura, Host) :- enters(Aura), told_host(Aura, Host).

% That host must be one that it could target.
host_filter(Aura, Filter) :-
    type(Aura, aura), zone(Aura, (hand; library; graveyard; exile)), target_slot(Aura, 1, Slot), wants_of(Slot, object(Filter)),
    not elsewhere(Filter), playing(_).
sifted(Filter, Host) :- host_filter(_, Filter), permanent(Host).
unsuited(Aura, Host) :- host_filter(Aura, Filter), unlike(Filter, Host).
host_held(Aura, Host, Whose, Player, Holder) :-
    suits(Aura, Host), host_filter(Aura, Filter), wants_of(Filter, controller(Whose)), sent_under(Aura, Player), controller(Host, Holder).
unsuited(Aura, Host) :- host_held(Aura, Host, you, Player, Holder), Player != Holder.
unsuited(Aura, Host) :- host_held(Aura, Host, not_you, Player, Player).
unsuited(Aura, Host) :- host_held(Aura, Host, opponent, Player, Holder), not opponent(Player, Holder).
