% What the scenario tells the rules, and no step changes
%
% Players, teams, objects, effects, triggers, questions, labels and events are numbers. Where a scenario may describe a
% player or an object, as `you` does, the variable is called Written.

#defined player/1.
#defined seat_after/2.          % seat_after(Player, Next)
#defined info/3.                % info(Player, Label, Value)
#defined variant/1.
#defined opted/1.               % an option that the scenario names
#defined member/3.              % member(Team, Place, Player)
#defined given_range/2.
#defined kind/2.                % kind(Object, card | token | copy | ability | emblem)
#defined type/2.                % type(Object, Type)
#defined keyword/2.
#defined power/2.
#defined toughness/2.
#defined enchants/2.            % enchants(Aura, Type or `player`)
#defined ability_source/2.
#defined attacker/1.            % the scenario has this object attack

% effect_key(Effect, Key, Written). The keys: control, to, source, from, until (end_of_turn), until_turn, through_turn,
% while_player, while_object, keeps_out, bars_monarch, enter_under, goad, by, cannot_lose, cannot_win.
#defined effect_key/3.
#defined declared_effect/1.
#defined deployment/1.

#defined trigger_when/2.        % trigger_when(Trigger, Condition)
#defined trigger_source/2.
#defined trigger_controller/2.  % a delayed trigger
#defined trigger_holder/2.      % trigger_holder(Trigger, Role)
#defined about_type/2.
#defined about_controller/2.    % a player, you, opponent or enchanted
#defined about_player/2.
#defined only_if/2.             % only_if(Trigger, Condition)
#defined if_player/2.

#defined target/2.              % target(Object or Trigger, Written)
#defined first_event/2.         % first_event(Object or Trigger, Event): where its `then` starts

% An event is a few details: event(Event, move(Object)), event(Event, to(exile)), and so on.
#defined event/2.
#defined event_after/2.         % event_after(Event, Next or `end`)
#defined joined/1.              % the game does not settle after this event
#defined with_next/1.           % it happens at the same moment as the next
#defined describes/2.           % describes(Event, Written), for each description but `you`
#defined watched/0.             % show the outcome before every event

object(Object) :- kind(Object, _).

game_zone(battlefield; stack; hand; library; graveyard; exile; command; ante).
