% Modes and targets: choosing them, one in each step (601.2b, 601.2c, 603.3c, 603.3d), and checking them again (608.2b)

modal(Card) :- first_event(Card, Event), event(Event, modes).
needs_aim(Card) :- target_slot(Card, _, _).
needs_aim(Card) :- modal(Card).
first_aim(Card, mode) :- modal(Card).
first_aim(Card, 1) :- target_slot(Card, 1, _), not modal(Card).

% Where no life is counted, the targets of a trigger that only changes life totals are not followed, unless they are named.
in_script(Trigger, Event) :- target_slot(Trigger, _, _), trigger_source(Trigger, _), first_event(Trigger, Event).
in_script(Trigger, Next) :- in_script(Trigger, Event), event_after(Event, Next), Next != end.
does_more(Trigger) :- in_script(Trigger, Event), not event(Event, lose_life), not event(Event, gain_life).
target_named(Trigger) :- cast_plan(Trigger, Plan), plan(Plan, target, _, _).
idle_aim(Trigger) :-
    in_script(Trigger, _), not does_more(Trigger), not life(_, _), not counts_losses, not plan(Trigger, target, _, _),
    not target_named(Trigger).
caution(target_not_followed, Trigger) :- pushed(_, Trigger), idle_aim(Trigger).
passes_quietly :- resolving(Trigger), idle_aim(Trigger).

newly_pushed(Item, Card) :- pushed(Item, Card), needs_aim(Card), not cast_onto(Card, _), not idle_aim(Card).
newly_pushed(Spell, Spell) :- starting, height(Spell, _), needs_aim(Spell).
next(to_aim(Item), First) :- newly_pushed(Item, Card), first_aim(Card, First).
next(trusted(Spell), yes) :- starting, height(Spell, _), needs_aim(Spell).
urgent :- starting, height(Spell, _), needs_aim(Spell).
urgent :- to_aim(_, _).

% What a `cast` or an `activate` says serves the spell or ability, then its triggers on being cast and on entering, and
% the delayed triggers that any of these create, for as long as it lasts.
% Otherwise each has its own list, which it reads from the top each time.
serves_cast(Trigger, Source) :- trigger_source(Trigger, Source), trigger_when(Trigger, (cast; enters; any_enters)).
cast_plan(Card, Plan) :- cast_with(Card, Plan).
cast_plan(Trigger, Plan) :- serves_cast(Trigger, Source), cast_with(Source, Plan).
next(cast_with(Trigger), Plan) :- arming(Trigger), resolving(Card), cast_plan(Card, Plan).
used_up(Plan, Sort, Number) :- used(Plan, Sort, Number).
used_up(Plan, Sort, 0) :- plan(Plan, Sort, 1, _), not used(Plan, Sort, _).
next_in_plan(Plan, Sort, Answer) :- used_up(Plan, Sort, Number), plan(Plan, Sort, Number + 1, Answer).

later_to_aim(Item) :- to_aim(Item, _), to_aim(Other, _), Other < Item.
aiming(Item, Card, Number) :- stage(at_once), to_aim(Item, Number), not later_to_aim(Item), card_of(Item, Card).
from_cast(Plan) :- aiming(Item, Card, _), not aims_by(Item, _), cast_plan(Card, Plan), next_in_plan(Plan, target, _).
aiming_plan(Plan) :- aiming(Item, _, _), aims_by(Item, Plan).
aiming_plan(Plan) :- from_cast(Plan).
aiming_plan(Card) :- aiming(Item, Card, _), not aims_by(Item, _), not from_cast(_).
told_target(Thing) :- aiming_plan(Plan), next_in_plan(Plan, target, Thing).

% What can be a target
slot_in_view(Item, Number, Slot) :- aiming(Item, Card, Number), target_slot(Card, Number, Slot).
slot_in_view(Item, Number, Slot) :- aiming(Item, Card, mode), target_slot(Card, Number, Slot).
slot_in_view(Item, Number, Slot) :- next_to_resolve(Item, Card), target_slot(Card, Number, Slot).
next_to_resolve(Item, Card) :- top_height(Top), height(Item, Top), card_of(Item, Card), not to_aim(Item, _), not inner(_).
sifts(Filter, Item, Object) :-
    aiming(Item, _, _), slot_in_view(Item, _, Slot), wants_of(Slot, object(Filter)), within(Filter, Object), Object != Item.
sifts(Filter, Item, Object) :-
    slot_in_view(Item, Number, Slot), noted(Item, target(Number), Object), wants_of(Slot, object(Filter)), within(Filter, Object).

suitable(Item, Number, Object) :- slot_in_view(Item, Number, Slot), wants_of(Slot, object(Filter)), may_fit(Filter, Item, Object).
suitable(Item, Number, Player) :-
    slot_in_view(Item, Number, Slot), wants_of(Slot, player(Who)), is_who(Item, Who, Player), in_game(Player).
