% How much combat damage goes where, and what it does (120.3, 510.1, 702.15, 702.19)
%
% A player may divide damage in many ways. This follows the usual one: lethal damage to each creature in turn.
% Loyalty and defence are not tracked, and there is one damage step.

% Creatures that fight each other
powerless(Creature) :- power(Creature, Power), Power <= 0.
opposes(Attacker, Blocker) :- fights(Attacker, _), blocks(Blocker, Attacker).
opposes(Blocker, Attacker) :- fights(Attacker, _), blocks(Blocker, Attacker).
strikes(Creature, Other) :- opposes(Creature, Other), not powerless(Creature).

lethal(Creature, Other, 1) :- strikes(Creature, Other), power(Creature, _), keyword(Creature, deathtouch).
lethal(Creature, Other, Power) :-
    strikes(Creature, Other), power(Creature, Power), not keyword(Creature, deathtouch), not toughness(Other, _).
lethal(Creature, Other, Left) :-
    strikes(Creature, Other), power(Creature, _), not keyword(Creature, deathtouch), toughness_left(Other, Left).
toughness_left(Creature, Toughness) :- toughness(Creature, Toughness), Toughness > 0, not marked(Creature, _).
toughness_left(Creature, Toughness - Damage) :- toughness(Creature, Toughness), marked(Creature, Damage), Damage < Toughness.
toughness_left(Creature, 0) :- toughness(Creature, Toughness), marked(Creature, Damage), Damage >= Toughness.
toughness_left(Creature, 0) :- toughness(Creature, Toughness), Toughness <= 0.

% With too little power for all of them, its controller chooses which comes first.
in_combat(Creature) :- fights(Creature, _).
in_combat(Creature) :- opposes(Creature, _).
spare(Creature, Power - Needed) :-
    in_combat(Creature), power(Creature, Power), Power > 0, Needed = #sum { Damage, Other : lethal(Creature, Other, Damage) }.
outnumbered(Creature) :- spare(Creature, Spare), Spare < 0, lethal(Creature, One, _), lethal(Creature, Other, _), One < Other.
option(hit_first(Creature), Other) :- outnumbered(Creature), lethal(Creature, Other, _).
hit_before(Creature, One, Other) :- chosen(hit_first(Creature), One), lethal(Creature, Other, _), One != Other.
hit_before(Creature, One, Other) :-
    lethal(Creature, One, _), lethal(Creature, Other, _), One < Other, not chosen(hit_first(Creature), Other).
power_left(Creature, Other, Power - Used) :-
    lethal(Creature, Other, _), power(Creature, Power),
    Used = #sum { Damage, One : hit_before(Creature, One, Other), lethal(Creature, One, Damage) }.
share(Creature, Other, Damage) :- lethal(Creature, Other, Damage), power_left(Creature, Other, Left), Damage <= Left.
share(Creature, Other, Left) :- lethal(Creature, Other, Damage), power_left(Creature, Other, Left), 0 < Left, Left < Damage.

% What is spare tramples over. Otherwise it goes to the first as well.
gets_through(Attacker) :- fights(Attacker, _), not blocked(Attacker), not powerless(Attacker).
gets_through(Attacker) :- fights(Attacker, _), keyword(Attacker, trample), not opposes(Attacker, _), not powerless(Attacker).
gets_through(Attacker) :- fights(Attacker, _), keyword(Attacker, trample), spare(Attacker, Spare), Spare > 0.
overkill(Creature, Other, Spare) :-
    spare(Creature, Spare), Spare > 0, not assigns(Creature, _), lethal(Creature, Other, _), not hit_before(Creature, _, Other).
assigned_now(Creature, Other, Damage + Spare) :- share(Creature, Other, Damage), overkill(Creature, Other, Spare).
assigned_now(Creature, Other, Damage) :- share(Creature, Other, Damage), not overkill(Creature, Other, _).
assigned_now(Creature, Other, 0) :- strikes(Creature, Other), not power(Creature, _).
assigned_now(Attacker, Defender, Spare) :- assigns(Attacker, Defender), spare(Attacker, Spare).

hits_blocker(Attacker) :- fights(Attacker, _), strikes(Attacker, _).
happens(damage(Attacker), not_assigned, no_power) :- fights(Attacker, _), powerless(Attacker).
happens(damage(Attacker), not_assigned, no_blocker_left) :-
    fights(Attacker, _), not powerless(Attacker), not gets_through(Attacker), not hits_blocker(Attacker).
happens(damage(Attacker), assigned, damage_assigned) :- hits_blocker(Attacker), not dealing.
next(damage_to(Attacker), nothing) :- hits_blocker(Attacker), not assigns(Attacker, _).
plays_part(trample) :- blocked(Attacker), gets_through(Attacker).

% Damage that waits to be dealt is lost with its recipient and, since July 2009, with its source.
next(assigned_to(Creature, Other), Damage) :- assigned_now(Creature, Other, Damage), not dealing.
damage_owed :- assigned_to(_, _, _).
spent_damage(Creature, Other) :- assigned_to(Creature, Other, _), dealing.
spent_damage(Creature, Other) :- assigned_to(Creature, Other, _), in_combat(Creature), not assigned_now(Creature, Other, _).
spent_damage(Creature, Other) :- assigned_to(Creature, Other, _), moves(Other, _).
spent_damage(Creature, Other) :- provision(damage_is_immediate), assigned_to(Creature, Other, _), moves(Creature, _).
next(assigned_to(Creature, Other), none) :- spent_damage(Creature, Other).
falling(Creature, Other, Damage) :- dealing, assigned_now(Creature, Other, Damage).
falling(Creature, Other, Damage) :- dealing, assigned_to(Creature, Other, Damage), not in_combat(Creature).

