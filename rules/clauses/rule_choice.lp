% A choice that a rule asks for (today 800.4h)

asked_by_rule(Question, Player) :- asked(Question, Player), left(Player), not now(by(_)).

% It falls to the next seat.
decides(Question, Next, next_player_chooses) :-
    provision(next_player_chooses), asked_by_rule(Question, Player), not lapses(Question), successor(Player, Next).
succeeded(Player) :- asked_by_rule(_, Player).

% On the other reading, a turn without an active player has nobody for the rule to ask.
lapses(Question) :- provision(absent_choice_lapses), asked_by_rule(Question, Player), absent_turn(Player).
absent_turn(Player) :- in_turn(Player), left(Player), not represented_by(Player, _).
happens(answer(Question), none, absent_choice_lapses) :- lapses(Question).
hinges_on(absent_players_choice) :- asked_by_rule(_, Player), absent_turn(Player).
