% Hands and libraries (103.5, 121, 504, 514.1). They count the cards that the scenario does not name.

tracks_cards(Player) :- hand(Player, _).
tracks_cards(Player) :- library(Player, _).

draws(Player, card_drawn) :- now(draw_card(Written)), affected(Written, Player).

% The draw step. Whoever starts skips their first one in a duel, and in Two-Headed Giant (103.8, 800.7).
next(first_turn, yes) :- step(opening), not first_turn.
next(first_turn, none) :- first_turn, turn_is_over.
in_first_turn :- step(opening).
in_first_turn :- first_turn.
skips_first_draw :- in_first_turn, not player(3).
skips_first_draw :- in_first_turn, playing_variant(two_headed_giant).
due_to_draw(Player) :- tracks_cards(Player), in_turn(Player), in_game(Player).
stop(draw) :- due_to_draw(_).
draws(Player, draw_step) :- step_begins(draw), due_to_draw(Player), not skips_first_draw, not in_first_turn.
draws(Player, first_draw) :- step_begins(draw), due_to_draw(Player), not skips_first_draw, in_first_turn.
happens(skips_draw(Player), yes, first_draw) :- step_begins(draw), due_to_draw(Player), skips_first_draw.

% Before 2007 Two-Headed Giant had its own first draw and its own mulligan, which are not modelled.
caution(early_giant_start, game) :- provision(every_mulligan_counts), playing_variant(two_headed_giant), step(opening).

% A scenario does not say where in a library its named cards are. So they come last, in any order.
named_in_library(Player, Card) :- draws(Player, _), zone(Card, library), belongs(Card, Player), kind(Card, card).
draws_unnamed(Player, Cause) :- draws(Player, Cause), not library(Player, 0).
happens(library(Player), count(Cards - 1), Cause) :- draws_unnamed(Player, Cause), library(Player, Cards).
happens(hand(Player), count(Cards + 1), Cause) :- draws_unnamed(Player, Cause), hand(Player, Cards).
caution(library_order, Player) :- draws_unnamed(Player, _), named_in_library(Player, _).
option(top_card(Player), Card) :- library(Player, 0), named_in_library(Player, Card).
happens(zone(Card), hand, Cause) :- draws(Player, Cause), chosen(top_card(Player), Card).
draws_nothing(Player) :- draws(Player, _), library(Player, 0), not named_in_library(Player, _).
happens(draws_nothing(Player), yes, Cause) :- draws_nothing(Player), draws(Player, Cause).
next(drew_from_nothing(Player), yes) :- draws_nothing(Player).

% In cleanup the active player discards down to seven.
hand_size(Player, Unnamed, Named) :-
    first_stop(cleanup), in_turn(Player), in_game(Player), hand(Player, Unnamed),
    Named = #count { Card : kind(Card, card), zone(Card, hand), belongs(Card, Player) }.
overfull(Player, Named) :- hand_size(Player, Unnamed, Named), Unnamed > 0, Unnamed + Named > 7.
happens(hand(Player), count(7 - Named), hand_limit) :- overfull(Player, Named), Named <= 7.
happens(hand(Player), count(0), hand_limit) :- overfull(Player, Named), Named > 7.
caution(discard_choice, Player) :- hand_size(Player, Unnamed, Named), Named > 0, Unnamed + Named > 7.

% Each mulligan costs a card. In a game of more than two, the first has not always been free (103.5c, 800.6).
mulligans_now(Player, Taken + 1) :- now(mulligan(Player)), mulligans(Player, Taken).
mulligans_now(Player, 1) :- now(mulligan(Player)), not mulligans(Player, _).
next(mulligans(Player), Taken) :- mulligans_now(Player, Taken).
mulligan_is_free :- provision(first_mulligan_free), player(3), now(mulligan(_)).
kept_hand(Player, 8 - Taken, first_mulligan_free) :- mulligans_now(Player, Taken), mulligan_is_free.
kept_hand(Player, 7 - Taken, every_mulligan_counts) :- mulligans_now(Player, Taken), provision(every_mulligan_counts), player(3).
kept_hand(Player, 7 - Taken, mulligan_taken) :- mulligans_now(Player, Taken), not player(3).
happens(hand(Player), count(Cards), Cause) :- kept_hand(Player, Cards, Cause).
happens(library(Player), count(Cards + Held - Kept), Cause) :-
    kept_hand(Player, Kept, Cause), library(Player, Cards), hand(Player, Held), Held != Kept.
fault(mulligan_too_late, at(Event, Player)) :- playing(Event), now(mulligan(Player)), not step(opening).
fault(mulligan_without_hand, at(Event, Player)) :- playing(Event), now(mulligan(Player)), not hand(Player, _).
fault(mulligan_after_leaving, at(Event, Player)) :- playing(Event), now(mulligan(Player)), left(Player).
fault(too_many_mulligans, at(Event, Player)) :- playing(Event), kept_hand(Player, Cards, _), Cards < 0.

next(hand(Player), Cards) :- becomes(hand(Player), count(Cards)).
next(library(Player), Cards) :- becomes(library(Player), count(Cards)).
unnamed_cards(Player, hand, Cards) :- hand(Player, Cards), in_game(Player).
unnamed_cards(Player, library, Cards) :- library(Player, Cards), in_game(Player).
