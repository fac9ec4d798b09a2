% Declaring attackers and blockers (508.1, 509.1, 802)
%
% A scenario does not say what is tapped or newly arrived, so that is not checked. Evasion only gives a caution.

% The player who defends what is attacked
attacked(Defender) :- attacking(_, Defender).
attacked(Defender) :- playing(Event), event(Event, (attack(_, Defender); with(attacking, Defender))).
attacked(Player) :- playing(Event), event(Event, with(attacking, Written)), description(Written), player(Player).
attacked(Object) :- playing(Event), event(Event, with(attacking, Written)), description(Written), permanent(Object).
defends(Player, Player) :- attacked(Player), player(Player).
defends(Battle, Player) :- attacked(Battle), permanent(Battle), protector(Battle, Player).
defends(Walker, Player) :-
    attacked(Walker), permanent(Walker), type(Walker, planeswalker), not type(Walker, battle), controller(Walker, Player).

% Play goes on to combat first.
on_the_way_to_combat :- now(attack(_, _)), step(Step), earlier(Step, combat).
heading(combat) :- on_the_way_to_combat.
goes_on :- on_the_way_to_combat.
declared_attacker(Creature, Defender) :- now(attack(Creature, Defender)), step(combat), not combat_begins_first.
fault(combat_is_past, at(Event, Creature)) :- playing(Event), now(attack(Creature, _)), step(Step), earlier(combat, Step).

happens(attacking(Creature), Defender, attack_declared) :- declared_attacker(Creature, Defender).
next(attacking(Creature), Defender) :- declared_attacker(Creature, Defender).
next(damage(Creature), none) :- declared_attacker(Creature, _), damage(Creature, _).
next(blocked(Creature), none) :- declared_attacker(Creature, _), blocked(Creature).
sets_off(Trigger, Source) :- trigger_when(Trigger, attacks), trigger_source(Trigger, Source), declared_attacker(Source, _).

% An option or a variant keeps an attacker from a player with no_way(Player, Other, Rule).
attacking_player(Player) :- declared_attacker(Creature, _), controller(Creature, Player).
no_way(Player, Other, attacks_no_opponent) :- attacking_player(Player), player(Other), not opponent(Player, Other).
no_way(Player, Other, attacks_departed) :- attacking_player(Player), left(Other).
may_attack(Player, Other) :- attacking_player(Player), player(Other), not no_way(Player, Other, _).

can_fight(Creature) :- now((attack(Creature, _); block(Creature, _))), permanent(Creature), type(Creature, creature).
can_fight(Creature) :- now((attack(Creature, _); block(Creature, _))), permanent(Creature), not type(Creature, _).
can_fight(Creature) :- now((attack(Creature, _); block(Creature, _))), permanent(Creature), power(Creature, _).
can_fight(Creature) :- now((attack(Creature, _); block(Creature, _))), permanent(Creature), type(Creature, commander).
illegal(no_creature, Creature) :- declared_attacker(Creature, _), not can_fight(Creature).
illegal(attacks_out_of_turn, Creature) :- declared_attacker(Creature, _), controller(Creature, Player), not in_turn(Player).
illegal(attacks_already, Creature) :- declared_attacker(Creature, _), attacking(Creature, _).
illegal(attacks_no_defender, Creature) :- declared_attacker(Creature, Defender), not defends(Defender, _).
illegal(Rule, Creature) :-
    declared_attacker(Creature, Defender), controller(Creature, Player), defends(Defender, Other), no_way(Player, Other, Rule).
fault(Rule, at(Event, Creature)) :- playing(Event), illegal(Rule, Creature).

% One that the board shows attacking is taken as it is.
attacking_player(Player) :- starting, attacking(Creature, _), controller(Creature, Player).
caution(attack_as_written, Creature) :-
    starting, attacking(Creature, Defender), controller(Creature, Player), defends(Defender, Other), no_way(Player, Other, _),
    in_game(Other), Player != Other.

