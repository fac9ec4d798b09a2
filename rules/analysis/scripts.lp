% What a scenario writes about each object, and every list of events in a scope

% object_key(Object, Key, Value) holds for an object on the board or in a `create`.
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
:- planar(Card), not object_key(Card, zone, command).
:- object_key(Object, cast_by, Player), object_key(Object, under, Player).
attacker(Object) :- object_key(Object, attacking, _).

% Events
event_kind(leave; move; create; add_effect; end_effect; damage; happen; take_role; ask; look_up).
timed_kind(resolve; advance_to; end_turn; pass).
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
