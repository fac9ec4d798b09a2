% The planar controller (today 800.4p)

planar_controller_goes(Player) :- role(planar_controller, Player), would_go(Player).

% The next player who stays takes over. That comes before the leaving, so the plane and all that it controls are
% the newcomer's by then.
put_off :- provision(planar_control_passes), planar_controller_goes(_), staying(_).
happens(game(planar_controller), Next, planar_control_passes) :-
    provision(planar_control_passes), planar_controller_goes(Player), planar_successor(Player, Next).
happens(game(planar_controller), none, planar_control_passes) :-
    provision(planar_control_passes), planar_controller_goes(_), not staying(_).
succeeded(Player) :- planar_controller_goes(Player).

% In Korean the next player takes over whether or not they stay. That replaces the leaving once only (614.5), so the role
% can be left with a departed player.
next_seat_for_planes(Next) :- planar_controller_goes(Player), next_in_game(Player, Next).
put_off :- provision(planar_next_seat), next_seat_for_planes(Next), staying(Next).
happens(game(planar_controller), Heir, planar_next_seat) :-
    provision(planar_next_seat), next_seat_for_planes(Next), staying(Next), planar_successor(_, Heir).
happens(game(planar_controller), Next, planar_next_seat) :-
    provision(planar_next_seat), next_seat_for_planes(Next), not staying(Next), staying(_).
happens(game(planar_controller), none, planar_next_seat) :-
    provision(planar_next_seat), planar_controller_goes(_), not staying(_).
