% Leaving (today 800.4a)
%
% Four steps, in the order that the edition gives: owned, effects, stack, rest.

% Everything that the leaver owns goes with them. Abilities are left to the step for the stack.
leaving_step(owned, zone(Object), left_game, owned_leave) :-
    provision(owned_leave),
    leaving(Player), owner(Object, Player), zone(Object, Zone), game_zone(Zone), not kind(Object, ability).

% Effects that hand the leaver an object stop.
leaving_step(effects, effect(Effect), ended, control_ends) :-
    provision(control_ends),
    leaving(Player), effect(Effect, live), receiver(Effect, Player), controls_what(Effect, Object), object(Object).

% Since October 2010, so do effects that put the leaver in charge of a player.
leaving_step(effects, effect(Effect), ended, player_control_ends) :-
    provision(player_control_ends),
    leaving(Player), effect(Effect, live), receiver(Effect, Player), controls_what(Effect, Other), player(Other).

% A static ability has no end of its own. On the default reading it stops working for the leaver here.
source_with_leaver(Effect, Player) :-
    leaving(Player), static_source(Effect, Source), layered(Source, Player), not stuck_with(Source, _).
serves_leaver(Effect, Thing, Player) :- source_with_leaver(Effect, Player), applies(Effect, Thing).
leaving_step(effects, lets_go(Effect), Player, control_ends) :-
    provision(control_ends), provision(aura_lets_go), serves_leaver(Effect, Object, Player), object(Object).
leaving_step(effects, lets_go(Effect), Player, player_control_ends) :-
    provision(player_control_ends), provision(aura_lets_go), serves_leaver(Effect, Other, Player), player(Other).
hinges_on(borrowed_aura) :- doing(rest), leftover(Source), holds(Source, _).

% On the default reading, making creatures enter under the leaver counts as giving control.
leaving_step(effects, effect(Effect), ended, control_ends) :-
    provision(control_ends), provision(replacement_ends),
    leaving(Player), effect(Effect, live), named(Effect, enter_under, Player).
hinges_on(entry_replacement) :- new_key(enter_under, Player), left(Player).
hinges_on(entry_replacement) :- leaving(Player), effect(Effect, live), named(Effect, enter_under, Player).

% Until October 2012, all the leaver's spells and abilities vanish from the stack.
leavers_spell(Object) :- leaving(Player), zone(Object, stack), controller(Object, Player).
leavers_trigger(Trigger, Number) :- leaving(Player), firing(Trigger, Number, on_stack), fired_for(Trigger, Number, Player).
leaving_step(stack, zone(Object), ceased, spells_cease) :- provision(spells_cease), leavers_spell(Object).
leaving_step(stack, firing(Trigger, Number), ceased, spells_cease) :-
    provision(spells_cease), leavers_trigger(Trigger, Number).

% Since then, cards do not.
leaving_step(stack, zone(Object), ceased, noncards_cease) :-
    provision(noncards_cease), leavers_spell(Object), not kind(Object, card).
leaving_step(stack, firing(Trigger, Number), ceased, noncards_cease) :-
    provision(noncards_cease), leavers_trigger(Trigger, Number).

% Whatever the leaver still controls goes to exile.
leftover(Object) :- leaving(Player), controller(Object, Player), object(Object).
leaving_step(rest, zone(Object), exile, rest_exiled) :- provision(rest_exiled), leftover(Object).

% Until July 2009 it goes out of the game; though from October 2006, what belongs to somebody else lands in exile.
set_aside(Object) :- provision(unowned_removed), leftover(Object), owner(Object, Player), not leaving(Player).
leaving_step(rest, zone(Object), left_game, rest_leave) :- provision(rest_leave), leftover(Object), not set_aside(Object).
leaving_step(rest, zone(Object), exile, unowned_removed) :- set_aside(Object).
plays_part(rest_leave) :- provision(rest_leave), doing(rest), set_aside(_).

% A leaver who holds priority hands it on.
happens(game(priority), Next, priority_passes) :-
    provision(priority_passes), game_goes_on, goes(Player), priority(Player), not partner_stays(Player),
    successor(Player, Next).
succeeded(Player) :- goes(Player), priority(Player), not partner_stays(Player).

% Until July 2009: combat damage on the stack stays there.
happens(damage_waits(Attacker), yes, stacked_damage_unaffected) :-
    provision(stacked_damage_unaffected), goes(_), damage(Attacker, assigned).
