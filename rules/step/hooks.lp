% Ways for a house rule to stand in for the game's own rules. The last argument is the provision that does so.
%
% A draft adds to these as it does to the predicates of offered.txt. One that the draft also reads is its own helper.

#defined overruled/3.      % overruled(Thing, Cause, By): what that cause would do to the thing does not happen
#defined reprieved/3.      % reprieved(Player, Cause, By): a concession, or an effect that says so, does not take the player out
#defined holds_out/3.      % holds_out(Player, Cause, By): likewise for a state-based loss
#defined still_hit/2.      % still_hit(Attacker, By): it deals its combat damage to a player who has left
#defined rerouted/3.       % rerouted(Object, Player, By): it arrives for this player, in place of a departed one
#defined silenced/3.       % silenced(Trigger, Thing, By): this does not set it off
#defined cleanup_work/0.   % something else is left to do as the effects for this turn end
#defined interlude/0.      % something else comes before the scenario's next event

% The game's own rules conclude these too.
#defined own_way_out/2.
#defined would_win/1.
#defined calls_draw/1.
#defined gains/4.
#defined draws/2.
#defined ends_turn/0.
#defined changes_owner/1.
#defined stops_blocking/2.

% What house rules have put off is done one thing after another, and only while the game lasts.
owed_later(Label, Thing) :-
    remembered(owed(Label), Thing, _), remembered(owed(Other), Before, _), (Other, Before) < (Label, Thing).
game_is_on :- remembered(_, _, _), not over.
