% What holds in every state, in the middle of an event too
%
% breaks(Name, Culprit) says that this state breaks one. Each is shown by induction: it holds on every well-formed
% board, and a step from any state in which they all hold keeps it.

broken(Name) :- breaks(Name, _).

% The ones that `audit` reports. A leaver is excused until the step of the procedure that deals with it.
invariant(departed_owns_nothing; departed_controls_nothing; departed_has_no_priority; departed_has_no_role).
invariant(departed_has_no_triggers; departed_takes_no_turn; one_controller).

done_with(Player, Step) :- left(Player), not leaving(Player), Step = (owned; effects; stack; rest).
done_with(Player, Step) :- leaving(Player), step_is_past(Step).

breaks(departed_owns_nothing, Object) :-
    done_with(Player, owned), owner(Object, Player), zone(Object, Zone), game_zone(Zone), Zone != ante,
    not kind(Object, ability).
breaks(departed_controls_nothing, Thing) :- done_with(Player, rest), controller(Thing, Player).
breaks(departed_has_no_priority, Player) :- priority(Player), left(Player).
breaks(departed_has_no_role, Player) :- role(_, Player), left(Player).
breaks(departed_has_no_triggers, Player) :-
    done_with(Player, stack), firing(Trigger, Number, on_stack), fired_for(Trigger, Number, Player).
breaks(departed_takes_no_turn, Player) :- step(untap), between_turns, turn(Player), takes_turn(Player), turn_missed(Player).
breaks(one_controller, Object) :- in_play(Object), #count { Player : controller(Object, Player) } != 1.

% Lemmas that the induction needs
breaks(holders_remain, Object) :- held_by(Object, Player), object(Object), done_with(Player, rest).
breaks(receivers_remain, Effect) :- effect(Effect, live), controls_what(Effect, _), receiver(Effect, Player), done_with(Player, effects).

% The shape of a state. No bundled provision can break it, which the tests show for all of them at once; so a proof
% about bundled provisions may take it for granted.
breaks(shape, Part) :- misshapen(Part).

misshapen(duration) :- still_lasting(Trigger), effect_key(Trigger, while_object, Object), zone(Object, stack).
misshapen(no_turn) :- not turn(_).
misshapen(no_rotation) :- not rotation(_).
misshapen(no_step) :- not step(_).
misshapen(no_cursor) :- not cursor(_).
misshapen(leaving) :- leaving(Player), not left(Player).
misshapen(drawn) :- drew(Player), not left(Player).
misshapen(missed) :- turn_missed(Player), not left(Player).
misshapen(count) :- counted(Player, _, _), not left(Player).
misshapen(procedure) :- leaving(_), not leaving_from(_).
misshapen(procedure) :- leaving_from(_), not leaving(_).
misshapen(resolution) :- inner(_), not you(_).
misshapen(resolution) :- inner(_), not resolving(_).
misshapen(resolution) :- inner(_), priority_with(_).
misshapen(resolution) :- inner(Event), Event != end, not scripted(Event).
misshapen(cursor) :- cursor(Event), Event != end, not scripted(Event).

seated(Player) :- turn(Player).
seated(Player) :- rotation(Player).
seated(Player) :- extra_turn(_, Player).
seated(Player) :- priority_with(Player).
seated(Player) :- you(Player).
seated(Player) :- left(Player).
seated(Player) :- role(_, Player).
seated(Player) :- belongs(_, Player).
seated(Player) :- maker(_, Player).
seated(Player) :- under(_, Player).
seated(Player) :- cast_by(_, Player).
seated(Player) :- held_by(_, Player).
seated(Player) :- creator(_, Player).
seated(Player) :- fired_for(_, _, Player).
seated(Player) :- protector(_, Player).
seated(Player) :- defended_by(_, Player).
misshapen(seat) :- seated(Player), not player(Player).

last_in_row(Player) :- uses(shared_team_turns), seat_after(Player, Next), opponent(Player, Next).
misshapen(seating) :- last_in_row(Player), last_in_row(Other), teammate(Player, Other).

