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
possible(drew(Player), yes) :- seat(Player).
possible((first_turn; starting; between_turns; unsettled; new_turn; phasing_over; plane_due), yes).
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
possible(damage_step_over, yes).
possible((just_moved(Object); source_gone(Object)), yes) :- object_slot(Object).
possible((awaits_hold(Object); just_entered(Object)), yes) :- object_slot(Object).
possible((attacking(Object); damage_to(Object)), (Defender; nothing)) :- object_slot(Object), name_slot(Defender).
possible(damage(Object), (assigned; dealt; not_assigned; not_dealt)) :- object_slot(Object).

possible(effect(Effect), (live; ended)) :- effect_slot(Effect).
possible(stamp(Effect), Stamp) :- effect_slot(Effect), effect_stamp(Stamp).
possible(creator(Effect), Player) :- effect_slot(Effect), seat(Player).
possible((begun(Effect); last_turn_of(Effect)), yes) :- effect_slot(Effect).

any_trigger(Trigger) :- trigger_slot(Trigger).
any_trigger((monarch_damage; initiative_damage)) :- covers(combat).
any_trigger(monarch_draw) :- covers(totals).
any_trigger(planeswalking_ability) :- covers(decks).
firing_slot(Trigger, Number) :- any_trigger(Trigger), firing_number(Number).
possible(firing(Trigger, Number), (waiting; on_stack)) :- firing_slot(Trigger, Number).
possible(fired_for(Trigger, Number), Player) :- firing_slot(Trigger, Number), seat(Player).
possible(latest(Trigger), Number) :- firing_slot(Trigger, Number).
possible(trigger(Trigger), (waiting; on_stack; resolved; not_put_on_stack; ceased; left_game)) :- any_trigger(Trigger).
item_slot(Object) :- object_slot(Object).
item_slot(firing(Trigger, Number)) :- firing_slot(Trigger, Number).
possible(height(Item), Height) :- item_slot(Item), stack_height(Height).
possible(aims(Item, Thing), yes) :- item_slot(Item), name_slot(Thing).
possible(host_named(Aura), yes) :- object_slot(Aura).
possible(out_of_reach(Thing), yes) :- name_slot(Thing).
possible(resolving, Card) :- object_slot(Card).
possible(resolving, Trigger) :- trigger_slot(Trigger).

% What only some topics and variants bring about
possible(face_down(Card), yes) :- object_slot(Card).
possible(put_under(Card), Depth) :- object_slot(Card), card_count(Depth), Depth > 0.
possible(put_under(Card), Depth + 1) :- object_slot(Card), card_count(Depth).
possible(won(Player), yes) :- covers(endings), seat(Player).
possible(left_this_turn(Player), yes) :- seat(Player), covers(options).
possible(left_this_turn(Player), yes) :- seat(Player), scope_variant((emperor; alternating_teams; grand_melee)).
possible(drew_from_nothing(Player), yes) :- covers(totals), seat(Player).
possible(mulligans(Player), 1..2) :- covers(totals), seat(Player).
possible(marked(Object), 1..4) :- covers(combat), object_slot(Object).
possible(deathtouched(Object), yes) :- covers(combat), object_slot(Object).
possible(assigned_to(Object, Thing), 0..2) :- covers(combat), object_slot(Object), name_slot(Thing).
possible((just_turned(Card); plane_left), yes) :- covers(decks), object_slot(Card).
possible(revealed(Object), yes) :- covers(descriptions), object_slot(Object).
possible(last_controller(Object), Player) :- covers(descriptions), object_slot(Object), seat(Player).
possible(defended_by(Object), Player) :- covers((combat; descriptions)), object_slot(Object), seat(Player).
possible(commander_damage(Player, Object), 1..4) :- covers(combat), seat(Player), object_slot(Object).
possible((run_out(Trigger); last_turn_of(Trigger)), yes) :- covers(descriptions), trigger_slot(Trigger).
possible((that_player; that_object_went_from), Player) :- covers(descriptions), seat(Player).
possible(that_object, Object) :- covers(descriptions), object_slot(Object).
possible(meant(Effect, Written, Thing), yes) :-
    effect_slot(Effect), description_slot(Kind, _, Written), Written != you, slot_of(Kind, Thing).
