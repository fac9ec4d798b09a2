% Auras and Equipment

may_host(Host) :- detail(host, Host), in_game(Host).
may_host(Host) :- detail(host, Host), permanent(Host).

% A scenario may leave types out, so only a creature or a battle is known not to attach (303.4h, 310.10).
unattachable(Object) :- type(Object, battle).
unattachable(Object) :- type(Object, creature), not type(Object, aura), not type(Object, equipment).
follows(attached_to(Object), none, enters_unattached) :- enters(Object), may_host(_), unattachable(Object).

% An Aura spell enters attached to its target (608.3c); anything else, to what the event names.
attaches(Object, Host) :- enters(Object), may_host(Host), not unattachable(Object).
second_choice(Aura, Host) :- legal_target(Aura, Host), legal_target(Aura, Other), Other < Host.
attaches(Aura, Host) :- carries_over(Aura), type(Aura, aura), legal_target(Aura, Host), not second_choice(Aura, Host).
next(attached(Object), Host) :- attaches(Object, Host).
caution(aura_without_host, Aura) :- enters(Aura), type(Aura, aura), not attaches(Aura, _).

% The link goes when either end changes zones, or the player leaves (400.7, 701.3d).
loses_host(Object) :- attached(Object, Host), moves(Host, _).
loses_host(Object) :- attached(Object, Player), goes(Player).
follows(attached_to(Object), none, host_gone) :- loses_host(Object), not moves(Object, _).
next(attached(Object), none) :- loses_host(Object).
next(attached(Object), none) :- attached(Object, _), moves(Object, _).
next(attached(Object), none) :- becomes(attached_to(Object), none).
