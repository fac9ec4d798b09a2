% Whole scenarios, and which of them make the best witnesses

% The events at the top are one list. Those in the other slots make up one `then` or more, each with its owner.
:- scripted(Event), slot_of(Kind, Event), slot_of(Kind, Event - 1), not scripted(Event - 1), Kind = (event; inner_event).
:- first_event(Thing, Event), first_event(Other, Event), Thing < Other.
:- scripted(Event), inner_slot(Event), not inner_slot(Event - 1), not first_event(_, Event).
has_follower(Event) :- slot_of(Kind, Event), slot_of(Kind, Event + 1), scripted(Event + 1), not first_event(_, Event + 1).
event_after(Event, Event + 1) :- has_follower(Event).
event_after(Event, end) :- scripted(Event), not has_follower(Event).
{ joined(Event) } :- has_follower(Event), top_slot(Event).
with_next(Event) :- joined(Event), departs(Event), departs(Event + 1).
with_next(Event) :- joined(Event), shifts(Event, _), shifts(Event + 1, Object), not in_moment(Event, Object), covers(moments).
:- joined(Event), shifts(Event, _), shifts(Event + 1, Object), not shifts(Event, Object), not covers(moments).
in_moment(Event, Object) :- shifts(Event, Object).
in_moment(Event + 1, Object) :- in_moment(Event, Object), with_next(Event).
in_then_of(Thing, Event) :- first_event(Thing, Event).
in_then_of(Thing, Event + 1) :- in_then_of(Thing, Event), has_follower(Event).

% A scenario writes each thing once: on the board, which comes first, or in one event.
:- brings(Event, Thing), brings(Other, Thing), Event < Other.
:- declared((object; effect), Thing), not on_board(Thing), not brings(_, Thing).
:- on_board(Thing), declared(Kind, Thing), declared(Kind, Thing - 1), not on_board(Thing - 1), Kind = (object; effect).
written_inside(Thing, Other) :- in_then_of(Other, Event), brings(Event, Thing).
written_inside(Thing, Outer) :- written_inside(Thing, Other), written_inside(Other, Outer).
:- written_inside(Thing, Thing).

% Each event that puts a question has one of its own.
#defined question_of/2.
puts(Event, Question) :- has_key(Event, (ask(name); look_up(name)), Question).
:- puts(Event, Question), not question_of(Event, Question).

% Size is what "smallest" means: objects, effects, triggers, events, departed players, extra turns, and a start before
% the main phase count one each.
piece(Thing) :- declared((object; effect; trigger), Thing).
piece(event(Event)) :- scripted(Event).
piece(left(Player)) :- has_left(Player).
piece(extra_turn(Place)) :- start(extra_turn(Place), _).
piece(early_start) :- start(step, (opening; untap; upkeep; draw)).
size_at_most(Size) :- Size = 1..12, #count { Piece : piece(Piece) } <= Size.

% Among scenarios of one size, the one that is shortest to write and most like a real game is best.
#minimize { Weight, What : clutter(What, Weight) }.

% Any key that could be left out is clutter, and so is a value that is not the default.
usual(does; variant; kind; zone; owner; under; effect_controller; turn; step; when).
clutter(key(Thing, Key, Value), 2) :- has_key(Thing, Key, Value), not usual(Key), not scripted(Thing), not seats_a_team(Key).
seats_a_team(teams(Team, Place)) :- slot_of(team, Team), seat(Place).
clutter(variant, 1) :- variant(free_for_all).
clutter(turn, 1) :- not start(turn, 1).
clutter(step, 2) :- not start(step, main).
clutter(kind(Object), 1) :- object(Object), not kind(Object, card).
clutter(zone(Object), 1) :- object(Object), not has_key(Object, zone, battlefield).
clutter(under(Object), 1) :- has_key(Object, (owner; effect_controller), Player), not has_key(Object, under, Player).

% Three players make the best table, with all of them there.
clutter(player(Player), 3) :- player(Player), Player > 3.
clutter(duel, 6) :- not player(3).
clutter(absent_turn, 4) :- start(turn, Player), has_left(Player).
clutter(game_ends, 5) :- #count { Player : player(Player), not has_left(Player), not event(_, leave(Player)) } < 2.

% No game reaches these boards, so a search prefers any other that is not much larger.
unreal :- unreal(_).
clutter(unreal(What), 8) :- unreal(What).
card_type(creature; aura; equipment; battle; artifact; enchantment; land; planeswalker; instant; sorcery; plane; phenomenon; scheme; vanguard).
go_together(creature, (artifact; enchantment; land)). go_together(aura, enchantment). go_together(equipment, artifact).
unreal(types(Object)) :-
    type(Object, One), type(Object, Other), card_type(One), card_type(Other), One < Other, not go_together(One, Other), not go_together(Other, One).
unreal(types(Object)) :- type(Object, commander), type(Object, Type), card_type(Type), Type != creature, Type != planeswalker.
unreal(types(Object)) :- type(Object, commander), not kind(Object, card).
unreal(attachment(Object)) :- has_key(Object, attached_to, _), not type(Object, aura), not type(Object, equipment).
unreal(attachment(Object)) :- has_key(Object, attached_to, Other), has_key(Other, attached_to, Object).
unreal(attachment(Aura)) :- on_board(Aura), type(Aura, aura), has_key(Aura, zone, battlefield), not has_key(Aura, attached_to, _).
unreal(zone(Token)) :- kind(Token, token), has_key(Token, zone, Zone), Zone != battlefield.
unreal(attack(Object)) :- attacker(Object), on_board(Object), not start(step, combat).
unreal(attack(Object)) :- attacker(Object), has_key(Object, under, Player), not start(turn, Player), not has_key(_, control, Object), not member(_, _, Player).
unreal(attack(Object)) :- has_key(Object, attacking, Player), has_key(Object, under, Player), not has_key(_, control, Object).
unreal(control(Effect)) :- has_key(Effect, control, Thing), has_key(Effect, (to; source), Thing).
taken_as_spell(Object) :- has_key(Effect, control, Object), has_key(Effect, to, Player), has_key(Object, under, Player).
unreal(caster(Object)) :- has_key(Object, cast_by, _), not taken_as_spell(Object).
unreal(planes) :- start(role(planar_controller), Player), start(turn, Active), Player != Active, not has_left(Active), not member(_, _, Player).

% A board should make sense to a player.
clutter(made_card(Object), 3) :- brings(_, Object), kind(Object, card).
clutter(departed_target(Object), 3) :- has_key(Object, attacking, Player), has_left(Player).
clutter(sourceless(Trigger), 2) :- declared_trigger(Trigger), not trigger_source(Trigger, _).
clutter(dropped(Trigger), 1) :- trigger_source(Trigger, Source), has_key(Source, under, Player), event(_, leave(Player)).

% The plainest event is one player leaving.
clutter(event(Event), 3) :- scripted(Event), not does(Event, leave).
clutter(leaver(Event, Player), 2) :- event(Event, leave(Player)).
clutter(late_leaver(Player), 5) :- event(_, leave(Player)), has_left(Player).
clutter(joined(Event), 2) :- joined(Event).
clutter(waiting(Event), 1) :- does(Event, (advance_to; end_turn; pass_priority)).
clutter(waiting(Event), 2) :- does(Event, end_turn_of).
clutter(detail(Event, Detail), 2) :- event(Event, Detail), Detail = (cost; resolve(all)).
clutter(host(Event), 2) :- has_key(Event, move(attached_to), _).
clutter(moved_under(Event), 1) :- has_key(Event, move(under), Player), Player != owner.
