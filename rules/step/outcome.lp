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

outcome(result(Player), won) :- on_show, has_won(Player).
outcome(result(Player), draw) :- on_show, drew(Player), not has_won(Player).
outcome(result(Player), lost) :- on_show, left(Player), not drew(Player), not has_won(Player).
outcome(result(Player), lost) :- on_show, in_game(Player), over, not has_won(Player).
outcome(result(Player), playing) :- on_show, in_game(Player), not over.

outcome(life(Holder), count(Life)) :- on_show, life(Holder, Life).
outcome(poison(Holder), count(Counters)) :- on_show, poison(Holder, Counters).
outcome(hand(Player), count(Cards)) :- on_show, hand(Player, Cards).
outcome(library(Player), count(Cards)) :- on_show, library(Player, Cards).

outcome(blocked(Attacker), true) :- on_show, blocked(Attacker).
outcome(blocked(Attacker), false) :- on_show, attacker(Attacker), not blocked(Attacker).
outcome(revealed(Object), true) :- on_show, revealed(Object).
outcome(revealed(Object), false) :- on_show, hidden(Object), not revealed(Object).

% This one has a value for each player in range, the player included.
outcome(in_range(Player), Other) :- on_show, limited, in_game(Player), in_game(Other), not out_of_range(Player, Other).

losing_marker(Player) :- holds_marker(Marker, Player), removals(Marker, _).
outcome(marker(Player), to_be_removed) :- on_show, losing_marker(Player).
outcome(marker(Player), held) :- on_show, holds_marker(_, Player), not losing_marker(Player).
outcome(marker(Player), none) :- on_show, melee, player(Player), not holds_marker(_, Player).

outcome(game(turn), Name) :- on_show, turn(Player), called(Player, Name).
outcome(game(step), Step) :- on_show, step(Step).
outcome(game(active_player), Name) :- on_show, in_turn(Player), in_game(Player), called(Player, Name).
outcome(game(priority), Name) :- on_show, priority(Player), called(Player, Name).
outcome(game(Role), Player) :- on_show, role(Role, Player).
outcome(game(winner), Side) :- on_show, winning_side(Side).
outcome(game(winner), draw) :- on_show, not in_game(_).
