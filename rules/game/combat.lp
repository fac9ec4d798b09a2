% Attackers, and whether their damage is dealt (506, 510). damage.lp has the amounts.
%
% A provision stops damage with unassignable(Attacker, Cause) or undealable(Attacker, Cause).

% A creature leaves combat when it changes zones or controller (506.4), and when combat is over (511.3).
% So does a planeswalker or a battle, and then its attackers attack nothing.
turned(Battle) :- attacking(_, Battle), changed_hands(Battle), object(Battle).
attacks(Attacker, Defender) :- attacking(Attacker, Defender), not changed_hands(Attacker), not turned(Defender).
attacks(Attacker, nothing) :- attacking(Attacker, Battle), not changed_hands(Attacker), turned(Battle).
combat_over :- first_stop(Step), earlier(combat, Step).
withdraws(Attacker) :- attacking(Attacker, _), changed_hands(Attacker).
withdraws(Attacker) :- attacking(Attacker, _), moves(Attacker, _).
withdraws(Attacker) :- attacking(Attacker, _), combat_over.
noticed(attacking(Attacker), none, removed_from_combat) :- attacking(Attacker, _), changed_hands(Attacker).
next(attacking(Attacker), none) :- withdraws(Attacker).
next(attacking(Attacker), nothing) :- attacking(Attacker, Battle), moves(Battle, _), not withdraws(Attacker).
next(attacking(Attacker), nothing) :- attacking(Attacker, Battle), turned(Battle), not withdraws(Attacker).

% Its defending player is remembered until combat is over (508.5), where something could ask.
outlives_defender(Attacker) :- attacks(Attacker, Defender), object(Defender), event(_, (block(_, _); with(blocking, _))).
outlives_defender(Attacker) :- attacks(Attacker, _), describes(_, defending_player).
next(defended_by(Attacker), Player) :-
    outlives_defender(Attacker), attacks(Attacker, Defender), defends(Defender, Player), not defended_by(Attacker, _), not combat_over.
next(defended_by(Attacker), none) :- defended_by(Attacker, _), combat_over.
next(defended_by(Attacker), none) :- defended_by(Attacker, _), declared_attacker(Attacker, _).

% What is known to be no creature, or is a battle, never enters attacking or blocking (506.3a, 506.3f).
noncreature(Object) :- type(Object, (artifact; enchantment; land; planeswalker; aura; equipment; battle)), not type(Object, creature).
stays_out(Object) :- enters(Object), noncreature(Object).
stays_out(Object) :- enters(Object), type(Object, battle).
follows(attacking(Object), none, only_creatures_fight) :- stays_out(Object), detail(attacking, _).

% Only the active player's creature can enter attacking, and not after combat (506.3b). It can attack only an opponent,
% their planeswalker, or a battle that one protects (508.4a).
out_of_turn(Object) :- detail(attacking, _), arrives_under(Object, Player), not in_turn(Player).
out_of_turn(Object) :- detail(attacking, _), creating(Object), step(Step), earlier(combat, Step).
open_to_attack(Defender) :- detail(attacking, Defender), defends(Defender, Player), in_game(Player), turn(Seat), opponent(Seat, Player).
next(attacking(Object), Defender) :-
    enters(Object), open_to_attack(Defender), not out_of_turn(Object), not stays_out(Object), not detail(phased_out, _).
follows(attacking(Object), none, not_attacking_player) :- enters(Object), out_of_turn(Object).
follows(attacking(Object), none, nobody_to_attack) :-
    enters(Object), detail(attacking, Defender), not open_to_attack(Defender).

% One that comes after the damage step has missed it (510.1).
next(damage_step_over, yes) :- dealing, step(combat), attacks(_, _), not damage_step_over.
next(damage_step_over, none) :- damage_step_over, combat_over.
next(damage_step_over, none) :- damage_step_over, declared_attacker(_, _).
next(damage(Object), not_assigned) :- damage_step_over, enters(Object), detail(Object, attacking, _).

% Play does not move past combat while damage is owed.
yet_to_fight(Attacker) :- attacks(Attacker, _), not damage(Attacker, _).
damage_owed :- yet_to_fight(_), step(combat).
damage_owed :- damage(_, assigned).

fights(Attacker, Defender) :- now(damage((combat_damage; assign_damage))), attacks(Attacker, Defender).
fights(Attacker, Defender) :- act(fight), step(combat), yet_to_fight(Attacker), attacks(Attacker, Defender).
assigning(Attacker, Defender) :- fights(Attacker, Defender), gets_through(Attacker).
dealing :- now(damage((combat_damage; deal_damage))).
dealing :- act(fight).

unassignable(Attacker, attacking_nothing) :- assigning(Attacker, nothing).
assigns(Attacker, Defender) :- assigning(Attacker, Defender), not unassignable(Attacker, _).
happens(damage(Attacker), not_assigned, Cause) :- unassignable(Attacker, Cause), not hits_blocker(Attacker).
happens(damage(Attacker), assigned, damage_assigned) :- assigns(Attacker, _), not dealing.
next(damage_to(Attacker), Defender) :- assigns(Attacker, Defender).
next(damage_to(Attacker), nothing) :- damage(Attacker, assigned), damage_to(Attacker, Battle), moves(Battle, _).
next(source_gone(Attacker), yes) :- damage(Attacker, assigned), moves(Attacker, _).

% Before July 2009 damage waited on the stack and no longer needed its source. Since then nothing can come between.
held_over(Attacker) :- dealing, damage(Attacker, assigned), not fights(Attacker, _).
in_flight(Attacker, Defender) :- dealing, assigns(Attacker, Defender).
in_flight(Attacker, Defender) :- held_over(Attacker), damage_to(Attacker, Defender).
undealable(Attacker, damage_is_immediate) :- provision(damage_is_immediate), held_over(Attacker), source_gone(Attacker).
plays_part(damage_uses_stack) :- provision(damage_uses_stack), held_over(_).
plays_part(damage_is_immediate) :- provision(damage_is_immediate), held_over(_).
caution(split_damage, Attacker) :- provision(damage_is_immediate), damage(Attacker, assigned), playing(_), not dealing.

misses(Attacker) :- in_flight(Attacker, nothing).
misses(Attacker) :- in_flight(Attacker, Player), left(Player), not still_hit(Attacker, _).
happens(damage(Attacker), not_dealt, Cause) :- undealable(Attacker, Cause), not wounds_blocker(Attacker).
happens(damage(Attacker), not_dealt, recipient_gone) :- misses(Attacker), not undealable(Attacker, _), not wounds_blocker(Attacker).
lands(Attacker, Defender) :- in_flight(Attacker, Defender), not misses(Attacker), not undealable(Attacker, _).
happens(damage(Attacker), dealt, damage_dealt) :- lands(Attacker, _).
next(damage(Attacker), Status) :- becomes(damage(Attacker), Status).