wounds(Creature, Other, Damage) :- falling(Creature, Other, Damage), not in_flight(Creature, Other), object(Other).
wounds(Attacker, Walker, Damage) :- falling(Attacker, Walker, Damage), lands(Attacker, Walker), type(Walker, creature).
blow(Creature, Other, Damage) :- wounds(Creature, Other, Damage), Damage > 0.
blow(Attacker, Defender, Damage) :- falling(Attacker, Defender, Damage), lands(Attacker, Defender).
wounds_blocker(Attacker) :- wounds(Attacker, _, _), fights(Attacker, _).
wounds_blocker(Attacker) :- wounds(Attacker, _, _), held_over(Attacker).
happens(damage(Attacker), dealt, damage_dealt) :- wounds_blocker(Attacker).

% Damage to a player
hits_player(Attacker, Player) :- lands(Attacker, Player), player(Player).
gains(Player, -Damage, Attacker, damage_to_player) :- blow(Attacker, Player, Damage), player(Player), not still_hit(Attacker, _).
happens(commander_damage(Player, Commander), count(Before + Damage), commander_kills) :-
    blow(Commander, Player, Damage), tally(Player, Commander, Before), not still_hit(Commander, _).
tally(Player, Commander, Before) :- commander_damage(Player, Commander, Before).
tally(Player, Commander, 0) :- hits_player(Commander, Player), type(Commander, commander), not commander_damage(Player, Commander, _).
next(commander_damage(Player, Commander), Damage) :- becomes(commander_damage(Player, Commander), count(Damage)).
sets_off(Trigger, Source) :- trigger_when(Trigger, deals_combat_damage), trigger_source(Trigger, Source), hits_player(Source, _).
gains(Player, Damage, (Creature, Other), lifelink) :-
    blow(Creature, Other, Damage), keyword(Creature, lifelink), controller(Creature, Player).

% Damage to a creature stays on it for the turn.
wounded(Creature) :- wounds(_, Creature, Damage), Damage > 0, toughness(Creature, _).
happens(marked(Creature), count(Damage), damage_marked) :-
    wounded(Creature),
    Damage = #sum { New, Other : wounds(Other, Creature, New); Old, before : marked(Creature, Old) }.
next(marked(Creature), Damage) :- becomes(marked(Creature), count(Damage)).
next(marked(Creature), none) :- marked(Creature, _), moves(Creature, _).
next(marked(Creature), none) :- marked(Creature, _), first_stop(cleanup).
next(deathtouched(Other), yes) :- wounds(Creature, Other, Damage), Damage > 0, keyword(Creature, deathtouch).
next(deathtouched(Creature), none) :- deathtouched(Creature), checking.
next(deathtouched(Creature), none) :- deathtouched(Creature), moves(Creature, _).
check_needed :- deathtouched(_).

state_based(zone(Creature), graveyard, no_toughness) :-
    permanent(Creature), toughness(Creature, Toughness), Toughness <= 0, not noncreature(Creature).
state_based(zone(Creature), graveyard, lethal_damage) :-
    permanent(Creature), marked(Creature, Damage), toughness(Creature, Toughness), 0 < Toughness, Toughness <= Damage,
    not keyword(Creature, indestructible).
state_based(zone(Creature), graveyard, deathtouch) :-
    permanent(Creature), deathtouched(Creature), not keyword(Creature, indestructible).

% What is not played in full
caution(usual_assignment, Attacker) :- hits_blocker(Attacker), gets_through(Attacker).
caution(usual_assignment, Creature) :- lethal(Creature, One, _), lethal(Creature, Other, _), One < Other.
caution(usual_assignment, Attacker) :-
    hits_blocker(Attacker), keyword(Attacker, trample), strikes(Attacker, Blocker), strikes(Other, Blocker), Attacker != Other.
caution(power_not_given, Creature) :- strikes(Creature, _), not power(Creature, _).
caution(power_not_given, Attacker) :-
    hits_player(Attacker, Player), not power(Attacker, _), total_of(Player, Holder), life(Holder, _).
caution(power_not_given, Attacker) :- lands(Attacker, _), not power(Attacker, _), keyword(Attacker, lifelink).
caution(power_not_given, Attacker) :- hits_player(Attacker, Player), not power(Attacker, _), commander_damage(Player, Attacker, _).
caution(toughness_not_given, Other) :- strikes(_, Other), not toughness(Other, _).
caution(counters_not_tracked, Walker) :- lands(_, Walker), type(Walker, planeswalker).
caution(counters_not_tracked, Battle) :- blow(_, Battle, _), type(Battle, battle).
caution(keyword_not_played, Creature) :-
    in_combat(Creature), keyword(Creature, Keyword), Keyword != lifelink, Keyword != trample, Keyword != deathtouch,
    Keyword != indestructible, not no_part_in_damage(Keyword), not from_card_data(Creature).
no_part_in_damage(flying; reach; haste; vigilance; menace; defender; flash; hexproof; shroud; ward; foretell).
