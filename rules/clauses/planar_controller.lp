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
