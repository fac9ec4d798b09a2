% Choices asked of a player, and information asked about one
%
% This file answers for players who are in the game; the clauses answer for those who have left.

asked(Question, Player) :- now(ask(Question)), now(of(Written)), means(Written, Player).
decides(Question, Player, own_choice) :- asked(Question, Player), in_game(Player).

% Whoever controls a player makes that player's decisions (723.5), up to the top of a chain. A ring has no top, and there
% the nearest controller decides.
answers_to(Player, Other) :- decides(_, Player, _), granted(Player, Other).
answers_to(Player, Higher) :- answers_to(Player, Other), granted(Other, Higher).
has_overlord(Player) :- answers_to(Player, Other), not given(Other).
decided_by(Player, Other) :- answers_to(Player, Other), not given(Other).
decided_by(Player, Other) :- answers_to(Player, Other), granted(Player, Other), not has_overlord(Player).
happens(answer(Question), Player, Cause) :- decides(Question, Player, Cause), not given(Player).
happens(answer(Question), Other, Cause) :- decides(Question, Player, Cause), decided_by(Player, Other).
plays_part(controlled_decisions) :- decides(_, Player, _), given(Player).

% Who controls the object that asks: for something that is resolving, or its source, the controller of the resolution;
% for a trigger that has yet to resolve, that of its latest firing; for a card without a controller, its owner (108.4a).
asking(Thing) :- now(by(Thing)), not description(Thing).
asking(Object) :- now(by(that_object)), that_object(Object).
by_resolution :- asking(Thing), resolving(Thing).
by_resolution :- asking(Source), resolving_source(Source).
asking_firing(Trigger, Last) :- now(by(Trigger)), Last = #max { Number : firing(Trigger, Number, _) }, Last > 0.
asking_ability(Trigger) :- now(by(Trigger)), not asking_firing(Trigger, _).
asking_through(Source) :- asking_ability(Trigger), trigger_source(Trigger, Source).
asking_through(Object) :- asking(Object).
asker(Player) :- by_resolution, you(Player).
asker(Player) :- not by_resolution, asking_through(Object), controller(Object, Player).
asker(Player) :- not by_resolution, asking_through(Object), not controller(Object, _), owner(Object, Player).
asker(Player) :- not by_resolution, asking_firing(Trigger, Number), fired_for(Trigger, Number, Player).
asker(Player) :- now(by(Trigger)), trigger_controller(Trigger, Player).
asker(Player) :- not by_resolution, asking_ability(Trigger), trigger_holder(Trigger, Role), role(Role, Player).

looks_up(Question, Player) :- now(look_up(Question)), now(of(Written)), means(Written, Player), not untouchable(Player).
on_record(Question, Value) :- looks_up(Question, Player), now(info(Label)), info(Player, Label, Value).
action_taken(Question) :- looks_up(Question, Player), now(this_turn(Label)), did(Player, Label).
action_taken(Question) :- looks_up(Question, Player), now(last_turn(Label)), did_last_turn(Player, Label).

happens(answer(Question), Value, current_information) :- looks_up(Question, Player), in_game(Player), on_record(Question, Value).
happens(answer(Question), true, current_information) :- looks_up(Question, Player), in_game(Player), action_taken(Question).
happens(answer(Question), false, current_information) :-
    looks_up(Question, _), now((this_turn(_); last_turn(_))), not action_taken(Question).

% Cards in a zone are counted as a player leaves too, for the reading that freezes the number.
to_count(Player, Zone) :- looks_up(_, Player), now(cards_in(Zone)).
to_count(Player, Zone) :- goes(Player), event(_, cards_in(Zone)).
cards(Player, Zone, Number) :-
    to_count(Player, Zone),
    Number = #sum { 1, Card : kind(Card, card), belongs(Card, Player), zone(Card, Zone), not phased_out(Card, _)
                  ; Cards, unnamed : unnamed_cards(Player, Zone, Cards) }.
next(counted(Player, Zone), Number) :- goes(Player), cards(Player, Zone, Number).
count_now(Number) :- cards(_, _, Number).
happens(answer(Question), count(Number), current_information) :-
    looks_up(Question, _), count_now(Number), not frozen(Question).

next(answer(Question), Answer) :- becomes(answer(Question), Answer).
