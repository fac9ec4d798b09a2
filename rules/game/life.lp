% Life and poison (119, 122.1f). A total that the scenario does not give is not tracked.

total_of(Player, Player) :- player(Player), not playing_variant(two_headed_giant).

% gains(Player, Amount, Source, Cause): a loss is a negative amount.
stated_amount(Player, Amount) :- now(amount(Amount)), now(of(Written)), affected(Written, Player).
gains(Player, Amount, scenario, life_gained) :- now(gain_life), stated_amount(Player, Amount).
gains(Player, -Amount, scenario, life_lost) :- now(lose_life), stated_amount(Player, Amount).

life_changes(Holder, Cause) :- gains(Player, Amount, _, Cause), Amount != 0, total_of(Player, Holder), life(Holder, _).
new_life(Holder, Life + Change) :-
    life_changes(Holder, _), life(Holder, Life),
    Change = #sum { Amount, Player, Source, Cause : gains(Player, Amount, Source, Cause), total_of(Player, Holder) }.
happens(life(Holder), count(Life), Cause) :- life_changes(Holder, Cause), new_life(Holder, Life).
next(life(Holder), Life) :- becomes(life(Holder), count(Life)).

% The solver's numbers would wrap round.
fault(total_too_large, Holder) :- life(Holder, Life), |Life| > 1000000000.
fault(total_too_large, Holder) :- poison(Holder, Counters), Counters > 1000000000.

poisons(Holder, Player, Amount) :- now(add_poison), stated_amount(Player, Amount), Amount > 0, total_of(Player, Holder).
happens(poison(Holder), count(Counters + More), poison_added) :-
    poisons(Holder, _, _), poison(Holder, Counters), More = #sum { Amount, Player : poisons(Holder, Player, Amount) }.
next(poison(Holder), Counters) :- becomes(poison(Holder), count(Counters)).
