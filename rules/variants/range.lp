% The limited range of influence option (801)

range(Player, Seats) :- given_range(Player, Seats).
range(Player, Seats) :- usual_range(Player, Seats), not given_range(Player, _).
limited :- range(_, _).

% Seats are counted as they were when the turn began (801.2c).
next(left_this_turn(Player), yes) :- limited, goes(Player).
next(left_this_turn(Player), none) :- left_this_turn(Player), turn_begins(_).
seat_counts(Player) :- limited, in_game(Player).
seat_counts(Player) :- left_this_turn(Player).
beside(Player, leftwards, Next) :- limited, seat_after(Player, Next).
beside(Player, rightwards, Next) :- limited, seat_after(Next, Player).
neighbour(Player, Way, Next) :- beside(Player, Way, Next), seat_counts(Next).
neighbour(Player, Way, Next) :- beside(Player, Way, Between), not seat_counts(Between), neighbour(Between, Way, Next).
seats_away(Player, Way, Next, 1) :- range(Player, Seats), Seats > 0, neighbour(Player, Way, Next).
seats_away(Player, Way, Next, Away + 1) :-
    seats_away(Player, Way, Other, Away), range(Player, Seats), Away < Seats, player(Away + 1), neighbour(Other, Way, Next).
out_of_range(Player, Other) :- range(Player, _), seat_counts(Other), Player != Other, not seats_away(Player, _, Other, _).

% An object is where its controller is, or else its owner. A battle is also with its protector (801.2d).
located(Object, Player) :- limited, object(Object), controller(Object, Player).
located(Object, Player) :- limited, owner(Object, Player), not controller(Object, _).
protected_near(Player, Battle) :- range(Player, _), protector(Battle, Other), not out_of_range(Player, Other).
too_far(Player, Other) :- out_of_range(Player, Other).
too_far(Player, Object) :-
    out_of_range(Player, Other), located(Object, Other), not protected_near(Player, Object), not reaches_all(Object).

% Planes and their abilities are exempt, except in Grand Melee (801.18).
reaches_all(Plane) :- limited, planar(Plane), not playing_variant(grand_melee).
reaches_all(Trigger) :- trigger_source(Trigger, Plane), reaches_all(Plane).
reaches_all(Ability) :- ability_source(Ability, Plane), reaches_all(Plane).

% The range of a player whom what is resolving lets choose, win or call a draw
unbounded :- resolving(Card), reaches_all(Card).
beyond_reach(Player, Other) :- out_of_range(Player, Other), not unbounded.

% Nothing out of range can be attacked, targeted or affected (801.3, 801.4, 801.10).
no_way(Player, Other, attacks_out_of_range) :- attacking_player(Player), out_of_range(Player, Other).
aims_too_far(Item, Thing) :-
    resolves(Item), aims(Item, Thing), item_controller(Item, Player), too_far(Player, Thing), card_of(Item, Card), not reaches_all(Card).
target_too_far(Trigger, Thing) :-
    stacking(Trigger, Number), fired_for(Trigger, Number, Player), target(Trigger, Thing), too_far(Player, Thing),
    not reaches_all(Trigger).
plays_part(target_out_of_range) :- aims_too_far(_, _).
plays_part(target_out_of_range) :- target_too_far(_, _).
untouchable(Thing) :- you(Player), too_far(Player, Thing), resolving(Card), not reaches_all(Card).
pinned(Object, effect_out_of_range) :- movable(Object), untouchable(Object).
refused(Object, effect_out_of_range) :-
    sent(Object, (battlefield; stack), _), sent_under(Object, Player), untouchable(Player), not returning(Object).
cannot_start(effect_out_of_range) :- new_key((control; to; goad; keeps_out; cannot_lose; cannot_win; bars_monarch), Thing), untouchable(Thing).
happens(unaffected(Player), yes, effect_out_of_range) :-
    now((leave(Written); lose(Written); win(Written); draw_card(Written))), means(Written, Player), untouchable(Player).
happens(unaffected(Player), yes, effect_out_of_range) :-
    now(of(Written)), not now(ask(_)), means(Written, Player), untouchable(Player).

% A static ability stops at its controller's range too. An Aura brings its host into range; for control of anything else,
% knots.lp looks at who holds it by then.
falls_short(Effect, Other) :-
    named(Effect, (bars_monarch; cannot_lose; cannot_win), Other), static_source(Effect, Source), controller(Source, Player),
    out_of_range(Player, Other), not reaches_all(Source).
