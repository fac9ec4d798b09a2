% Simultaneous triggers whose order cannot matter (603.3b)
%
% They are all going to resolve, and all that they do is make plain tokens, change life totals and draw cards.

emptying :- now(resolve(all)).
emptying :- under_way.
topmost(Trigger, Number) :- emptying, top_height(Top), height(firing(Trigger, Number), Top).
topmost(Trigger, Number) :- in_a_row, playing(Event), event_after(Event, end), top_height(Top), height(firing(Trigger, Number), Top).
simultaneous :- topmost(_, _), #count { Trigger, Number : topmost(Trigger, Number) } > 1.
among_first(Trigger) :- simultaneous, topmost(Trigger, _).

% What they do, and what the abilities do that would see their tokens enter
onlooker(Trigger) :- among_first(Maker), makes(Maker, _), trigger_when(Trigger, (another_enters; any_enters)), listening(Trigger, _).
deed(Trigger, Event) :- among_first(Trigger), first_event(Trigger, Event).
deed(Trigger, Event) :- onlooker(Trigger), first_event(Trigger, Event).
deed(Trigger, Next) :- deed(Trigger, Event), event_after(Event, Next), Next != end.
makes(Trigger, Token) :- deed(Trigger, Event), event(Event, (create(Token); create_copies(Token))).
makes(Trigger, Copy) :- makes(Trigger, Token), copy_of(Token, _, Copy).

mild(Event, Detail) :- deed(_, Event), event(Event, Detail), Detail = (gain_life; lose_life; to(battlefield)).
mild(Event, Detail) :- deed(_, Event), event(Event, Detail), Detail = (create(_); create_copies(_); under(_); belongs(_); maker(_)).
mild(Event, Detail) :- deed(_, Event), event(Event, Detail), Detail = (of(_); amount(_); draw_card(_)).
steady(Event, Written) :- deed(_, Event), describes(Event, Written), Written = (each_player; each_opponent; each_other_player; target(_)).
steady(Event, Written) :-
    deed(_, Event), describes(Event, Written), Written = (that_player; that_object; controller_of(that_object); owner_of(that_object)).
order_may_matter :- deed(_, Event), event(Event, Detail), not mild(Event, Detail).
order_may_matter :- deed(_, Event), describes(Event, Written), not steady(Event, Written).
order_may_matter :- simultaneous, unusual_trigger.

% No condition looks at what the others have done, and no scheme or phenomenon waits for its ability to be over.
takes_part(Trigger) :- among_first(Trigger).
takes_part(Trigger) :- onlooker(Trigger).
order_may_matter :- takes_part(Trigger), inherent(Trigger).
order_may_matter :- takes_part(Trigger), only_if(Trigger, _).
order_may_matter :- takes_part(Trigger), provided(Trigger, _).
order_may_matter :- takes_part(Trigger), trigger_source(Trigger, Card), type(Card, (scheme; phenomenon)).

% A plain token has no abilities, and stays where it is put.
order_may_matter :- makes(_, Object), not kind(Object, token).
order_may_matter :- makes(_, Token), type(Token, (aura; battle; plane; phenomenon; scheme)).
order_may_matter :- makes(_, Token), toughness(Token, Toughness), Toughness <= 0.
order_may_matter :- makes(_, Token), trigger_source(_, Token).
order_may_matter :- makes(_, Token), effect_key(_, source, Token).
order_may_matter :- makes(_, Token), chooses_on_entry(Token, _).
order_may_matter :- makes(_, Token), enters_under_opponent(Token).
order_may_matter :- makes(_, _), claims(_, _).

% An onlooker sees every token alike, and makes none.
order_may_matter :- onlooker(Trigger), makes(Trigger, _).
order_may_matter :- onlooker(Trigger), recalls(Trigger).
order_may_matter :- onlooker(Trigger), once(Trigger).
order_may_matter :- onlooker(Trigger), target(Trigger, _).
order_may_matter :- onlooker(Trigger), target_slot(Trigger, _, _).

