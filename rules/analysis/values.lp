% Every value that a thing in the state can have, besides those that the vocabulary's keys give it
%
% Heights and timestamps only ever matter by their order, so as many as there are things to order are enough.

#defined firing_number/1.
#defined stack_height/1.
#defined effect_stamp/1.
#defined slot_pointer/1.

possible((leaving(Player); turn_missed(Player); has_passed(Player)), yes) :- seat(Player).
possible(you, Player) :- seat(Player).
possible((step; goal), Step) :- step_number(Step, _).
possible((starting; between_turns; unsettled; new_turn; plane_due), yes).
possible(leaving_from, Pointer) :- slot_pointer(Pointer).
possible(cursor, (Event; end)) :- slot_of(event, Event).
possible(inner, (Event; end)) :- slot_of(inner_event, Event).

card_count(0..Number) :- Number = #count { Object : object_slot(Object) }.
possible(counted(Player, Zone), Number) :- seat(Player), game_zone(Zone), card_count(Number).
possible(answer(Question), (true; false; not_paid)) :- slot_of(question, Question).
possible(answer(Question), Answer) :- slot_of(question, Question), slot_of((player; value), Answer).
possible(answer(Question), count(Number)) :- slot_of(question, Question), card_count(Number).

name_slot(Thing) :- slot_of((player; object), Thing).
possible(zone(Object), (left_game; ceased)) :- object_slot(Object).
possible(held_by(Thing), Player) :- name_slot(Thing), seat(Player).
possible(exiled_until(Card, due), yes) :- object_slot(Card).
possible((just_moved(Object); source_gone(Object)), yes) :- object_slot(Object).
possible((awaits_hold(Object); just_entered(Object)), yes) :- object_slot(Object).
possible((attacking(Object); damage_to(Object)), (Defender; nothing)) :- object_slot(Object), name_slot(Defender).
possible(damage(Object), (assigned; dealt; not_assigned; not_dealt)) :- object_slot(Object).

possible(effect(Effect), (live; ended)) :- effect_slot(Effect).
possible(stamp(Effect), Stamp) :- effect_slot(Effect), effect_stamp(Stamp).
possible(creator(Effect), Player) :- effect_slot(Effect), seat(Player).
possible((begun(Effect); last_turn_of(Effect)), yes) :- effect_slot(Effect).

firing_slot(Trigger, Number) :- trigger_slot(Trigger), firing_number(Number).
possible(firing(Trigger, Number), (waiting; on_stack)) :- firing_slot(Trigger, Number).
possible(fired_for(Trigger, Number), Player) :- firing_slot(Trigger, Number), seat(Player).
possible(latest(Trigger), Number) :- firing_slot(Trigger, Number).
possible(trigger(Trigger), (waiting; on_stack; resolved; not_put_on_stack; ceased; left_game)) :- trigger_slot(Trigger).
item_slot(Object) :- object_slot(Object).
item_slot(firing(Trigger, Number)) :- firing_slot(Trigger, Number).
possible(height(Item), Height) :- item_slot(Item), stack_height(Height).
possible(aims(Item, Thing), yes) :- item_slot(Item), name_slot(Thing).
possible(host_named(Aura), yes) :- object_slot(Aura).
possible(out_of_reach((Thing; you)), yes) :- name_slot(Thing).
possible(resolving, Card) :- object_slot(Card).
possible(resolving, Trigger) :- trigger_slot(Trigger).

% A proof sets aside a step that runs past one of these. Any other value that is not possible is a broken lemma.
overflows(height(Item), Height) :- next(height(Item), Height), Height != none, not stack_height(Height).
overflows(stamp(Effect), Stamp) :- next(stamp(Effect), Stamp), not effect_stamp(Stamp).
overflows(latest(Trigger), Number) :- next(latest(Trigger), Number), not firing_number(Number).
:- overflows(_, _).
