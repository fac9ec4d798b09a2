% Continuous effects: when they start and when they end (611)

named(Effect, Key, Thing) :- effect_key(Effect, Key, Thing), not description(Thing).
named(Effect, Key, Thing) :- effect_key(Effect, Key, Written), meant(Effect, Written, Thing).
named(Effect, Key, Player) :- effect_key(Effect, Key, you), creator(Effect, Player).
controls_what(Effect, Thing) :- named(Effect, control, Thing).
receiver(Effect, Player) :- named(Effect, to, Player).
static_source(Effect, Source) :- named(Effect, source, Source).

% An effect may be waiting for a turn (723.1), or for its source to arrive (611.3b).
waits_for_turn(Effect) :- effect_key(Effect, from, _), not begun(Effect).
dormant(Effect) :- static_source(Effect, Source), not zone(Source, battlefield), not commanding(Source).
active(Effect) :- effect(Effect, live), not waits_for_turn(Effect), not dormant(Effect).

% A phased-out source affects nothing (702.26b); control.lp has the one exception.
muted(Effect) :- static_source(Effect, Source), phased_out(Source, _).
works(Effect) :- active(Effect), not muted(Effect).

timestamp(Effect, Stamp) :- stamp(Effect, Stamp).
timestamp(Effect, 0) :- declared_effect(Effect), not stamp(Effect, _).

% Adding one
adding(Effect) :- now(add_effect(Effect)).
new_key(Key, Thing) :- adding(Effect), effect_key(Effect, Key, Thing), not description(Thing).
new_key(Key, Thing) :- adding(Effect), effect_key(Effect, Key, Written), description(Written), means(Written, Thing).

cannot_start(nothing_to_affect) :-
    new_key(control, Object), object(Object), not permanent(Object), not zone(Object, stack).
cannot_start(nothing_to_affect) :- new_key(control, Player), left(Player).
cannot_start(nothing_to_affect) :- new_key(goad, Creature), not permanent(Creature).
cannot_start(illegal_target) :- new_key((control; goad), Thing), out_of_reach(Thing).
cannot_start(duration_never_starts) :-
    new_key(while_player, Player), new_key(while_object, Thing), not controller(Thing, Player).
cannot_start(duration_never_starts) :- new_key(while_object, Object), phased_out(Object, _).

added(Effect) :- adding(Effect), not cannot_start(_), not effect_refused(_).
happens(added(Effect), yes, scenario) :- added(Effect).
happens(effect(Effect), not_started, Cause) :- adding(Effect), cannot_start(Cause).
happens(effect(Effect), not_started, Cause) :- adding(Effect), effect_refused(Cause), not cannot_start(_).
caution(already_added, Effect) :- added(Effect), effect(Effect, live).
next(creator(Effect), Player) :- added(Effect), effect_key(Effect, _, you), you(Player).
next(begun(Effect), none) :- added(Effect), begun(Effect).
next(last_turn_of(Effect), none) :- starts(Effect), last_turn_of(Effect).

% A static ability starts, and is stamped, when its source takes up its post (613.7a). A control effect was tied to one
% object, so it does not come back; nor does one that would serve a departed player.
takes_post(Source) :- enters(Source).
takes_post(Plane) :- becomes(face_up(Plane), yes).
takes_post(Plane) :- planar(Plane), created(Plane), not now(face_down).
takes_post(Emblem) :- kind(Emblem, emblem), created(Emblem).
wakes(Effect) :- static_source(Effect, Source), takes_post(Source), effect(Effect, live).
wakes(Effect) :- static_source(Effect, Source), takes_post(Source), effect(Effect, ended), not spent(Effect).
spent(Effect) :- effect_key(Effect, control, _), not follows_host(Effect).
spent(Effect) :- provision(replacement_ends), named(Effect, enter_under, Player), left(Player).
follows(effect(Effect), active, static_ability) :- wakes(Effect), not ends(Effect).

starts(Effect) :- added(Effect).
starts(Effect) :- wakes(Effect), not ends(Effect).
newest_stamp(Newest) :- starts(_), Newest = #max { Stamp : stamp(_, Stamp); 0 }.
next(effect(Effect), live) :- starts(Effect).
next(stamp(Effect), Newest + 1) :- starts(Effect), newest_stamp(Newest).

% Ending one
happens(effect(Effect), ended, scenario) :- now(end_effect(Effect)), effect(Effect, live).

undone(Effect, new_object) :- controls_what(Effect, Object), renewed(Object), in_play(Object).
undone(Effect, new_object) :- controls_what(Effect, Object), moves(Object, (left_game; ceased)).
undone(Effect, new_object) :- named(Effect, (keeps_out; goad), Object), renewed(Object), zone(Object, _).
undone(Effect, as_long_as) :- named(Effect, while_object, Object), moves(Object, Zone), Zone != ceased, active(Effect).
undone(Effect, nothing_to_affect) :- controls_what(Effect, Player), goes(Player).
undone(Effect, static_ability) :- static_source(Effect, Source), moves(Source, _), not dormant(Effect).
undone(Effect, static_ability) :- static_source(Effect, Source), moves(Source, (left_game; ceased)).
follows(effect(Effect), ended, Cause) :- undone(Effect, Cause), effect(Effect, live).

ends(Effect) :- becomes(effect(Effect), ended).
ends(Effect) :- undone(Effect, _), effect(Effect, live).
next(effect(Effect), ended) :- ends(Effect).

% "For as long as" ends the moment its player loses control, or the permanent phases out (611.2b, 702.26f).
lapsed(Effect) :-
    active(Effect), named(Effect, while_player, Player), named(Effect, while_object, Thing),
    not controller(Thing, Player).
lapsed(Effect) :- active(Effect), named(Effect, while_object, Object), phased_out(Object, _), not lets_phase_in(Effect).
at_once(effect(Effect), ended, as_long_as) :- lapsed(Effect).

% Durations counted in turns (514.2, 611.2a)
expiring(Effect) :- active(Effect), effect_key(Effect, until, end_of_turn).
expiring(Effect) :- active(Effect), last_turn_of(Effect), not whole_turn(Effect), not lasts_elsewhere(Effect).

% Control of a player lasts for the whole of their turn, cleanup included (723.1).
whole_turn(Effect) :- last_turn_of(Effect), controls_what(Effect, Player), player(Player), not lasts_elsewhere(Effect).
happens(effect(Effect), ended, own_decisions) :- act(pass_turn), active(Effect), whole_turn(Effect).
happens(effect(Effect), ended, cleanup) :- act(expire), expiring(Effect).
happens(effect(Effect), ended, duration_over) :- turn_begins(Player), active(Effect), named(Effect, until_turn, Player).

its_turn(Effect) :- turn_begins(Player), effect(Effect, live), waits_for_turn(Effect), named(Effect, from, Player).
happens(effect(Effect), active, awaited_turn) :- its_turn(Effect), not dormant(Effect).
next(begun(Effect), yes) :- its_turn(Effect).

running(Effect) :- active(Effect).
running(Effect) :- its_turn(Effect), not dormant(Effect).
next(last_turn_of(Effect), yes) :- turn_begins(Player), running(Effect), named(Effect, through_turn, Player), not last_turn_of(Effect).
