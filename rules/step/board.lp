% What the scenario tells the rules, and no step changes
%
% Players, objects, effects, triggers, questions, labels and events are numbers. Where a scenario may write `you` for a
% player, the variable is called Written.

#defined player/1.
#defined seat_after/2.          % seat_after(Player, Next)
#defined info/3.                % info(Player, Label, Value)
#defined kind/2.                % kind(Object, card | token | copy | ability | emblem)
#defined type/2.                % type(Object, Type)
#defined attacker/1.            % the scenario has this object attack

% effect_key(Effect, Key, Written). The keys: control, to, source, from, until (end_of_turn), until_turn, through_turn,
% while_player, while_object, keeps_out, bars_monarch, enter_under.
#defined effect_key/3.
#defined declared_effect/1.

#defined trigger_when/2.        % trigger_when(Trigger, Condition)
#defined trigger_source/2.
#defined trigger_controller/2.  % a delayed trigger
#defined trigger_holder/2.      % trigger_holder(Trigger, Role)

#defined target/2.              % target(Object or Trigger, Written)
#defined first_event/2.         % first_event(Object or Trigger, Event): where its `then` starts

% An event is a few details: event(Event, move(Object)), event(Event, to(exile)), and so on.
#defined event/2.
#defined event_after/2.         % event_after(Event, Next or `end`)
#defined joined/1.              % the game does not settle after this event
#defined watched/0.             % show the outcome before every event

object(Object) :- kind(Object, _).

game_zone(battlefield; stack; hand; library; graveyard; exile; command; ante).
