% Every scenario in a scope: the facts of step/board.lp, as choices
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

% Objects. object_key(Object, Key, Value) is what the scenario writes, on the board or in a `create`.
object_kind(card; token; copy; ability; emblem).
{ kind(Object, Kind) : object_kind(Kind) } 1 :- object_slot(Object).
:- object(Object), object_slot(Object - 1), not object(Object - 1).
{ type(Object, Type) : known_type(Type) } :- object(Object).
:- type(Object, siege), not type(Object, battle).

nameable(Player) :- player(Player).
nameable(Object) :- object(Object).

{ object_key(Object, zone, Zone) : game_zone(Zone) } = 1 :- object(Object).
{ object_key(Object, under, Player) : player(Player) } = 1 :- object(Object).
{ object_key(Card, belongs, Player) : player(Player) } = 1 :- kind(Card, card).
object_key(Object, belongs, Player) :- object_key(Object, under, Player), not kind(Object, card).
{ object_key(Token, maker, Player) : player(Player) } = 1 :- kind(Token, token).

on_battlefield(Object) :- object_key(Object, zone, battlefield).
{ object_key(Object, Key, Player) : player(Player) } 1 :- on_battlefield(Object), Key = (cast_by; phased_out).
{ object_key(Battle, protector, Player) : player(Player) } 1 :- on_battlefield(Battle), type(Battle, battle).
{ object_key(Object, host, Host) : nameable(Host), Host != Object } 1 :- on_battlefield(Object).
{ object_key(Object, attacking, Player) : player(Player)
; object_key(Object, attacking, Battle) : type(Battle, battle), Battle != Object } 1 :- on_battlefield(Object).
{ object_key(Card, until_leaves, Jailer) : object(Jailer), Jailer != Card
; object_key(Card, until_monarch, Player) : player(Player) } 1 :- kind(Card, card), object_key(Card, zone, exile).
{ object_key(Card, face_down, yes) } :- planar(Card).
:- kind(Emblem, emblem), not object_key(Emblem, zone, command).
:- planar(Card), not kind(Card, card).
:- planar(Card), not object_key(Card, zone, command).
:- object_key(Object, cast_by, Player), object_key(Object, under, Player).
attacker(Object) :- object_key(Object, attacking, _).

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

% Events
event_kind(leave; move; create; add_effect; end_effect; damage; happen; take_role; ask; look_up).
timed_kind(resolve; advance_to; end_turn; pass).
top_slot(Event) :- event_slot(Event, _), not inner_slot(Event).
{ does(Event, Kind) : event_kind(Kind); does(Event, Kind) : timed_kind(Kind) } 1 :- top_slot(Event).
{ does(Event, Kind) : event_kind(Kind) } = 1 :- first_event(_, Event).
scripted(Event) :- does(Event, _).
:- not scripted(1).
:- scripted(Event), top_slot(Event), top_slot(Event - 1), not scripted(Event - 1).
has_follower(Event) :- top_slot(Event), top_slot(Event + 1), scripted(Event + 1).
event_after(Event, Event + 1) :- has_follower(Event).
event_after(Event, end) :- scripted(Event), not has_follower(Event).
{ joined(Event) } :- has_follower(Event).

may_write(Event, Player) :- event_slot(Event, _), player(Player).
may_write(Event, you) :- inner_slot(Event).

1 { event(Event, leave(Written)) : may_write(Event, Written) } :- does(Event, leave).
{ event(Event, resolve((top; all))) } = 1 :- does(Event, resolve).
{ event(Event, advance_to(Step)) : step_number(Step, _), Step != cleanup } = 1 :- does(Event, advance_to).
event(Event, end_turn) :- does(Event, end_turn).
event(Event, pass) :- does(Event, pass).
event(Event, happen(1)) :- does(Event, happen).
{ event(Event, damage((combat_damage; assign_damage; deal_damage))) } = 1 :- does(Event, damage).
{ event(Event, add_effect(Effect)) : declared_effect(Effect) } = 1 :- does(Event, add_effect).
:- event(Event, add_effect(Effect)), effect_key(Effect, to, you), top_slot(Event).
{ event(Event, end_effect(Effect)) : declared_effect(Effect) } = 1 :- does(Event, end_effect).
{ event(Event, take_role(Role)) : crown(Role) } = 1 :- does(Event, take_role).
{ event(Event, of(Written)) : may_write(Event, Written) } = 1 :- does(Event, (take_role; ask; look_up)).

{ event(Event, move(Object)) : object(Object) } = 1 :- does(Event, move).
{ event(Event, to(Zone)) : game_zone(Zone) } = 1 :- does(Event, move).
{ event(Event, under(Written)) : may_write(Event, Written); event(Event, under(owner)) } = 1 :- does(Event, move).
:- does(Event, move), not event(Event, under(owner)), not event(Event, to(battlefield)), not event(Event, to(stack)).
{ event(Event, with(host, Host)) : nameable(Host) } 1 :- does(Event, move), event(Event, to(battlefield)).
:- event(Event, move(Object)), event(Event, with(host, Object)).

{ event(Event, create(Object)) : object(Object) } = 1 :- does(Event, create).
creates(Event, Key, Value) :- event(Event, create(Object)), object_key(Object, Key, Value).
event(Event, to(Zone)) :- creates(Event, zone, Zone).
event(Event, under(Player)) :- creates(Event, under, Player).
event(Event, belongs(Player)) :- creates(Event, belongs, Player).
event(Event, maker(Player)) :- creates(Event, maker, Player).
event(Event, face_down) :- creates(Event, face_down, yes).
event(Event, with(Key, Thing)) :-
    creates(Event, Key, Thing), Key = (host; cast_by; phased_out; attacking; protector; until_leaves; until_monarch).

event(Event, ask(Question)) :- does(Event, ask), event_slot(Event, Question).
{ event(Event, by(Thing)) : object(Thing); event(Event, by(Thing)) : declared_trigger(Thing) } 1 :- does(Event, ask).
{ event(Event, cost) } :- does(Event, ask).
event(Event, look_up(Question)) :- does(Event, look_up), event_slot(Event, Question).
{ event(Event, (info(1); this_turn(1); last_turn(1))); event(Event, cards_in(Zone)) : game_zone(Zone) } = 1 :-
    does(Event, look_up).