% Nobody could run out of life or cards, even if every loss and every draw were theirs.
uses_up(Trigger, Event, life, Amount) :- deed(Trigger, Event), event(Event, lose_life), event(Event, amount(Amount)), life(_, _).
uses_up(Trigger, Event, cards, 1) :- deed(Trigger, Event), event(Event, draw_card(_)), tracks_cards(_).
order_may_matter :- onlooker(Trigger), uses_up(Trigger, _, _, _).
order_may_matter :-
    uses_up(_, _, life, _), life(Holder, Life), total_of(Member, Holder), in_game(Member),
    #sum { Amount, Trigger, Number, Event, Player : uses_up(Trigger, Event, life, Amount), topmost(Trigger, Number), total_of(Player, Holder) } >= Life.
order_may_matter :-
    uses_up(_, _, cards, _), library(Player, Cards), in_game(Player),
    #count { Trigger, Number, Event : uses_up(Trigger, Event, cards, _), topmost(Trigger, Number) } > Cards.

% Then the scenario's own order is followed. The firings of one trigger differ only in who gets which token.
any_order :- simultaneous, not order_may_matter.
listed_first(Trigger) :- any_order, Trigger = #min { Other : among_first(Other) }.
first_up(Trigger) :- listed_first(Trigger), several_on_top.
gives_by_occasion(Trigger) :- deed(Trigger, Event), event(Event, (create(_); create_copies(_))), describes(Event, _).
firings_commute(Trigger) :- listed_first(Trigger), not gives_by_occasion(Trigger).

% Many firings that are all alike resolve as one, whose `then` counts so many times.
particular(Trigger) :- listed_first(Trigger), fired_object(Trigger, _, _).
particular(Trigger) :- listed_first(Trigger), fired_player(Trigger, _, _).
particular(Trigger) :- listed_first(Trigger), target(Trigger, _).
particular(Trigger) :- listed_first(Trigger), noted(firing(Trigger, _), target(_), _).
interchangeable(Trigger) :- listed_first(Trigger), first_event(Trigger, _), not particular(Trigger).
one_by_one(Trigger) :- interchangeable(Trigger), #count { Player : topmost(Trigger, Number), fired_for(Trigger, Number, Player) } > 1.
one_by_one(Trigger) :- interchangeable(Trigger), uses_up(Trigger, _, cards, _).
one_by_one(Trigger) :- interchangeable(Trigger), #count { Number : topmost(Trigger, Number) } > 10000.  % a product might wrap round
all_at_once(Trigger, Times) :-
    interchangeable(Trigger), not one_by_one(Trigger), Times = #count { Number : topmost(Trigger, Number) }, Times > 3.
resolves(firing(Trigger, Number)) :- all_at_once(Trigger, _), first_up(Trigger), topmost(Trigger, Number).
repeats_now(Trigger, Times) :- all_at_once(Trigger, Times), unfolds(_, Trigger).
follows(trigger_times(Trigger), count(Times), resolution) :- repeats_now(Trigger, Times).
next(repeated, Times) :- repeats_now(_, Times).
next(repeated, none) :- repeated(_), stage(resolved).
next(repeated, none) :- repeated(_), follows_on, not repeats_now(_, _).

copies_wanted(Token, Number * Times) :- repeated(Times), now(create_copies(Token)), how_many(Token, Number).
caution(already_created, Token) :- repeated(_), now(create(Token)), created(Token).
gains(Player, Amount * (Times - 1), repeated, life_gained) :- repeated(Times), now(gain_life), stated_amount(Player, Amount).
gains(Player, -Amount * (Times - 1), repeated, life_lost) :- repeated(Times), now(lose_life), stated_amount(Player, Amount).

% Where the game would find nothing to settle in between, the next starts to resolve in the last step of the one before.
next(in_a_row, yes) :- interchangeable(Trigger), unfolds(_, Trigger), not onlooker(_), not uses_up(_, _, _, _).
next(in_a_row, none) :- in_a_row, stage(resolved).
follows_on :- in_a_row, interchangeable(_), not onlooker(_), not uses_up(_, _, _, _).
act(resolve) :- follows_on.
goes_on :- follows_on.
