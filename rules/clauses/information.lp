% Information about the departed (today 800.4i)

about_departed(Question) :- looks_up(Question, Player), left(Player).

% Facts about a departed player are as they were when that player left.
happens(answer(Question), Value, last_known_information) :-
    provision(last_known_information), about_departed(Question), on_record(Question, Value).

% Whether the number of their cards in a zone is such a fact is a matter of reading.
count_on_leaving(Number) :- to_count(Player, Zone), counted(Player, Zone, Number).
frozen(Question) :- provision(zone_count_is_frozen), about_departed(Question), count_on_leaving(_).
happens(answer(Question), count(Number), last_known_information) :-
    provision(last_known_information), frozen(Question), count_on_leaving(Number).
hinges_on(zone_count) :- count_on_leaving(Number), not count_now(Number).

% Since August 2019: what they did can still be looked up.
happens(answer(Question), true, past_actions_found) :-
    provision(past_actions_found), about_departed(Question), action_taken(Question), not forgotten(Question, _).

% Since June 2026: but their last turn only until their next turn would have started.
forgotten(Question, last_turn_expires) :-
    provision(last_turn_expires), looks_up(Question, Player), turn_missed(Player), now(last_turn(_)), action_taken(Question).
happens(answer(Question), false, Cause) :- forgotten(Question, Cause).

% An ability that tests or counts such things finds them in the same way.
#defined deeds_read/1.
follows(recalled(Player), life, last_known_information) :- provision(last_known_information), life_read(Player), left(Player).
follows(recalled(Player), deeds, past_actions_found) :- provision(past_actions_found), deeds_read(Player), left(Player).
