% Where a generated scenario starts, and how large it is
%
% start(Thing, Value) is its first state. step/well_formed.lp then rules out the boards that no game could reach.

% A scenario writes each thing once: on the board, or in one event.
:- event(Event, create(Object)), event(Other, create(Object)), Event < Other.
:- event(Event, add_effect(Effect)), event(Other, add_effect(Effect)), Event < Other.
:- first_event(Card, Event), first_event(Other, Event), Card < Other.
on_board(Object) :- object(Object), not event(_, create(Object)).
on_board(Effect) :- declared_effect(Effect), not event(_, add_effect(Effect)).
:- on_board(Thing), object(Thing - 1), not on_board(Thing - 1).
:- on_board(Thing), declared_effect(Thing - 1), not on_board(Thing - 1).
:- effect_key(Effect, to, you), inner_slot(Event), not event(Event, add_effect(Effect)).
:- first_event(Object, Event), event(Event, create(Object)).

written_on_board(Object, Key, Value) :- on_board(Object), object_key(Object, Key, Value).
start(zone(Object), Zone) :- written_on_board(Object, zone, Zone).
start(belongs(Object), Player) :- written_on_board(Object, belongs, Player).
start(under(Object), Player) :- written_on_board(Object, under, Player), start(zone(Object), (battlefield; stack)).
start(maker(Object), Player) :- written_on_board(Object, maker, Player).
start(cast_by(Object), Player) :- written_on_board(Object, cast_by, Player).
start(attached(Object), Host) :- written_on_board(Object, host, Host).
start(phased_out(Object), Player) :- written_on_board(Object, phased_out, Player).
start(attacking(Object), Defender) :- written_on_board(Object, attacking, Defender).
start(protector(Object), Player) :- written_on_board(Object, protector, Player).
start(exiled_until(Card, leaves(Jailer)), yes) :- written_on_board(Card, until_leaves, Jailer).
start(exiled_until(Card, monarch(Player)), yes) :- written_on_board(Card, until_monarch, Player).
start(face_down(Card), yes) :- written_on_board(Card, face_down, yes).
start(height(Object), Height) :-
    written_on_board(Object, zone, stack), Height = #count { Below : object_slot(Below), Below <= Object }.
start(aims(Object, Thing), yes) :- written_on_board(Object, zone, stack), target(Object, Thing).
start(effect(Effect), live) :- on_board(Effect), declared_effect(Effect).

start(starting, yes).
start(cursor, 1).
{ start(turn, Player) : player(Player) } = 1.
start(rotation, Player) :- start(turn, Player).
{ start(step, Step) : step_number(Step, _), Step != cleanup } = 1.
{ start(Thing, Player) : player(Player) } 1 :-
    Thing = (priority_with; extra_turn(1); role(monarch); role(initiative); role(planar_controller)).
{ start((left(Player); did(Player, 1); did_last_turn(Player, 1)), yes) } :- player(Player).

% Size is what "smallest" means: objects, effects, triggers, events, departed players, an extra turn, and a start before
% the main phase count one each.
piece(Object) :- object(Object).
piece(Effect) :- declared_effect(Effect).
piece(Trigger) :- declared_trigger(Trigger).
piece(event(Event)) :- scripted(Event).
piece(left(Player)) :- start(left(Player), yes).
piece(extra_turn) :- start(extra_turn(1), _).
piece(early_start) :- start(step, (untap; upkeep; draw)).
size_at_most(Size) :- Size = 1..12, #count { Piece : piece(Piece) } <= Size.

% Among scenarios of one size, the one that is shortest to write and most like a real game is best.
clutter(player(Player), 3) :- player(Player), Player > 3.
clutter(duel, 6) :- not player(3).
clutter(left(Player), 3) :- start(left(Player), yes).
clutter(Thing, 2) :- start(Thing, _), Thing = (priority_with; role(monarch); role(initiative); role(planar_controller)).
clutter(did(Player), 2) :- start((did(Player, 1); did_last_turn(Player, 1)), yes).
clutter(turn, 1) :- not start(turn, 1).
clutter(absent_turn, 4) :- start(turn, Player), start(left(Player), yes).
clutter(step, 2) :- not start(step, main).
clutter(kind(Object), 1) :- object(Object), not kind(Object, card).
clutter(type(Object, Type), 2) :- type(Object, Type).
clutter(zone(Object), 1) :- object(Object), not object_key(Object, zone, battlefield).
clutter(under(Object), 1) :- object_key(Object, under, Player), not object_key(Object, belongs, Player).
clutter(maker(Object), 1) :- object_key(Object, maker, Player), not object_key(Object, under, Player).
clutter(key(Object, Key), 2) :- object_key(Object, Key, _), Key != zone, Key != under, Key != belongs, Key != maker.
clutter(bare_attachment(Object), 3) :- object_key(Object, host, _), not type(Object, aura), not type(Object, equipment).
clutter(odd_attack(Object), 3) :- attacker(Object), not start(step, combat).
clutter(odd_attacker(Object), 3) :- attacker(Object), object_key(Object, under, Player), not start(turn, Player).
clutter(odd_defender(Object), 3) :- object_key(Object, attacking, Player), object_key(Object, under, Player).
clutter(odd_control(Effect), 3) :- effect_key(Effect, control, Thing), effect_key(Effect, (to; source), Thing).
clutter(key(Effect, Key), 2) :- effect_key(Effect, Key, _).
clutter(target(Card, Thing), 2) :- target(Card, Thing).
clutter(joined(Event), 2) :- joined(Event).
clutter(event(Event), 3) :- scripted(Event), not does(Event, leave).
clutter(waiting(Event), 1) :- does(Event, (advance_to; end_turn; pass)).
clutter(sourceless(Trigger), 2) :- declared_trigger(Trigger), not trigger_source(Trigger, _).
clutter(dropped(Trigger), 1) :- trigger_source(Trigger, Source), object_key(Source, under, Player), event(_, leave(Player)).
clutter(detail(Event, Detail), 2) :- event(Event, Detail), Detail = (cost; resolve(all)).
clutter(host(Event), 2) :- event(Event, with(host, _)).
clutter(leaver(Event, Player), 2) :- event(Event, leave(Player)).
clutter(late_leaver(Player), 5) :- event(_, leave(Player)), start(left(Player), yes).
clutter(game_ends, 5) :- #count { Player : player(Player), not start(left(Player), yes), not event(_, leave(Player)) } < 2.
#minimize { Weight, What : clutter(What, Weight) }.

% For queries
has_left(Player) :- start(left(Player), yes).