shielded(Item, Object) :- suitable(Item, _, Object), permanent(Object), keyword(Object, shroud).
shielded(Item, Object) :-
    suitable(Item, _, Object), permanent(Object), keyword(Object, hexproof), controller(Object, Player), sees_as(Item, Other),
    opponent(Player, Other).
shielded(Item, Thing) :- suitable(Item, _, Thing), sees_as(Item, Player), too_far(Player, Thing), card_of(Item, Card), not reaches_all(Card).
can_target(Item, Number, Thing) :- suitable(Item, Number, Thing), not shielded(Item, Thing).

% With one target for each opponent, each is tied to the player who held it then.
one_each(Item, Number) :- slot_in_view(Item, Number, Slot), wants_of(Slot, per_opponent).
holder_of(Object, Player) :- one_each(Item, Number), can_target(Item, Number, Object), controller(Object, Player).
holder_of(Card, Player) :- one_each(Item, Number), can_target(Item, Number, Card), not controller(Card, _), owner(Card, Player).
spoken_for(Object) :- aiming(Item, _, _), holder_of(Object, Player), noted(Item, taken_from(_), Player).
spoken_for(Object) :- aiming(Item, _, _), holder_of(Object, Player), sees_as(Item, Own), not opponent(Own, Player).

% "Another target"
spoken_for(Thing) :- filling(Item, Number, Slot), wants_of(Slot, another), noted(Item, target(Earlier), Thing), Earlier < Number.

% The mode. It needs targets, and fits the first that the scenario names.
mode_of(Item, Mode) :- aiming(Item, Card, mode), first_event(Card, Event), branch(Event, Mode, _).
mode_lacks_target(Mode) :-
    aiming(Item, _, mode), slot_in_view(Item, Number, Slot), wants_of(Slot, mode(Mode)), not wants_of(Slot, optional),
    not can_target(Item, Number, _), not trusted(Item).
mode_fits_target(Mode) :-
    aiming(Item, _, mode), slot_in_view(Item, Number, Slot), wants_of(Slot, mode(Mode)), told_target(Thing), can_target(Item, Number, Thing).
mode_from_cast(Mode) :- aiming(_, Card, mode), cast_plan(Card, Plan), plan_mode(Plan, Mode).
told_mode(Mode) :- mode_from_cast(Mode).
told_mode(Mode) :- aiming(_, Card, mode), plan_mode(Card, Mode), not mode_from_cast(_).
possible_mode(Mode) :- mode_of(_, Mode), not mode_lacks_target(Mode), told_mode(Mode).
possible_mode(Mode) :- mode_of(_, Mode), not mode_lacks_target(Mode), not told_mode(_), mode_fits_target(Mode).
possible_mode(Mode) :- mode_of(_, Mode), not mode_lacks_target(Mode), not told_mode(_), not mode_fits_target(_).
option(mode(Card), count(Mode)) :- aiming(_, Card, mode), possible_mode(Mode).
takes_note(Item, mode, count(Mode)) :- aiming(Item, Card, mode), possible_mode(Mode), chosen(mode(Card), count(Mode)).
happens(mode(Card), count(Mode), mode_chosen) :- aiming(_, Card, mode), possible_mode(Mode), chosen(mode(Card), count(Mode)).
cannot_aim :- aiming(_, _, mode), not possible_mode(_).

% The slot at hand
other_mode(Item, Number) :- aiming(Item, Card, Number), target_slot(Card, Number, Slot), wants_of(Slot, mode(Mode)), not noted(Item, mode, count(Mode)).
filling(Item, Number, Slot) :- aiming(Item, Card, Number), target_slot(Card, Number, Slot), not other_mode(Item, Number).
filled(Count) :- filling(Item, Number, _), Count = #count { Thing : noted(Item, target(Number), Thing) }.
free_target(Thing) :- filling(Item, Number, _), can_target(Item, Number, Thing), not noted(Item, target(Number), Thing), not spoken_for(Thing).
may_stop :- filling(_, _, Slot), wants_of(Slot, optional).
may_stop :- filling(Item, Number, _), one_each(Item, Number), not free_target(_).
may_stop :- filling(Item, Number, _), one_each(Item, Number), filled(Count), Count > 0, aiming_plan(Plan), plan(Plan, target, _, _).

% What the scenario names is taken if it can be. A spell that starts on the stack is believed.
right_kind(Thing) :- filling(_, _, Slot), told_target(Thing), player(Thing), wants_of(Slot, player(_)).
right_kind(Thing) :- filling(_, _, Slot), told_target(Thing), object(Thing), wants_of(Slot, object(_)).
obeys(Thing) :- told_target(Thing), free_target(Thing).
obeys(Thing) :- right_kind(Thing), filling(Item, _, _), trusted(Item).
stops_as_told :- may_stop, not obeys(_), aiming_plan(Plan), plan(Plan, target, _, _).
declines :- may_stop, told_target(nothing).
misnamed(Thing) :- filling(_, _, _), told_target(Thing), not obeys(Thing), not may_stop.

