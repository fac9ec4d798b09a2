% Every cast of players, objects, effects and triggers in a scope
%
% The choice of each key comes from the vocabulary, as has_key(Thing, Key, Value), and with it the facts of
% step/board.lp. Proofs rest on this file. So it may rule out only what the reader or step/well_formed.lp refuses.

% The scope has numbered slots for each kind of thing, and for labels, values, types and places in the queue of turns.

seat(Seat) :- slot_of(player, Seat).
object_slot(Object) :- slot_of(object, Object).
effect_slot(Effect) :- slot_of(effect, Effect).
trigger_slot(Trigger) :- slot_of(trigger, Trigger).

% Slots are used from the first on.
slot_of(game, game).
declared(game, game).
declared(player, 1..2).
{ declared(Kind, Thing) } :- slot_of(Kind, Thing), Kind = (player; object; effect; trigger).
:- declared(Kind, Thing), slot_of(Kind, Thing - 1), not declared(Kind, Thing - 1), Kind = (player; object; effect; trigger).
declared(Kind, Thing) :- slot_of(Kind, Thing), Kind = (question; label; value).

% The scope fixes the variant, and two of them go without saying.
#defined covers/1.
#defined scope_variant/1.
has_key(game, variant, Variant) :- scope_variant(Variant), Variant != free_for_all, Variant != team_vs_team.
{ has_key(game, variant, Variant) } :- scope_variant(Variant).
variant(Variant) :- has_key(game, variant, Variant).

% In a game of teams there are at least two, and everybody is on one. They are numbered by their first seats.
declared(team, Team) :- slot_of(team, Team), not slot_of(team, Team - 2).
{ declared(team, Team) } :- slot_of(team, Team).
:- declared(team, Team), not member(Team, 1, _).
seats_by(Team, Seat) :- member(Team, _, Player), seat(Seat), Player <= Seat.
:- member(Team, _, Player), slot_of(team, Team - 1), not seats_by(Team - 1, Player).
:- player(Player), slot_of(team, _), #count { Team, Place : member(Team, Place, Player) } != 1.
:- has_key(game, markers(One), Player), has_key(game, markers(Other), Player), One < Other.

player(Player) :- declared(player, Player).
seat_after(Player, Player + 1) :- player(Player), player(Player + 1).
seat_after(Player, 1) :- player(Player), not player(Player + 1).
declared_effect(Effect) :- declared(effect, Effect).
declared_trigger(Trigger) :- declared(trigger, Trigger).
nameable(Thing) :- declared((player; object), Thing).

% An object or an effect is on the board at the start, or else an event brings it. Only a `then` can describe anything,
% and a search has at most one description inside another.
on_board(game).
{ on_board(Thing) } :- declared((object; effect), Thing).
may_describe(Thing, Kind, Number, Written) :- slot_of((object; effect; inner_event), Thing), description_slot(Kind, Number, Written).
may_be_inside(Kind, Thing) :- slot_of(Kind, Thing), Kind = (player; object).
may_be_inside(player, you). may_be_inside(object, that_object).
description(Written) :- description_slot(_, _, Written).  % as a fact, so that the grounder takes none for a name
speaks_of(Thing, Written) :- has_key(Thing, Key, Written), may_describe(Thing, _, _, Written), Key != does, Key != take_role(role).
speaks_of(Thing, Inner) :- speaks_of(Thing, Written), inside(Written, Inner).
:- speaks_of(_, Thing), slot_of(Kind, Thing), Kind = (player; object), not declared(Kind, Thing).
speaks_of_you(Thing) :- speaks_of(Thing, _).
:- speaks_of_you(Thing), on_board(Thing).

% Only a card has an owner apart from the player it entered under, and only a token has a maker.
:- has_key(Object, owner, Player), not has_key(Object, under, Player), not kind(Object, card).
:- has_key(Object, effect_controller, _), not kind(Object, token).
:- kind(Token, token), not has_key(Token, effect_controller, _).

% Some kinds of object have only one zone.
lives_in_command(Emblem) :- kind(Emblem, emblem).
lives_in_command(Card) :- type(Card, (plane; phenomenon)).
:- lives_in_command(Object), not has_key(Object, zone, command).
:- kind(Ability, ability), type(Ability, (scheme; vanguard)), not has_key(Ability, zone, command).
:- kind(Ability, ability), not lives_in_command(Ability), not type(Ability, scheme), not type(Ability, vanguard),
    not has_key(Ability, zone, stack).
:- ability_source(Object, _), not kind(Object, ability).

% Some keys are for permanents. A caster who is also `under` is left out, and an Aura spell's host is its target.
:- has_key(Object, (attached_to; protector; cast_by), _), object(Object), not has_key(Object, zone, battlefield).
:- has_key(Object, cast_by, Player), has_key(Object, under, Player).
:- has_key(Object, attached_to, Object).

% Some keys need a type.
:- type(Object, siege), not type(Object, battle).
:- has_key(Object, protector, _), not type(Object, battle).
:- has_key(_, attacking, Object), object(Object), not type(Object, battle), not type(Object, planeswalker).
:- has_key(Object, scheme_deck, _), not type(Object, scheme).
:- has_key(Object, scheme_deck, _), not has_key(Object, zone, command).
:- has_key(Object, planar_deck, _), not type(Object, plane), not type(Object, phenomenon).

% A token or an emblem has nothing to resolve, unless it is written onto the stack.
never_resolves(Object) :- kind(Object, (token; emblem)), not has_key(Object, zone, stack).
:- never_resolves(Object), target(Object, _).
:- never_resolves(Object), first_event(Object, _).

% A control effect has resolved or is static, and does nothing else.
:- has_key(Effect, to, _), not has_key(Effect, control, _).
:- has_key(Effect, control, _), #count { Key : has_key(Effect, Key, _), Key = (to; source) } != 1.
:- has_key(Effect, control, _), has_key(Effect, (keeps_phased_out; bars_monarch; creatures_enter_under; goad; cannot_lose; cannot_win), _).
:- has_key(Effect, goad, _), not has_key(Effect, by, _).
:- has_key(Effect, by, _), not has_key(Effect, goad, _).
:- deployment(Effect), not has_key(Effect, to, _).
:- has_key(Effect, control, _), has_key(Effect, source, Source), kind(Source, ability).

% A trigger has one thing that says who controls it.
:- declared_trigger(Trigger), #count { Key : has_key(Trigger, Key, _), Key = (source; controller; holder) } != 1.
:- has_key(Trigger, when, Occasion), needs_source(Occasion), not trigger_source(Trigger, _).
:- declared_trigger(Trigger), has_key(Trigger, until, _), not trigger_controller(Trigger, _).
