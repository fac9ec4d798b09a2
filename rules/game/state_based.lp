% State-based actions (704.5)

state_based(zone(Token), ceased, token_ceases) :-
    kind(Token, token), zone(Token, Zone), game_zone(Zone), Zone != battlefield.
state_based(zone(Copy), ceased, copy_ceases) :-
    kind(Copy, copy), zone(Copy, Zone), game_zone(Zone), not in_play(Copy).

state_based(zone(Aura), graveyard, aura_falls) :- type(Aura, aura), permanent(Aura), not attached(Aura, _).
state_based(attached_to(Object), none, only_auras_on_players) :-
    attached(Object, Player), player(Player), permanent(Object), not type(Object, aura).

% A battle needs a protector: an opponent of its controller for a Siege, otherwise that controller (310.9a, 310.12a).
% The choice waits while an unprotected battle is being attacked (704.5x, 704.5y).
may_protect(Battle, Player) :-
    type(Battle, siege), in_game(Player), permanent(Battle), controller(Battle, Holder), opponent(Holder, Player).
may_protect(Battle, Player) :- type(Battle, battle), not type(Battle, siege), controller(Battle, Player), in_game(Player).
needs_protector(Battle) :- type(Battle, battle), permanent(Battle), not protector(Battle, _), not attacks(_, Battle).
needs_protector(Battle) :- protector(Battle, Player), permanent(Battle), not may_protect(Battle, Player).
check_needed :- needs_protector(_).
stop(second_main) :- type(Battle, battle), attacks(_, Battle), not protector(Battle, _).

% Its controller can choose only within their range (801.5a).
beyond_choice(Battle, Player) :- needs_protector(Battle), controller(Battle, Holder), out_of_range(Holder, Player).
choosable(Battle, Player) :- needs_protector(Battle), may_protect(Battle, Player), not beyond_choice(Battle, Player).
state_based(zone(Battle), graveyard, new_protector) :- needs_protector(Battle), not choosable(Battle, _).
option(protector(Battle), Player) :- checking, choosable(Battle, Player).
happens(protector(Battle), Player, new_protector) :- needs_protector(Battle), chosen(protector(Battle), Player).

% The first protector is chosen as the battle enters, unless the scenario names one who will do.
arriving_battle(Battle, Player) :- enters(Battle), type(Battle, battle), arrives_under(Battle, Player).
eligible(Battle, Player) :- arriving_battle(Battle, Player), not type(Battle, siege).
eligible(Battle, Other) :-
    arriving_battle(Battle, Player), type(Battle, siege), in_game(Other), opponent(Player, Other), not out_of_range(Player, Other).
protector_named(Battle, Player) :- eligible(Battle, Player), detail(protector, Player).
option(protector(Battle), Player) :- eligible(Battle, Player), not protector_named(Battle, _).
first_protector(Battle, Player) :- eligible(Battle, Player), chosen(protector(Battle), Player).
follows(protector(Battle), Player, first_protector) :- first_protector(Battle, Player).
next(protector(Battle), Player) :- first_protector(Battle, Player).
next(protector(Battle), Player) :- protector_named(Battle, Player).

next(protector(Battle), Player) :- becomes(protector(Battle), Player), not moves(Battle, _), not goes(Player).
next(protector(Battle), none) :- becomes(protector(Battle), Player), goes(Player).
follows(protector(Battle), none, protector_gone) :- protector(Battle, Player), goes(Player), not becomes(protector(Battle), _).
next(protector(Battle), none) :- protector(Battle, Player), goes(Player), not becomes(protector(Battle), _).
next(protector(Battle), none) :- protector(Battle, _), moves(Battle, _).
