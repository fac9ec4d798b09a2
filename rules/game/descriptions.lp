% Players and objects as a `then` describes them
%
% means(Written, Thing) holds for the descriptions in the event that is being played.

description(you).
description(Written) :- describes(_, Written).
spoken(Written) :- playing(Event), describes(Event, Written), not meant(departure, Written, _).

% While a leaving is put off for a step, its descriptions keep their meaning.
next(meant(departure, Written, Thing), yes) :- put_off, playing(Event), describes(Event, Written), means(Written, Thing).
next(meant(departure, Written, Thing), none) :- meant(departure, Written, Thing), playing(_), not put_off.
means(Written, Thing) :- meant(departure, Written, Thing).

means(that_player, Player) :- spoken(that_player), that_player(Player).
means(that_object, Object) :- spoken(that_object), that_object(Object).
means(monarch, Player) :- spoken(monarch), role(monarch, Player).
means(each_player, Player) :- spoken(each_player), in_game(Player), not untouchable(Player).
means(each_opponent, Other) :-
    spoken(each_opponent), you(Player), opponent(Player, Other), in_game(Other), not untouchable(Other).

% Seats that have been left are skipped at once.
means(left_of(Written), Next) :- spoken(left_of(Written)), means(Written, Player), next_in_game(Player, Next).
means(right_of(Written), Next) :- spoken(right_of(Written)), means(Written, Player), previous_in_game(Player, Next).
previous_in_game(Player, Before) :- spoken(right_of(_)), seat_after(Before, Player), in_game(Before).
previous_in_game(Player, Before) :- seat_after(Between, Player), left(Between), previous_in_game(Between, Before).

% An object that has left the battlefield or the stack is known by its last controller (608.2h).
asked_about(Object, Object) :- spoken((controller_of(Object); owner_of(Object); exiled_with(Object))), object(Object).
asked_about(that_object, Object) :- means(that_object, Object).
next(last_controller(Object), Player) :- describes(_, controller_of(_)), moves(Object, _), controller(Object, Player).
known_controller(Object, Player) :- asked_about(_, Object), controller(Object, Player).
known_controller(Object, Player) :- asked_about(_, Object), not controller(Object, _), last_controller(Object, Player).
known_controller(Object, Player) :-
    asked_about(_, Object), not controller(Object, _), not last_controller(Object, _), owner(Object, Player).
as_it_was(that_object) :- that_object_moved.
means(controller_of(that_object), Player) :- spoken(controller_of(that_object)), that_object_moved, that_object_went_from(Player).
means(controller_of(that_object), Player) :-
    spoken(controller_of(that_object)), that_object_moved, not that_object_went_from(_), that_player(Player).
means(controller_of(Written), Player) :-
    spoken(controller_of(Written)), asked_about(Written, Object), known_controller(Object, Player), not as_it_was(Written).
means(owner_of(Written), Player) :- spoken(owner_of(Written)), asked_about(Written, Object), owner(Object, Player).
means(exiled_with(Written), Card) :- spoken(exiled_with(Written)), asked_about(Written, Object), exiled_by(Card, Object),
    not has_moved_on(Written).

% The object whose spell or ability is resolving
resolving_source(Source) :- resolving(Trigger), trigger_source(Trigger, Source).
resolving_source(Source) :- resolving(Ability), ability_source(Ability, Source).
resolving_source(Object) :- resolving(Object), object(Object), not ability_source(Object, _).

% A trigger on attacking or on combat damage remembers its defending player (508.5). Otherwise it is whoever the source
% or else the trigger's object attacks or did attack in this combat, or failing that any player who is being attacked (802.2a).
remembered_defender(Player) :- spoken(defending_player), resolving(Trigger), in_combat_trigger(Trigger), that_player(Player).
defender_of(Creature, Player) :- spoken(defending_player), attacks(Creature, Defender), defends(Defender, Player).
defender_of(Creature, Player) :- spoken(defending_player), defended_by(Creature, Player).
sources_defender(Player) :- not remembered_defender(_), resolving_source(Source), defender_of(Source, Player).
objects_defender(Player) :- not remembered_defender(_), not sources_defender(_), that_object(Object), defender_of(Object, Player).
could_mean(defending_player, Player) :- remembered_defender(Player).
could_mean(defending_player, Player) :- sources_defender(Player).
could_mean(defending_player, Player) :- objects_defender(Player).
any_defender :- spoken(defending_player), not remembered_defender(_), not sources_defender(_), not objects_defender(_).
could_mean(defending_player, Player) :- any_defender, attacks(Attacker, _), defender_of(Attacker, Player).
caution(defender_not_attacked, Other) :-
    any_defender, step(combat), turn(Player), opponent(Player, Other), in_game(Other), not could_mean(defending_player, Other).

% Where there are several, a player chooses (805.9). An opponent must be in the range of both (801.5a).
could_mean(active_player, Player) :- spoken(active_player), in_turn(Player), in_game(Player).
may_pick(Player, Other) :-
    spoken(opponent_chosen_by(_)), opponent(Player, Other), in_game(Other), not beyond_reach(Player, Other), not untouchable(Other).
could_mean(opponent_chosen_by(Written), Other) :- spoken(opponent_chosen_by(Written)), means(Written, Player), may_pick(Player, Other).
caution(departed_chooser, Player) :- spoken(opponent_chosen_by(Written)), means(Written, Player), left(Player).
ambiguous(Written) :- could_mean(Written, Player), could_mean(Written, Other), Player < Other.
option(described(Written), Player) :- ambiguous(Written), could_mean(Written, Player).
means(Written, Player) :- could_mean(Written, Player), not ambiguous(Written).
means(Written, Player) :- could_mean(Written, Player), chosen(described(Written), Player).

% An event about nobody does nothing (101.3).
moot(Event) :- playing(Event), describes(Event, Written), not means(Written, _), not takes_unlisted(Event).
happens(nothing_meant(game), yes, impossible_part) :- moot(_), not passes_quietly.

% An effect settles what its descriptions mean as it starts (611.2c).
next(meant(Effect, Written, Thing), yes) :- added(Effect), effect_key(Effect, _, Written), spoken(Written), means(Written, Thing).
next(meant(Effect, Written, Thing), none) :- added(Effect), meant(Effect, Written, Thing), not means(Written, Thing).