% Anything else is followed every way. Of optional targets, only one order is.
open_slot :- filling(_, _, _), not obeys(_), not stops_as_told.
out_of_order(Thing) :- may_stop, filling(Item, Number, _), free_target(Thing), noted(Item, target(Number), Other), Thing < Other.
open_target(Thing) :- open_slot, free_target(Thing), not out_of_order(Thing).
option(target(Card), Thing) :- aiming(_, Card, _), open_target(Thing).
option(target(Card), nothing) :- aiming(_, Card, _), open_slot, may_stop.
cannot_aim :- open_slot, not open_target(_), not may_stop.

new_target(Thing) :- obeys(Thing).
new_target(Thing) :- open_target(Thing), aiming(_, Card, _), chosen(target(Card), Thing).
takes_note(Item, target(Number), Thing) :- filling(Item, Number, _), new_target(Thing).
takes_note(Item, taken_from(Object), Player) :- filling(Item, _, _), new_target(Object), holder_of(Object, Player).
next(aims(Item, Thing), yes) :- filling(Item, _, _), new_target(Thing).
happens(targets(Card), Thing, target_chosen) :- aiming(_, Card, _), new_target(Thing).
caution(types_not_given, Object) :-
    filling(_, _, Slot), new_target(Object), not obeys(Object), wants_of(Slot, object(Filter)), guessed(Filter, Object).
caution(traits_presumed, Object) :-
    filling(_, _, Slot), new_target(Object), not obeys(Object), wants_of(Slot, object(Filter)), unsure(Filter, Object).

room(Count) :- filling(_, _, Slot), wants_of(Slot, count(Count)).
room(1) :- filling(_, _, Slot), not wants_of(Slot, count(_)).
slot_stays :- new_target(_), filled(Count), room(Most), Count + 1 < Most.
slot_stays :- new_target(_), filling(Item, Number, _), one_each(Item, Number).
slot_next(1) :- aiming(_, _, mode).
slot_next(Number + 1) :- aiming(_, _, Number), Number != mode, not slot_stays.
aims_on :- slot_stays.
aims_on :- aiming(_, Card, _), slot_next(Number), target_slot(Card, Number, _), not cannot_aim.
aim_ends(Item) :- aiming(Item, _, _), not aims_on.
aim_ends(Item) :- to_aim(Item, _), popped(Item).
next(to_aim(Item), Number) :- aiming(Item, _, _), slot_next(Number), not aim_ends(Item).
next(aims_by(Item), Plan) :- aiming(Item, _, _), aiming_plan(Plan), not aim_ends(Item).
next((to_aim(Item); aims_by(Item); trusted(Item)), none) :- aim_ends(Item).

reads_target :- obeys(_).
reads_target :- declines.
reads_target :- misnamed(_).
targets_read(Number + 1) :- aiming_plan(Plan), used_up(Plan, target, Number), reads_target.
targets_read(Number) :- aiming_plan(Plan), used_up(Plan, target, Number), not reads_target.
starts_over :- aiming(Item, Card, _), aiming_plan(Card), aim_ends(Item).
next(used(Plan, target), Number) :- aiming_plan(Plan), targets_read(Number), reads_target, not starts_over.
next(used(Plan, target), none) :- aiming_plan(Plan), starts_over.

% A player cannot cast a spell, or activate an ability, with an illegal target. A trigger looks for another (603.3d).
left_over(Thing) :- aiming(Item, _, _), aim_ends(Item), aiming_plan(Plan), targets_read(Number), plan(Plan, target, Number + 1, Thing).
shares_targets(Card) :- serves_cast(Trigger, Card), needs_aim(Trigger).
shares_targets(Card) :- in_then(Card, Event), delayed_aim(Event).
delayed_aim(Event) :- event(Event, add_trigger(Trigger)), needs_aim(Trigger).
in_then(Card, Event) :- cast_or_activated(Card), delayed_aim(_), first_event(Card, Event).
in_then(Card, Next) :- in_then(Card, Event), event_after(Event, Next), Next != end.
in_then(Card, First) :- in_then(Card, Event), branch(Event, _, First).
wrong_target(one_target_too_many, Thing) :-
    aiming(Card, Card, _), left_over(Thing), not shares_targets(Card), not cannot_aim, not misnamed(_), not open_slot, not aiming(_, _, mode).
