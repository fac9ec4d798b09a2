% Phasing in (702.26)

% A permanent phases in during the untap step of the player it phased out under (702.26a). If that player has left, it
% is the first untap step after their turn would have begun (702.26n).
kept_out(Object) :- works(Effect), named(Effect, keeps_out, Object).
kept_out(Object) :- attached(Object, Host), phased_out(Host, _).
phasing_due :- step(untap), not phasing_over.
phasing(Object, phases_in) :- phasing_due, phased_out(Object, Player), in_turn(Player), in_game(Player), not kept_out(Object).
phasing(Object, phases_in_late) :- phasing_due, phased_out(Object, Player), turn_missed(Player), not kept_out(Object).

% All of it happens at one moment, so what that sets free waits for a later untap step (502.1).
next(phasing_over, yes) :- act(phase_in).
next(phasing_over, none) :- phasing_over, moving_on.

% What is attached to it comes along (702.26g), unless an effect says that it cannot (101.2).
forbidden_in(Object) :- works(Effect), named(Effect, keeps_out, Object).
phasing(Object, phases_in_along) :- phased_out(Object, _), attached(Object, Host), phasing(Host, _), not forbidden_in(Object).
caution(left_behind_while_out, Object) :- forbidden_in(Object), attached(Object, Host), becomes(phased(Host), in).

% If its host has gone meanwhile, whether it comes back depends on how it phased out, which a scenario does not say.
caution(host_gone_while_out, Object) :- phased_out(Object, _), loses_host(Object), not moves(Object, _).

phases_in(Object) :- phasing(Object, _).
happens(phased(Object), in, Cause) :- act(phase_in), phasing(Object, Cause).
next(phased_out(Object), none) :- becomes(phased(Object), in).
next(phased_out(Object), none) :- phased_out(Object, _), moves(Object, _).
next(phased_out(Object), Player) :- enters(Object), detail(phased_out, Player).
