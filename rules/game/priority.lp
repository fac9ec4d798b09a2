% Priority (117)

% Unless somebody else has it, it is the active player's; turn_continues.lp covers a turn without one.
% Nobody has it before the upkeep (502.4).
before_upkeep :- step((opening; untap)).
somebody_has_priority :- not over, not inner(_), not before_upkeep.
priority(Player) :- somebody_has_priority, priority_with(Seat), acts_for(Seat, Player).
priority(Player) :- somebody_has_priority, not priority_with(_), turn(Seat), acts_for(Seat, Player), in_game(Player).
priority(Player) :- somebody_has_priority, not priority_with(_), stand_in(Player).

next_in_game(Player, Next) :- seat_after(Player, Next), in_game(Next).
next_in_game(Player, Next) :- seat_after(Player, Between), left(Between), next_in_game(Between, Next).

% The active player gets it in each step, and after anything resolves (117.3a, 117.3b).
handed_back :- act(resolve).
handed_back :- under_way.
next(priority_with, none) :- handed_back, priority_with(_).
next(priority_with, Player) :- becomes(game(priority), Player).

% It is passed round until everybody has passed in succession (117.3d, 117.4).
passes(Player) :- now(pass), not goal(_), priority(Player).
yet_to_pass :- in_game(Player), passes(_), not passes(Player), not has_passed(Player).
all_passed :- passes(_), not yet_to_pass.
happens(passes(Player), yes, priority_passed) :- passes(Player), priority(Player).
happens(game(priority), Next, priority_passed) :- passes(Player), yet_to_pass, next_in_game(Player, Next), not passes(Next).
next(has_passed(Player), yes) :- passes(Player), yet_to_pass.

% Anything that a player does starts the round again. Whether leaving does is a matter of reading.
round_restarts :- all_passed.
round_restarts :- playing(_), not now(pass), not now(checkpoint), not now(leave(_)), not now(concede(_)), not now(lose(_)).
round_restarts :- would_lose(_, _).
round_restarts :- provision(leaving_restarts_passes), goes(_).
hinges_on(round_of_passes) :- goes(_), has_passed(Player), staying(Player), game_goes_on.
next(has_passed(Player), none) :- has_passed(Player), round_restarts.
