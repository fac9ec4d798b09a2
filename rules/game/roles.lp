% The monarch and the initiative

crown(monarch; initiative).
succession_rule(monarch, monarch_passes). succession_rule(initiative, initiative_passes).

may_take(initiative, Player) :- staying(Player).
may_take(monarch, Player) :- staying(Player), not uncrownable(Player).
uncrownable(Player) :- works(Effect), named(Effect, bars_monarch, Player), not falls_short(Effect, Player).

happens(game(Role), Player, scenario) :-
    now(take_role(Role)), now(of(Written)), affected(Written, Player), may_take(Role, Player), not already_monarch(Role, Player).
already_monarch(monarch, Player) :- role(monarch, Player).

% When the holder leaves, the active player takes over; failing that, the next player who can (725.4, 726.4).
vacant(Role, Holder) :- crown(Role), role(Role, Holder), goes(Holder).
active_heir(Role, Player) :- vacant(Role, _), in_turn(Player), may_take(Role, Player).
next_heir(Role, Seat, Next) :- vacant(Role, _), seat_after(Seat, Next), may_take(Role, Next).
next_heir(Role, Seat, Next) :- seat_after(Seat, Between), not may_take(Role, Between), next_heir(Role, Between, Next).

heir(Role, Player) :- active_heir(Role, Player), not several_heirs(Role).

% With shared turns there can be several active players, and no rule says which.
several_heirs(Role) :- active_heir(Role, Player), active_heir(Role, Other), Player < Other.
option(heir(Role), Player) :- several_heirs(Role), active_heir(Role, Player).
heir(Role, Player) :- active_heir(Role, Player), chosen(heir(Role), Player).
caution(silent_on_heir, game(Role)) :- several_heirs(Role).

heir(Role, Next) :- provision(crown_from_turn), not active_heir(Role, _), turn(Seat), next_heir(Role, Seat, Next).
heir(Role, Next) :- provision(crown_from_leaver), not active_heir(Role, _), vacant(Role, Holder), next_heir(Role, Holder, Next).
hinges_on(next_monarch) :-
    vacant(Role, Holder), not active_heir(Role, _), next_heir(Role, Holder, Next), turn(Seat), not next_heir(Role, Seat, Next).

happens(game(Role), Player, Cause) :- heir(Role, Player), succession_rule(Role, Cause).
happens(game(Role), none, Cause) :- vacant(Role, _), not heir(Role, _), succession_rule(Role, Cause).
next(role(Role), Player) :- becomes(game(Role), Player), crown(Role).

% Combat damage to the holder sets off an ability, which gives the role to the attacker's controller (725.2, 726.2).
inherent(monarch_damage; initiative_damage; monarch_draw).
role_ability(monarch_damage, monarch). role_ability(initiative_damage, initiative).
sets_off(monarch_damage, Attacker) :- role(monarch, Player), hits_player(Attacker, Player), controller(Attacker, _).
sets_off(initiative_damage, Other) :- role(initiative, Player), hits_player(Attacker, Player), controller(Attacker, Other).
would_control(Trigger, Player) :- role_ability(Trigger, Role), sets_off(Trigger, _), role(Role, Player).
recalls(Trigger) :- role_ability(Trigger, Role), role(Role, _).

still_there(Number, Player) :- fired_object(monarch_damage, Number, Attacker), permanent(Attacker), controller(Attacker, Player).
gone_on(Number, Player) :- fired_object(monarch_damage, Number, Attacker), moves(Attacker, _), controller(Attacker, Player).
next(fired_object(monarch_damage, Number), none) :- gone_on(Number, _).
next(fired_player(monarch_damage, Number), Player) :- gone_on(Number, Player), not finished(monarch_damage, Number).
usurper(monarch_damage, Number, Player) :- still_there(Number, Player).
usurper(monarch_damage, Number, Player) :- fired_player(monarch_damage, Number, Player), not still_there(Number, _).
usurper(initiative_damage, Number, Player) :- fired_player(initiative_damage, Number, Player).
usurps(Role, Player) :-
    succeeds(firing(Trigger, Number)), role_ability(Trigger, Role), usurper(Trigger, Number, Player),
    fired_for(Trigger, Number, Holder), not out_of_range(Holder, Player).
happens(game(monarch), Player, crown_taken) :- usurps(monarch, Player), may_take(monarch, Player), not role(monarch, Player).
happens(game(initiative), Player, initiative_taken) :- usurps(initiative, Player), may_take(initiative, Player).

% The monarch draws in their end step, which matters only if their cards are counted. Dungeons are not modelled.
due_in(monarch_draw, end) :- role(monarch, Player), in_turn(Player), tracks_cards(Player).
would_control(monarch_draw, Player) :- due_in(monarch_draw, _), role(monarch, Player).
draws(Player, crown_draws) :- succeeds(firing(monarch_draw, Number)), fired_for(monarch_draw, Number, Player).
ventures(Player) :- role(initiative, Player), in_turn(Player), reaches(upkeep).
ventures(Player) :- becomes(game(initiative), Player).
caution(venture_not_played, Player) :- ventures(Player), tracks_cards(Player).
caution(venture_not_played, Player) :- ventures(Player), player(Player), life(_, _).