% A goaded creature attacks, and attacks somebody else if it can (701.15b). With several goaders, each is a requirement.
goaded(Creature, Player) :- works(Effect), named(Effect, goad, Creature), named(Effect, by, Player), permanent(Creature).
has_better_prey(Creature) :-
    declared_attacker(Creature, _), goaded(Creature, _), controller(Creature, Player), may_attack(Player, Other),
    not goaded(Creature, Other).
has_other_prey(Creature) :-
    declared_attacker(Creature, _), goaded(Creature, Goader), controller(Creature, Player), may_attack(Player, Other),
    Other != Goader.
illegal(ignores_goad, Creature) :- has_better_prey(Creature), declared_attacker(Creature, Player), goaded(Creature, Player).
illegal(ignores_goad, Creature) :- has_other_prey(Creature), declared_attacker(Creature, Defender), object(Defender).
caution(goaded_stays_home, Creature) :-
    goaded(Creature, _), controller(Creature, Player), in_turn(Player), combat_over, step(Step), not earlier(combat, Step),
    not attacking(Creature, _).

% A creature blocks for its controller, or with shared turns for their team (802.4a, 805.10d).
declared_blocker(Blocker, Attacker) :- now(block(Blocker, Attacker)).
may_block(Player, Attacker) :- attacks(Attacker, Defender), defends(Defender, Player).
may_block(Player, Attacker) :- attacks(Attacker, _), defended_by(Attacker, Player).
may_block(Other, Attacker) :- may_block(Player, Attacker), partner(Player, Other).
illegal(battle_fights, Battle) :- now((attack(Battle, _); block(Battle, _))), type(Battle, battle), can_fight(Battle).
illegal(no_creature, Blocker) :- declared_blocker(Blocker, _), not can_fight(Blocker).
illegal(blocks_no_attacker, Blocker) :- declared_blocker(Blocker, Attacker), not yet_to_fight(Attacker).
illegal(blocks_for_another, Blocker) :-
    declared_blocker(Blocker, Attacker), attacks(Attacker, _), controller(Blocker, Player), not may_block(Player, Attacker).
happens(blocks(Blocker), yes, block_declared) :- declared_blocker(Blocker, _).
sets_off(Trigger, Source) :- trigger_when(Trigger, blocks), trigger_source(Trigger, Source), declared_blocker(Source, _).

starts_blocking(Blocker, Attacker) :- declared_blocker(Blocker, Attacker).
starts_blocking(Blocker, Attacker) :-
    enters(Blocker), detail(blocking, Attacker), arrives_under(Blocker, Player), may_block(Player, Attacker),
    not stays_out(Blocker), not detail(phased_out, _).
next(blocking(Blocker, Attacker), yes) :- starts_blocking(Blocker, Attacker).
happens(blocked(Attacker), true, block_declared) :- declared_blocker(_, Attacker).
next(blocked(Attacker), yes) :- starts_blocking(_, Attacker).

% Another effect might allow what a keyword forbids.
caution(keyword_forbids, Creature) :- declared_attacker(Creature, _), keyword(Creature, defender).
caution(keyword_forbids, Blocker) :-
    declared_blocker(Blocker, Attacker), keyword(Attacker, flying), not keyword(Blocker, flying), not keyword(Blocker, reach).
caution(keyword_forbids, Blocker) :-
    declared_blocker(Blocker, Attacker), keyword(Attacker, menace), #count { Other : declared_blocker(Other, Attacker) } < 2.

% A blocker leaves combat as an attacker does, but what it blocked stays blocked (506.4, 509.1h).
blocks(Blocker, Attacker) :- blocking(Blocker, Attacker), not changed_hands(Blocker).
stops_blocking(Blocker, Attacker) :- blocking(Blocker, Attacker), changed_hands(Blocker).
stops_blocking(Blocker, Attacker) :- blocking(Blocker, Attacker), moves(Blocker, _).
stops_blocking(Blocker, Attacker) :- blocking(Blocker, Attacker), withdraws(Attacker).
next(blocking(Blocker, Attacker), none) :- stops_blocking(Blocker, Attacker), not starts_blocking(Blocker, Attacker).
