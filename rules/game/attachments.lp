% Auras and Equipment

may_host(Host) :- detail(host, Host), in_game(Host).
may_host(Host) :- detail(host, Host), permanent(Host).

% A scenario may leave types out, so only a creature or a battle is known not to attach (303.4h, 310.10).
unattachable(Object) :- type(Object, battle).
unattachable(Object) :- type(Object, creature), not type(Object, aura), not type(Object, equipment).
follows(attached_to(Object), none, enters_unattached) :- enters(Object), detail(Object, host, Host), may_host(Host), unattachable(Object).

% An Aura spell enters attached to its target (608.3c); anything else, to what the event names.
attaches(Object, Host) :- enters(Object), detail(Object, host, Host), may_host(Host), not unattachable(Object), not enters_apart(Object).
second_choice(Aura, Host) :- legal_target(Aura, Host), legal_target(Aura, Other), Other < Host.
attaches(Aura, Host) :- carries_over(Aura), type(Aura, aura), legal_target(Aura, Host), not second_choice(Aura, Host).
next(attached(Object), Host) :- attaches(Object, Host), not moves(Host, _), not goes(Host).
caution(aura_without_host, Aura) :- enters(Aura), type(Aura, aura), not attaches(Aura, _).

% If nothing names an Aura's host, its controller chooses one. With none to choose, it does not enter (303.4f, 303.4g).
seeks_host(Aura) :- sent(Aura, battlefield, _), type(Aura, aura), not resolves(Aura), not detail(Aura, host, _).
suits(Aura, Host) :- seeks_host(Aura), permanent(Host), not enchants(Aura, _).
suits(Aura, Host) :- seeks_host(Aura), permanent(Host), enchants(Aura, Type), Type != player, not type(Host, _).
suits(Aura, Host) :- seeks_host(Aura), permanent(Host), enchants(Aura, Type), type(Host, Type).
suits(Aura, Host) :- seeks_host(Aura), permanent(Host), enchants(Aura, permanent).
suits(Aura, Player) :- seeks_host(Aura), enchants(Aura, player), in_game(Player).
could_enchant(Aura, Host) :- suits(Aura, Host), sent_under(Aura, Player), not too_far(Player, Host), not unsuited(Aura, Host).
refused(Aura, nothing_to_enchant) :- seeks_host(Aura), not could_enchant(Aura, _), not zone(Aura, stack).
diverted(Aura, graveyard, nothing_to_enchant) :- seeks_host(Aura), not could_enchant(Aura, _), zone(Aura, stack).
option(host(Aura), Host) :- could_enchant(Aura, Host), not stopped(Aura), not unattachable(Aura), not told_host(Aura, _).
takes_host(Aura, Host) :- enters(Aura), could_enchant(Aura, Host), chosen(host(Aura), Host).
attaches(Aura, Host) :- takes_host(Aura, Host).
follows(attached_to(Aura), Host, host_chosen) :- takes_host(Aura, Host).
caution(host_not_named, Aura) :- seeks_host(Aura), not told_host(Aura, _).

% The link goes when either end changes zones, or the player leaves (400.7, 701.3d).
loses_host(Object) :- attached(Object, Host), moves(Host, _).
loses_host(Object) :- attached(Object, Player), goes(Player).
follows(attached_to(Object), none, host_gone) :- loses_host(Object), not moves(Object, _).
next(attached(Object), none) :- loses_host(Object).
next(attached(Object), none) :- attached(Object, _), moves(Object, _).
next(attached(Object), none) :- becomes(attached_to(Object), none).
