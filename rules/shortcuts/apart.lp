% Choices that nothing else can depend on
%
% It is all the same to the rest of the game which zone a commander goes to (903.9), unless something will look there.

homing(Card, commander(Card), Zone) :- checking, just_moved(Card), zone(Card, Zone).
homing(Card, commander_instead(Card), Zone) :- may_turn_back(Card, Zone, _).
some_homing :- homing(_, _, _).
at_issue(Zone) :- homing(_, _, Zone).
at_issue(command) :- some_homing.
apart(Choice, (zone(Card); stays(Card))) :- homing(Card, Choice, _), not looked_for(Card), not zones_matter.

% The spells and triggers that may still resolve. A card that is put away stays there unless something brings it out.
brings_out :- to_come(Event), event(Event, move(_)), event(Event, to((battlefield; stack))).
brings_out :- some_homing, sent(_, (battlefield; stack), _).
brings_out :- some_homing, exiled_until(_, _).
put_away(Card) :- some_homing, zone(Card, (graveyard; exile; hand; library; left_game; ceased)).
put_away(Card) :- some_homing, zone(Card, command), type(Card, commander), kind(Card, card), not planar(Card).
stirs(Card) :- some_homing, object(Card), not put_away(Card).
stirs(Card) :- brings_out, object(Card).
stirs(Card) :- coming(cast(Card)).
may_resolve(Trigger) :- stirs(Card), trigger_source(Trigger, Card).
may_resolve(Trigger) :- some_homing, trigger_when(Trigger, _), not trigger_source(Trigger, _).
may_resolve(Trigger) :- some_homing, works_from(Trigger, _).
may_resolve(Trigger) :- some_homing, firing(Trigger, _, _).
may_resolve(Object) :- some_homing, zone(Object, stack), not resolving(Object).
may_resolve(Card) :- coming(cast(Card)).
may_resolve(Object) :- coming(to(stack)), object(Object).
may_resolve(Object) :- some_homing, sent(Object, stack, _).

% The events that may still be played
to_come(Event) :- some_homing, cursor(Event), not playing(Event).
to_come(Event) :- some_homing, inner(Event), not playing(Event).
to_come(Next) :- some_homing, playing(Event), event_after(Event, Next), not playing(Next).
to_come(Event) :- may_resolve(Card), first_event(Card, Event).
to_come(Next) :- to_come(Event), event_after(Event, Next).
to_come(First) :- to_come(Event), branch(Event, _, First).

% None of these looks into such a zone, except for the object that it names.
coming(Detail) :- to_come(Event), event(Event, Detail).
blind(Detail) :- coming(Detail), Detail = (leave(_); concede(_); lose(_); win(_); draw_game(_); take_role(_); happen(_); checkpoint).
blind(Detail) :- coming(Detail), Detail = (resolve(_); pass; advance_to(_); end_turn; end_turn_of(_); damage(_); attack(_, _); block(_, _)).
blind(Detail) :- coming(Detail), Detail = (gain_life; lose_life; add_poison; of(_); amount(_); draw_card(_); ask(_); cost).
blind(Detail) :- coming(Detail), Detail = (create(_); create_copies(_); add_effect(_); add_copy(_); end_effect(_)).
blind(Detail) :- coming(Detail), Detail = (move(_); to(_); under(_); belongs(_); maker(_); how(_); sacrificed_by(_); cast(_); actor(_)).
zones_matter :- coming(Detail), not blind(Detail).
looked_for(Card) :- homing(Card, _, _), coming((move(Card); cast(Card); create(Card))).

unsuspecting(Written) :-
    to_come(Event), describes(Event, Written), Written = (that_player; each_player; each_opponent; each_other_player; target(_); each(_)).
zones_matter :- to_come(Event), describes(Event, Written), not unsuspecting(Written).

% A filter for such a zone must belong to something that is over.
in_those_zones(Filter) :- at_issue(Zone), wants_of(Filter, zone(Zone)).
done_with(Filter) :- in_those_zones(Filter), describes(Event, each(Filter)), not to_come(Event).
done_with(Filter) :- in_those_zones(Filter), wants_of(Test, (some(Filter); no(Filter))), event(Event, if(Test)), not to_come(Event).
done_with(Filter) :- in_those_zones(Filter), wants_of(Test, (some(Filter); no(Filter))), provided(Trigger, Test), not may_resolve(Trigger).
done_with(Filter) :- in_those_zones(Filter), wants_of(Slot, object(Filter)), target_slot(Card, _, Slot), not may_resolve(Card).
zones_matter :- in_those_zones(Filter), not done_with(Filter).

% Nor does a rule, or a trigger.
zones_matter :- some_homing, unusual_trigger.
zones_matter :- at_issue((hand; library)), tracks_cards(_).
zones_matter :- at_issue(library), coming(draw_card(_)).
zones_matter :- at_issue(library), firing(monarch_draw, _, _).
looked_for(Card) :- homing(Card, commander_instead(Card), graveyard), trigger_when(_, (dies; another_dies; any_dies)).
looked_for(Card) :- homing(Card, _, _), trigger_source(Trigger, Card), works_from(Trigger, _).
looked_for(Card) :- homing(Card, _, _), effect_key(Effect, _, Card), not effect(Effect, ended).
looked_for(Card) :- homing(Card, _, _), target(_, Card).
looked_for(Card) :- homing(Card, _, _), aims(_, Card).
looked_for(Card) :- homing(Card, _, _), noted(_, target(_), Card).
looked_for(Card) :- homing(Card, _, _), plan(_, _, _, Card).
looked_for(Card) :- homing(Card, _, _), attached(_, Card).
looked_for(Card) :- homing(Card, _, _), exiled_until(Card, _).
looked_for(Card) :- homing(Card, _, _), detail(Card, _, _).
looked_for(Card) :- homing(Card, _, _), hidden(Card).
looked_for(Card) :- homing(Card, _, _), type(Card, (plane; phenomenon; scheme; vanguard)).
looked_for(Card) :- homing(Card, _, _), happens(zone(Card), Zone, _), happens(zone(Card), Other, _), Zone != Other.