plays_part(effect_out_of_range) :- works(Effect), falls_short(Effect, _).
ranged(Effect, Thing) :- limited, applies(Effect, Thing), static_source(Effect, Source), not attached(Source, Thing), not reaches_all(Source).
caution(range_of_static_effect, Effect) :- limited, works(Effect), named(Effect, enter_under, _).

% A trigger's whole occasion must be in range (801.7).
far_occasion(Trigger, Thing) :- sets_off(Trigger, Thing), would_control(Trigger, Player), too_far(Player, Thing).
far_occasion(Trigger, Thing) :-
    concerns(Trigger, Thing, _), would_control(Trigger, _), limited, not near_occasion(Trigger, Thing), not protector(Thing, _).
near_occasion(Trigger, Thing) :-
    concerns(Trigger, Thing, Other), would_control(Trigger, Player), limited, not out_of_range(Player, Other).
ignores(Trigger, Thing) :- far_occasion(Trigger, Thing), not reaches_all(Trigger).
plays_part(trigger_out_of_range) :- far_occasion(Trigger, _), not reaches_all(Trigger).

% Neither a look-up nor an "if" sees anything out of range (801.11).
next(answer(Question), none) :- now(look_up(Question)), answer(Question, _), now(of(Written)), means(Written, Player), untouchable(Player).
if_looks_at(Trigger, Player, Other) :- limited, if_about(Trigger, Player, Other).
if_looks_at(Trigger, Player, Object) :- limited, if_checked(Trigger, Player), only_if(Trigger, on_battlefield(Object)).
if_is_blind(Trigger, Player, Thing) :- if_looks_at(Trigger, Player, Thing), too_far(Player, Thing), not reaches_all(Trigger).
if_fails(Trigger, Player) :- if_is_blind(Trigger, Player, _).

% What is attached to something out of range comes off, and nothing enters so (801.8, 801.9, 301.5e, 303.4i).
host_too_far(Aura) :-
    sent(Aura, battlefield, _), type(Aura, aura), detail(Aura, host, Host), sent_under(Aura, Player), too_far(Player, Host).
refused(Aura, host_out_of_range) :- host_too_far(Aura), not zone(Aura, stack).
diverted(Aura, graveyard, host_out_of_range) :- host_too_far(Aura), zone(Aura, stack).
enters_apart(Object) :- enters(Object), detail(Object, host, Host), may_host(Host), arrives_under(Object, Player), too_far(Player, Host).
follows(attached_to(Object), none, equipment_out_of_range) :- enters_apart(Object).
overstretched(Object) :- attached(Object, Host), permanent(Object), controller(Object, Player), too_far(Player, Host).
state_based(zone(Aura), graveyard, aura_out_of_range) :- overstretched(Aura), type(Aura, aura).
state_based(attached_to(Object), none, equipment_out_of_range) :- overstretched(Object), not type(Object, aura).

% A win makes the opponents in range lose instead (801.14).
would_lose(Other, win_in_range) :- limited, wins(Player), opponent(Player, Other), in_game(Other), not beyond_reach(Player, Other).

% A stand-in must be in range (801.5a). With no opponent there, the nearest one to the left chooses (801.5c).
opponent_at_hand :- wants_opponent(Player), opponent(Player, Other), in_game(Other), not out_of_range(Player, Other).
looks_left(Player, Player) :- limited, wants_opponent(Player), not opponent_at_hand, not plane_asks.
looks_left(Player, Next) :- looks_left(Player, Seat), not opponent(Player, Seat), next_in_game(Seat, Next).
nearest_opponent(Other) :- looks_left(Player, Other), opponent(Player, Other).
passed_over(Other) :- reassigned(_, _), asker(Player), out_of_range(Player, Other), not nearest_opponent(Other), not plane_asks.
plane_asks :- reassigned(_, _), asking(Thing), reaches_all(Thing).
plane_asks :- reassigned(_, _), by_resolution, unbounded.
plays_part(nearest_chooses) :- nearest_opponent(_).
caution(stand_in_out_of_range, Player) :- nearest_opponent(Player).

% The same goes for a choice that an effect puts to an opponent.
lacks_chooser(Written, Player) :-
    limited, playing(Event), event(Event, ask(_)), event(Event, of(opponent_chosen_by(Written))), means(Written, Player),
    not may_pick(Player, _).
offered_choice(Written, Player, Next) :- lacks_chooser(Written, Player), you(Seat), next_in_game(Seat, Next).
offered_choice(Written, Player, Next) :- offered_choice(Written, Player, Seat), not opponent(Player, Seat), next_in_game(Seat, Next).
could_mean(opponent_chosen_by(Written), Other) :- offered_choice(Written, Player, Other), opponent(Player, Other).
plays_part(nearest_chooses) :- lacks_chooser(_, _).