remembering_slot(Trigger, Number) :- firing_slot(Trigger, Number), covers(descriptions).
remembering_slot(Trigger, Number) :- firing_slot(Trigger, Number), role_ability(Trigger, _).
possible(that_object_moved, yes) :- covers(descriptions).
possible(meant(departure, Written, Thing), yes) :- description_slot(Kind, _, Written), Written != you, slot_of(Kind, Thing).
possible(exiled_by_former(Card), Source) :- covers(descriptions), object_slot(Card), object_slot(Source).
possible(since(Item, back), yes) :- waiting_slot(Item).
possible(since(Item, crowned(Player)), yes) :- waiting_slot(Item), seat(Player).
possible(since(resolution, gone), yes).
waiting_slot(resolution).
waiting_slot(Item) :- item_slot(Item).
possible(moved_since(Trigger, Number), yes) :- covers(descriptions), remembering_slot(Trigger, Number).
possible(went_from(Trigger, Number), Player) :- covers(descriptions), remembering_slot(Trigger, Number), seat(Player).
possible(fired_object(Trigger, Number), Object) :- remembering_slot(Trigger, Number), object_slot(Object).
possible(fired_player(Trigger, Number), Player) :- remembering_slot(Trigger, Number), seat(Player).
slot_of(marker, Marker) :- scope_variant(grand_melee), slot_of(player, Marker), slot_of(player, 4 * Marker).
slot_of(marker, 1) :- scope_variant(grand_melee).
possible(marker(Marker), Player) :- slot_of(marker, Marker), seat(Player).
possible(marker_waits(Marker), yes) :- slot_of(marker, Marker).
possible(removals(Marker), Times) :- slot_of(marker, Marker), slot_of(marker, Times).

% What house rules bring about. The labels are those that their rules write.
#defined note_label/1.
#defined house_answer/1.
note_slot(game).
note_slot(Thing) :- slot_of((player; object; effect), Thing).
possible(remembered(Label, Thing, Player), yes) :- note_label(Label), note_slot(Thing), seat(Player).
possible(answer(Question), Answer) :- house_answer(Answer), slot_of(question, Question).

% A sum has an amount for each player or for each object, and perhaps a total.
sum_of(0, 0).
sum_of(Terms + 1, Sum + Amount) :- sum_of(Terms, Sum), firing_number(Terms + 1), slot_of(number, Amount), Amount >= 0.
possible_sum((Sum; -Sum)) :- sum_of(_, Sum).
possible_sum(Total + Cards) :- slot_of(total, Total), card_count(Cards).

% A proof sets aside a step that runs past one of these. Any other value that is not possible is a broken lemma.
overflows(height(Item), Height) :- next(height(Item), Height), Height != none, not stack_height(Height).
overflows(stamp(Effect), Stamp) :- next(stamp(Effect), Stamp), not effect_stamp(Stamp).
overflows(latest(Trigger), Number) :- next(latest(Trigger), Number), not firing_number(Number).
overflows(latest(Trigger), Number) :- next(latest(Trigger), Number), inherent(Trigger), not any_trigger(Trigger).
is_a_number((life(Holder); poison(Holder); hand(Holder); library(Holder); mulligans(Holder))) :- slot_of((player; team), Holder).
is_a_number((marked(Object); put_under(Object))) :- object_slot(Object).
is_a_number((assigned_to(Object, Thing); commander_damage(Thing, Object))) :- object_slot(Object), name_slot(Thing).
is_a_number(counted(Player, Zone)) :- covers(totals), seat(Player), game_zone(Zone).
is_a_number(answer(Question)) :- covers(totals), slot_of(question, Question).
overflows(Thing, Value) :- next(Thing, Value), is_a_number(Thing), Value != none, not possible(Thing, Value).
:- overflows(_, _).
