% Owners and default controllers

% Who owns a token changed in July 2009.
owner(Object, Player) :- belongs(Object, Player), not kind(Object, token).
owner(Token, Player) :- provision(token_owned_by_recipient), kind(Token, token), belongs(Token, Player).
owner(Token, Player) :- provision(token_owned_by_maker), maker(Token, Player).

contested_token :- on_show, maker(Token, Player), not belongs(Token, Player).
plays_part(token_owned_by_recipient) :- provision(token_owned_by_recipient), contested_token.
plays_part(token_owned_by_maker) :- provision(token_owned_by_maker), contested_token.

in_play(Object) :- zone(Object, (battlefield; stack)).
permanent(Object) :- zone(Object, battlefield), not phased_out(Object, _).

% By default an object is controlled by whoever it entered under or was put on the stack by (110.2, 112.2). Since August
% 2019, a permanent that was stolen as a spell looks to its caster instead (110.2b).
looks_to_caster(Object) :- provision(caster_is_default), cast_by(Object, _), not awaits_hold(Object).
default_controller(Object, Player) :- in_play(Object), under(Object, Player), not looks_to_caster(Object).
default_controller(Object, Player) :- in_play(Object), looks_to_caster(Object), cast_by(Object, Player).

plays_part(caster_is_default) :- provision(caster_is_default), cast_by(_, _).
plays_part(entry_is_default) :- provision(entry_is_default), cast_by(_, _).

% Emblems and face-up planes have a controller too (109.4).
commanding(Emblem) :- kind(Emblem, emblem), zone(Emblem, command).
commanding(Plane) :- planar(Plane), zone(Plane, command), not face_down(Plane).
default_controller(Emblem, Player) :- commanding(Emblem), kind(Emblem, emblem), belongs(Emblem, Player).
default_controller(Plane, Player) :- commanding(Plane), planar(Plane), not kind(Plane, emblem), role(planar_controller, Player).
