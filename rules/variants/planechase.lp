% Planechase (901). The chaos symbol is a `happen`, and Grand Melee has one planar controller like any other game.

% The planar controller is normally the active player, or a team's primary player (311.5, 901.12b).
planar(Card) :- type(Card, (plane; phenomenon)).
happens(game(planar_controller), Player, planes_follow_turn) :-
    lead(Player), role(planar_controller, Holder), Holder != Player.
next(role(planar_controller), Player) :- becomes(game(planar_controller), Player).
caution(one_planar_controller, game) :- playing_variant(grand_melee), role(planar_controller, _).

% In Two-Headed Giant the planes pass to the next team's primary player (901.12b).
planar_successor(Player, Next) :- planar_controller_goes(Player), successor(Player, Next), not other_head(Next, _).
planar_successor(Player, First) :- planar_controller_goes(Player), successor(Player, Next), other_head(Next, _), acts_for(Next, First).

% There a plane's "you" is both heads (901.12c). Where only one player can stand, it is the planar controller.
also_you(Other) :- resolving_source(Card), planar(Card), you(Player), other_head(Player, Other).
affected(you, Other) :- also_you(Other), in_game(Other), not now(take_role(_)).
stands_for(Trigger, you, Other) :-
    whose(Trigger, you), trigger_source(Trigger, Card), planar(Card), would_control(Trigger, Player), other_head(Player, Other).
caution(you_is_one_head, Other) :- also_you(Other), now((under(you); of(you))), not now(amount(_)).
caution(you_is_one_head, Other) :- also_you(Other), adding(Effect), effect_key(Effect, (to; bars_monarch; enter_under), you).

caution(no_starting_plane, game) :- step(opening), under_way, planar(_), not plane_is_up.
plane_is_up :- planar(Card), commanding(Card).

% To planeswalk, every face-up plane goes under its deck, and the planar controller turns up their top card (701.31b).
planeswalks(planeswalking) :- now(planeswalk), role(planar_controller, _).
planeswalks(planeswalking) :-
    succeeds(firing(planeswalking_ability, Number)), fired_for(planeswalking_ability, Number, Player),
    role(planar_controller, Player).
happens(face_down(Card), yes, Cause) :- planeswalks(Cause), planar(Card), commanding(Card).
next(plane_due, yes) :- planeswalks(_).
caution(deck_not_listed, Player) :- planeswalks(_), role(planar_controller, Player), not in_deck(planes, _).
fault(no_planar_controller, at(Event, game)) :- playing(Event), now((planeswalk; roll_planeswalk)), not role(planar_controller, _).

% The same goes when a face-up plane leaves the game (901.10). Any other goes under its deck first (901.11c).
plane_lost :- planar(Card), commanding(Card), moves(Card, left_game).
next(plane_due, yes) :- plane_lost.
next(plane_due, none) :- plane_due, stage(at_once), not plane_lost, not left_behind(_).
left_behind(Card) :- plane_due, planar(Card), commanding(Card), role(planar_controller, _).
at_once(face_down(Card), yes, planeswalking) :- left_behind(Card).
urgent :- plane_due.
in_deck(planes, Card) :- planar(Card), face_down(Card), zone(Card, command), owner(Card, Player), role(planar_controller, Player).
in_planar_deck(Card) :- plane_due, in_deck(planes, Card), not left_behind(_).
top_plane(Card) :- in_planar_deck(Card), top_of_deck(planes, Card).
at_once(face_up(Card), yes, new_plane) :- top_plane(Card).

% The die sets off the planeswalking ability, which goes if the plane does (901.8, 901.10a).
inherent(planeswalking_ability).
sets_off(planeswalking_ability, game) :- now(roll_planeswalk).
would_control(planeswalking_ability, Player) :- now(roll_planeswalk), role(planar_controller, Player).
at_once(firing(planeswalking_ability, Number), ceased, planeswalk_called_off) :-
    plane_left, firing(planeswalking_ability, Number, on_stack).
next(plane_left, yes) :- type(Card, plane), commanding(Card), moves(Card, left_game), firing(planeswalking_ability, _, on_stack).
next(plane_left, none) :- plane_left, stage(at_once), not plane_lost.

% A phenomenon whose ability is over is left behind (704.6f). A scenario may list no plane to go on to, and then
% play stops once it has been through the deck.
phenomenon_over(Card) :- type(Card, phenomenon), commanding(Card), not at_work(Card), role(planar_controller, _).
plane_ahead :- in_deck(planes, Card), not type(Card, phenomenon).
plane_ahead :- in_deck(planes, Card), not put_under(Card, _).
check_needed :- phenomenon_over(_), plane_ahead.
planeswalks(phenomenon_over) :- checking, phenomenon_over(_), plane_ahead.
caution(no_plane_ahead, Card) :- done, not over, phenomenon_over(Card), not plane_ahead.

% A phenomenon's ability stays on the stack under the new planar controller (901.10b).
inherited(Trigger, Number, Next) :-
    firing(Trigger, Number, on_stack), trigger_source(Trigger, Card), type(Card, phenomenon),
    fired_for(Trigger, Number, Player), goes(Player), role(planar_controller, Next), staying(Next).
follows(controller(Trigger), Next, phenomenon_stays) :- inherited(Trigger, _, Next).
next(fired_for(Trigger, Number), Next) :- inherited(Trigger, Number, Next).
taken_over(Ability, Next) :-
    zone(Ability, stack), ability_source(Ability, Card), type(Card, phenomenon), under(Ability, Player), goes(Player),
    role(planar_controller, Next), staying(Next), not moves(Ability, _).
follows(controller(Ability), Next, phenomenon_stays) :- taken_over(Ability, Next).
next(under(Ability), Next) :- taken_over(Ability, Next).
