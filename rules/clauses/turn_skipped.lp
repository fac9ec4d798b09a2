% A departed player's next turn (today 800.4k)

% It never starts.
skipped(Player, turn_skipped) :- provision(turn_skipped), would_begin(Player), left(Player).
