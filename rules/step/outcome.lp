% The outcome tables. An entry that is left out is `none`.

checkpoint(Event) :- playing(Event), event(Event, checkpoint).
on_show :- done.
on_show :- checkpoint(_).
on_show :- watched, stage(event).

outcome(zone(Object), Zone) :- on_show, zone(Object, Zone).
outcome(zone(Object), not_created) :- on_show, object(Object), not zone(Object, _).
outcome(controller(Thing), Player) :- on_show, controller(Thing, Player).
outcome(owner(Object), Player) :- on_show, owner(Object, Player).
outcome(attached_to(Object), Host) :- on_show, attached(Object, Host).
outcome(protector(Battle), Player) :- on_show, protector(Battle, Player).
outcome(phased(Object), in) :- on_show, zone(Object, battlefield), not phased_out(Object, _).
outcome(phased(Object), out) :- on_show, phased_out(Object, _).

outcome(effect(Effect), active) :- on_show, active(Effect).
outcome(effect(Effect), ended) :- on_show, effect(Effect, ended).
outcome(effect(Effect), not_started) :- on_show, declared_effect(Effect), not active(Effect), not effect(Effect, ended).

outcome(trigger(Trigger), Status) :- on_show, trigger(Trigger, Status).
outcome(trigger(Trigger), idle) :- on_show, trigger_when(Trigger, _), not trigger(Trigger, _).

outcome(damage(Object), Status) :- on_show, damage(Object, Status).
outcome(damage(Object), not_assigned) :- on_show, attacker(Object), not damage(Object, _).
outcome(answer(Question), Answer) :- on_show, answer(Question, Answer).

outcome(player(Player), in_game) :- on_show, in_game(Player).
outcome(player(Player), left_game) :- on_show, left(Player).

outcome(game(turn), Player) :- on_show, turn(Player).
outcome(game(step), Step) :- on_show, step(Step).
outcome(game(active_player), Player) :- on_show, turn(Player), in_game(Player).
outcome(game(priority), Player) :- on_show, priority(Player).
outcome(game(Role), Player) :- on_show, role(Role, Player).
outcome(game(winner), Player) :- on_show, over, in_game(Player).
outcome(game(winner), draw) :- on_show, not in_game(_).
