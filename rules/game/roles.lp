% The monarch, the initiative and the planar controller

crown(monarch; initiative).
succession_rule(monarch, monarch_passes). succession_rule(initiative, initiative_passes).

may_take(initiative, Player) :- staying(Player).
may_take(monarch, Player) :- staying(Player), not uncrownable(Player).
uncrownable(Player) :- works(Effect), named(Effect, bars_monarch, Player).

happens(game(Role), Player, scenario) :-
    now(take_role(Role)), now(of(Written)), means(Written, Player), may_take(Role, Player), not already_monarch(Role, Player).
already_monarch(monarch, Player) :- role(monarch, Player).

% When the holder leaves, the active player takes over; failing that, the next player who can (725.4, 726.4).
vacant(Role, Holder) :- crown(Role), role(Role, Holder), goes(Holder).
active_heir(Role, Player) :- vacant(Role, _), turn(Player), may_take(Role, Player).
next_heir(Role, Seat, Next) :- vacant(Role, _), seat_after(Seat, Next), may_take(Role, Next).
next_heir(Role, Seat, Next) :- seat_after(Seat, Between), not may_take(Role, Between), next_heir(Role, Between, Next).

heir(Role, Player) :- active_heir(Role, Player).
heir(Role, Next) :- provision(crown_from_turn), not active_heir(Role, _), turn(Seat), next_heir(Role, Seat, Next).
heir(Role, Next) :- provision(crown_from_leaver), not active_heir(Role, _), vacant(Role, Holder), next_heir(Role, Holder, Next).
hinges_on(next_monarch) :-
    vacant(Role, Holder), not active_heir(Role, _), next_heir(Role, Holder, Next), turn(Seat), not next_heir(Role, Seat, Next).

happens(game(Role), Player, Cause) :- heir(Role, Player), succession_rule(Role, Cause).
happens(game(Role), none, Cause) :- vacant(Role, _), not heir(Role, _), succession_rule(Role, Cause).
next(role(Role), Player) :- becomes(game(Role), Player), crown(Role).

% The planar controller is normally the active player (311.5).
planar(Card) :- type(Card, (plane; phenomenon)).
happens(game(planar_controller), Player, planes_follow_turn) :-
    turn_begins(Player), role(planar_controller, Holder), Holder != Player.
next(role(planar_controller), Player) :- becomes(game(planar_controller), Player).

% When a face-up plane leaves the game, the planar controller turns up the top of their planar deck (901.10).
plane_lost :- planar(Card), commanding(Card), moves(Card, left_game).
next(plane_due, yes) :- plane_lost.
next(plane_due, none) :- plane_due, stage(at_once), not plane_lost.
urgent :- plane_due.
in_planar_deck(Card) :- plane_due, face_down(Card), zone(Card, command), owner(Card, Player), role(planar_controller, Player).
top_plane(Top) :- plane_due, Top = #min { Card : in_planar_deck(Card) }, in_planar_deck(Top).
at_once(face_up(Card), yes, new_plane) :- top_plane(Card).
next(face_down(Card), none) :- becomes(face_up(Card), yes).
next(face_down(Card), yes) :- created(Card), now(face_down).

% A phenomenon's ability stays on the stack under the new planar controller (901.10b).
inherited(Trigger, Number, Next) :-
    firing(Trigger, Number, on_stack), trigger_source(Trigger, Card), type(Card, phenomenon),
    fired_for(Trigger, Number, Player), goes(Player), role(planar_controller, Next), staying(Next).
follows(controller(Trigger), Next, phenomenon_stays) :- inherited(Trigger, _, Next).
next(fired_for(Trigger, Number), Next) :- inherited(Trigger, Number, Next).
