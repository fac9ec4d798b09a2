% Costs (today 800.4f)

% A cost that an object asks of a departed player goes unpaid. This is an exception to the clause on choices.
unpaid(Question, cost_unpaid) :-
    provision(cost_unpaid), asked(Question, Player), left(Player), now(cost), now(by(_)).

happens(answer(Question), not_paid, Cause) :- unpaid(Question, Cause).
