% Effects timed to a departed player's turn (today 800.4m)

timed_to(Effect, Player) :-
    active(Effect), named(Effect, (until_turn; through_turn), Player), not last_turn_of(Effect).

% They outlast the leaving ...
noticed(outlasts(Effect), Player, lasts_until_skipped_turn) :-
    provision(lasts_until_skipped_turn), procedure_over, not over, leaving(Player), timed_to(Effect, Player).

% ... and end where that turn would have started.
happens(effect(Effect), ended, lasts_until_skipped_turn) :-
    provision(lasts_until_skipped_turn), would_have_begun(Player), timed_to(Effect, Player).