misshapen(object) :- zone(Object, _), not object(Object).
misshapen(object) :- zone(Object, _), not belongs(Object, _).
misshapen(object) :- belongs(Object, _), not zone(Object, _).
misshapen(maker) :- zone(Token, _), kind(Token, token), not maker(Token, _).
misshapen(maker) :- maker(Object, _), not kind(Object, token).
misshapen(maker) :- maker(Object, _), not zone(Object, _).
misshapen(under) :- in_play(Object), not under(Object, _).
misshapen(ability) :- kind(Object, ability), zone(Object, Zone), Zone != stack, Zone != ceased.
misshapen(emblem) :- kind(Emblem, emblem), in_play(Emblem).
misshapen(plane) :- planar(Card), zone(Card, (battlefield; stack)).
misshapen(plane) :- planar(Card), exiled_until(Card, _).
misshapen(exile) :- exiled_until(Object, _), kind(Object, (ability; emblem)).
misshapen(loan) :- held_by(Object, _), object_slot(Object), not in_play(Object).
misshapen(loan) :- starting, held_by(_, _).
misshapen(exile) :- exiled_until(Card, _), not zone(Card, exile).
misshapen(commander) :- just_moved(Card), not kind(Card, card).
misshapen(commander) :- just_moved(Card), not zone(Card, graveyard), not zone(Card, exile).

needs_to_be_permanent(Object) :- attached(Object, _).
needs_to_be_permanent(Object) :- phased_out(Object, _).
needs_to_be_permanent(Object) :- attacking(Object, _).
needs_to_be_permanent(Object) :- protector(Object, _).
needs_to_be_permanent(Object) :- cast_by(Object, _).
needs_to_be_permanent(Object) :- awaits_hold(Object).
misshapen(permanent) :- needs_to_be_permanent(Object), not zone(Object, battlefield).

misshapen(effect) :- effect(Effect, _), not declared_effect(Effect).
misshapen(effect) :-
    effect(Effect, live), effect_key(Effect, to, _), controls_what(Effect, Object), object(Object), not in_play(Object).
misshapen(firing) :- firing(Trigger, _, _), not declared_trigger(Trigger), not inherent(Trigger).
misshapen(firing) :- firing(Trigger, Number, _), not fired_for(Trigger, Number, _).
misshapen(firing) :- fired_for(Trigger, Number, _), not firing(Trigger, Number, _).
misshapen(firing) :- firing(Trigger, _, _), not latest(Trigger, _).
misshapen(firing) :- firing(Trigger, Number, _), latest(Trigger, Latest), Latest < Number.
misshapen(firing) :- latest(Trigger, _), not trigger(Trigger, _).
misshapen(height) :- zone(Object, stack), not height(Object, _).
misshapen(height) :- height(Object, _), object_slot(Object), not zone(Object, stack).
misshapen(height) :- firing(Trigger, Number, on_stack), not height(firing(Trigger, Number), _).
misshapen(height) :- height(firing(Trigger, Number), _), not firing(Trigger, Number, on_stack).
misshapen(height) :- height(Object, Height), object_slot(Object), height(Item, Height), Item != Object.
misshapen(aim) :- aims(Item, _), not height(Item, _).

in_memory(Thing) :- meant(_, _, Thing).
in_memory(Object) :- that_object(Object).
in_memory(Player) :- that_player(Player).
in_memory(Player) :- that_object_went_from(Player).
in_memory(Player) :- went_from(_, _, Player).
in_memory(Object) :- fired_object(_, _, Object).
in_memory(Player) :- fired_player(_, _, Player).
in_memory(Player) :- last_controller(_, Player).
misshapen(memory) :- in_memory(Thing), not nameable(Thing).
misshapen(memory) :- description_slot(_, one, Written), effect_slot(Effect), #count { Thing : meant(Effect, Written, Thing) } > 1.
