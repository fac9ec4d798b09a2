% A choice that an object asks for (today 800.4g)

% The object's controller names a stand-in. The wording of April 2021 spells out that costs are dealt with elsewhere.
unanswered(Question) :- asked(Question, Player), left(Player), now(by(_)), not unpaid(Question, _).
reassigned(Question, any_choice_reassigned) :- provision(any_choice_reassigned), unanswered(Question).
reassigned(Question, other_choice_reassigned) :- provision(other_choice_reassigned), unanswered(Question).

% The stand-in for an opponent is another opponent. While a game goes on, there always is one.
wants_opponent(Player) :-
    provision(opponent_preferred), reassigned(Question, _), asked(Question, Departed), asker(Player), in_game(Player),
    opponent(Player, Departed).
passed_over(Other) :- wants_opponent(Player), in_game(Other), not opponent(Player, Other).
plays_part(opponent_preferred) :- wants_opponent(_).

asker_present :- asker(Player), in_game(Player).
candidate(Question, Player) :- reassigned(Question, _), asker_present, in_game(Player), not passed_over(Player).
option(stand_in(Question), Player) :- candidate(Question, Player).
decides(Question, Player, Cause) :-
    reassigned(Question, Cause), candidate(Question, Player), chosen(stand_in(Question), Player).

% No wording says who names the stand-in if that controller has left as well.
happens(answer(Question), none, Cause) :- reassigned(Question, Cause), not asker_present.
caution(silent_on_stand_in, Question) :- reassigned(Question, _), not asker_present.
