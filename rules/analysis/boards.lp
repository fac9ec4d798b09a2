% Every cast of players, objects, effects and triggers in a scope: the facts of step/board.lp, as choices
%
% The scope comes as numbered slots. One label stands for all of them, as the rules only ever test labels for equality.

#defined seat/1.
#defined object_slot/1.
#defined effect_slot/1.
#defined trigger_slot/1.
#defined event_slot/2.   % event_slot(Event, Question): the question that it would put
#defined inner_slot/1.   % the event that stands in a `then`
#defined known_type/1.

% Players
player(1..2).
{ player(Seat) } :- seat(Seat), player(Seat - 1).
seat_after(Player, Player + 1) :- player(Player), player(Player + 1).
seat_after(Player, 1) :- player(Player), not player(Player + 1).
info(Player, 1, value(Player)) :- player(Player).

% Objects
object_kind(card; token; copy; ability; emblem).
{ kind(Object, Kind) : object_kind(Kind) } 1 :- object_slot(Object).
:- object(Object), object_slot(Object - 1), not object(Object - 1).
{ type(Object, Type) : known_type(Type) } :- object(Object).
:- type(Object, siege), not type(Object, battle).

nameable(Player) :- player(Player).
nameable(Object) :- object(Object).

:- planar(Card), not kind(Card, card).

% Effects
{ declared_effect(Effect) } :- effect_slot(Effect).
:- declared_effect(Effect), effect_slot(Effect - 1), not declared_effect(Effect - 1).
{ effect_key(Effect, control, Thing) : nameable(Thing) } 1 :- declared_effect(Effect).
{ effect_key(Effect, source, Source) : object(Source), not kind(Source, ability) } 1 :- declared_effect(Effect).
{ effect_key(Effect, to, Player) : player(Player); effect_key(Effect, to, you) } = 1 :-
    effect_key(Effect, control, _), not effect_key(Effect, source, _).
plain_effect(Effect) :- declared_effect(Effect), not effect_key(Effect, control, _).
{ effect_key(Effect, keeps_out, Object) : object(Object) } 1 :- plain_effect(Effect).
{ effect_key(Effect, Key, Player) : player(Player) } 1 :- plain_effect(Effect), Key = (bars_monarch; enter_under).
{ effect_key(Effect, from, Player) : player(Player) } 1 :- declared_effect(Effect).
{ effect_key(Effect, until, end_of_turn)
; effect_key(Effect, (until_turn; through_turn; while_player), Player) : player(Player) } 1 :- declared_effect(Effect).
{ effect_key(Effect, while_object, Object) : object(Object) } = 1 :- effect_key(Effect, while_player, _).

% Triggers
occasion(leaves_battlefield; dies; another_leaves_battlefield; another_dies; another_enters; player_loses).
occasion(upkeep; end_step; opponent_end_step; happens(1); role_taken(monarch); role_taken(initiative)).
{ trigger_when(Trigger, Occasion) : occasion(Occasion) } 1 :- trigger_slot(Trigger).
declared_trigger(Trigger) :- trigger_when(Trigger, _).
:- declared_trigger(Trigger), trigger_slot(Trigger - 1), not declared_trigger(Trigger - 1).
{ trigger_source(Trigger, Source) : object(Source)
; trigger_controller(Trigger, Player) : player(Player)
; trigger_holder(Trigger, Role) : crown(Role) } = 1 :- declared_trigger(Trigger).
:- trigger_when(Trigger, (leaves_battlefield; dies)), not trigger_source(Trigger, _).

stackable(Object) :- kind(Object, (card; copy; ability)).
stackable(Trigger) :- declared_trigger(Trigger).
{ target(Card, Thing) : nameable(Thing), Thing != Card } :- stackable(Card).
{ first_event(Card, Event) } :- stackable(Card), inner_slot(Event).

top_slot(Event) :- event_slot(Event, _), not inner_slot(Event).