wrong_target(Reason, Thing) :- aiming(Card, Card, _), misnamed(Thing), (_, Reason) = #min { (Rank, Why) : no_target(Why, Rank, Thing) }.
wrong_target(target_is_gone, Thing) :- freely_aimed(_, Thing), not targetable(Thing).
no_target(target_out_of_order, 1, Thing) :- misnamed(Thing), not right_kind(Thing).
no_target(target_is_gone, 2, Thing) :- misnamed(Thing), not targetable(Thing).
no_target(target_is_elsewhere, 3, Thing) :- misnamed(Thing), object(Thing), filling(_, _, Slot), wants_of(Slot, object(Filter)), not within(Filter, Thing).
no_target(target_is_shielded, 4, Thing) :- misnamed(Thing), filling(Item, _, _), shielded(Item, Thing).
no_target(cannot_target, 5, Thing) :- misnamed(Thing).
wanted_target(Thing) :- told_target(Thing).
named_by(Card, Event) :- aiming(Card, Card, _), cast_with(Card, cast(Event)).
named_by(Card, Event) :- playing(Event), freely_aimed(Card, _).
fault(Reason, at(Event, Card, Thing)) :- wrong_target(Reason, Thing), named_by(Card, Event).
fault(Reason, pair(Card, Thing)) :- wrong_target(Reason, Thing), aiming(Card, Card, _), not named_by(Card, _).
fault(nothing_to_target, Card) :- aiming(Card, Card, _), cannot_aim, not misnamed(_), not no_such_mode.
no_such_mode :- told_mode(Mode), not mode_of(_, Mode).
fault(no_such_mode, Card) :- aiming(_, Card, mode), no_such_mode.
has_modes(Card) :- modal(Card).
has_modes(Card) :- serves_cast(Trigger, Card), modal(Trigger).
caution(mode_not_used, Card) :- playing(Event), announced(Card), plan_mode(cast(Event), _), not has_modes(Card).
caution(target_not_possible, Trigger) :- aiming(firing(Trigger, _), _, _), misnamed(_).
caution(target_not_possible, Trigger) :- aiming(firing(Trigger, _), _, _), aiming_plan(Trigger), left_over(_).
caution(target_not_used, Card) :- done, cast_with(Card, Plan), object(Card), next_in_plan(Plan, target, _), not aims_freely(Card).
happens(firing(Trigger, Number), ceased, no_target_to_choose) :- aiming(firing(Trigger, Number), _, _), cannot_aim.

% A spell or an ability whose text says nothing of targets, as far as it is played, has those that its event names.
cast_or_activated(Card) :- cast_with(Card, _).
cast_or_activated(Card) :- announced(Card).
may_have_targets(Card) :- cast_or_activated(Card), type(Card, (instant; sorcery; aura)).
may_have_targets(Ability) :- cast_or_activated(Ability), kind(Ability, ability).
aims_freely(Card) :- may_have_targets(Card), not needs_aim(Card), not shares_targets(Card).
aims_freely(Aura) :- may_have_targets(Aura), not needs_aim(Aura), type(Aura, aura).
freely_aimed(Card, Thing) :- playing(Event), announced(Card), aims_freely(Card), plan(cast(Event), target, _, Thing), Thing != nothing.
wanted_target(Thing) :- freely_aimed(_, Thing).
takes_note(Card, target(0), Thing) :- freely_aimed(Card, Thing).
next(aims(Card, Thing), yes) :- freely_aimed(Card, Thing).
happens(targets(Card), Thing, target_chosen) :- freely_aimed(Card, Thing).
next(out_of_reach(Thing), yes) :- unfolds(Item, _), noted(Item, target(0), Thing), not legal_target(Item, Thing).

% As it resolves, a target must still fit.
changed_sides(Item, Object) :- noted(Item, taken_from(Object), Player), holder_of(Object, Other), Player != Other.
still_fits(Item, Number, Thing) :- noted(Item, target(Number), Thing), can_target(Item, Number, Thing), not changed_sides(Item, Thing).
unfit(Item, Thing) :- next_to_resolve(Item, _), noted(Item, target(Number), Thing), Number > 0, not still_fits(Item, _, Thing).
legal_in_slot(Item, Number, Thing) :- legal_target(Item, Thing), still_fits(Item, Number, Thing).
fizzles(Item) :- resolves(Item), noted(Item, target(_), _), not legal_target(Item, _), not needs_no_target(Item).
needs_no_target(Item) :- slot_in_view(Item, _, Slot), wants_of(Slot, resolves_without).

% A restriction that is not checked matters where the engine picks a target, and where it checks one again.
unchecked_slot(Item, Number) :- slot_in_view(Item, Number, Slot), wants_of(Slot, object(Filter)), wants_of(Filter, unchecked).
caution(restriction_not_checked, Card) :- aiming(Item, Card, Number), unchecked_slot(Item, Number), new_target(Thing), not obeys(Thing).
caution(restriction_not_checked, Card) :- legal_in_slot(Item, Number, _), unchecked_slot(Item, Number), card_of(Item, Card).
